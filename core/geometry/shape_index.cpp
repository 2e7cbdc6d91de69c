#include "core/geometry/shape_index.h"

namespace clearway {

ShapeIndex::ShapeIndex(const Shape& shape, double cellSize)
    : edges_(edges(shape)), cells_(edges_, cellSize), cellSize_(cellSize) {
    std::vector<Box> heights;
    heights.reserve(edges_.size());
    for (const Segment& edge : edges_) {
        heights.push_back(bounds(Segment{{0, edge.from.y}, {0, edge.to.y}}));
    }
    strips_ = CellIndex(heights, cellSize / 4);
}

bool ShapeIndex::contains(Vec2 point) const {
    if (!cells_.extent().contains(point)) {
        return false;
    }
    bool inside = false;
    for (const std::uint32_t edge : strips_.at({0, point.y})) {
        inside = inside != passesEastOf(edges_[edge], point);
    }
    return inside;
}

std::optional<Vec2> ShapeIndex::nearestOnOutline(Vec2 point, double reach) const {
    std::optional<Vec2> best;
    double searched = 0;
    while (!isEmpty() && !best && searched < reach) {
        searched = std::min(reach, std::max(cellSize_, 2 * searched));
        double least = searched * searched;
        cells_.forEachNear(boxAround(point, searched), [&](std::uint32_t edge) {
            const Vec2 nearest = edges_[edge].nearestTo(point);
            if (const double gap = squaredLength(nearest - point); gap < least) {
                least = gap;
                best = nearest;
            }
        });
    }
    return best;
}

bool ShapeIndex::holdsDisc(Vec2 centre, double radius) const {
    return !nearestOnOutline(centre, radius) && contains(centre);
}

bool ShapeIndex::touchesDisc(Vec2 centre, double radius) const {
    return contains(centre) || nearestOnOutline(centre, radius);
}

double ShapeIndex::firstCrossing(const Segment& segment) const {
    double first = kInfinity;
    cells_.forEachAlong(segment, [&](std::uint32_t edge) { first = std::min(first, segment.crossing(edges_[edge])); });
    return first;
}

double ShapeIndex::lengthInside(const Segment& segment) const {
    std::vector<double> cuts;
    cells_.forEachAlong(segment, [&](std::uint32_t edge) {
        if (const double fraction = segment.crossing(edges_[edge]); fraction < 1) {
            cuts.push_back(fraction);
        }
    });
    std::ranges::sort(cuts);
    double inside = 0;
    double from = 0;
    const auto addUpTo = [&](double to) {
        inside += to > from && contains(segment.at((from + to) / 2)) ? to - from : 0;
        from = to;
    };
    std::ranges::for_each(cuts, addUpTo);
    addUpTo(1);
    return inside * distance(segment.from, segment.to);
}

} // namespace clearway
