#include "core/geometry/shape_set.h"

#include "core/geometry/overlay.h"

namespace clearway {

ShapeSet::ShapeSet(std::vector<Shape> shapes) : shapes_(std::move(shapes)) {
    constexpr double kCell_m = 25;
    for (const Shape& shape : shapes_) {
        bounds_.push_back(bounds(shape));
    }
    byPlace_ = CellIndex(bounds_, kCell_m);
}

std::vector<std::uint32_t> ShapeSet::near(const Box& box) const {
    std::vector<std::uint32_t> found = byPlace_.near(box);
    std::erase_if(found, [&](std::uint32_t number) { return !bounds_[number].overlaps(box); });
    return found;
}

bool ShapeSet::contains(Vec2 point) const {
    return std::ranges::any_of(byPlace_.at(point), [&](std::uint32_t number) {
        return bounds_[number].contains(point) && clearway::contains(shapes_[number], point);
    });
}

Shape ShapeSet::cutFrom(const Shape& shape) const {
    std::vector<Polygon> cutters;
    for (const std::uint32_t number : near(bounds(shape))) {
        cutters.insert(cutters.end(), shapes_[number].begin(), shapes_[number].end());
    }
    return cutters.empty() ? shape : difference(shape, united(cutters));
}

} // namespace clearway
