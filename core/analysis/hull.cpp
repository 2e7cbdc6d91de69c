#include "core/analysis/hull.h"

#include "core/analysis/alpha_shape.h"
#include "core/base/ranges.h"
#include "core/geometry/overlay.h"

namespace clearway {

Hull measuredHull(Polygon polygon, double alpha_m) {
    Shape shape;
    shape.push_back(std::move(polygon));
    Hull hull{.alpha_m = alpha_m, .area_m2 = area(shape), .perimeter_m = perimeter(shape)};
    hull.polygon = std::move(shape.front());
    return hull;
}

void numberBySize(std::vector<Hull>& hulls) {
    std::ranges::stable_sort(hulls, std::greater{}, &Hull::area_m2);
    for (int id = 0; Hull& hull : hulls) {
        hull.id = ++id;
    }
}

std::vector<Hull> hullsOfPoints(std::span<const Vec2> points, std::span<const double> alphas_m, const Shape& barriers,
                                const Progress& progress) {
    Triangulation triangulation;
    triangulation.add(points, progress.part(0, 0.7));

    const InterruptibleOverlay interruptible(progress);
    std::vector<Hull> all;
    for (std::size_t index = 0; index < alphas_m.size(); ++index) {
        progress.part(0.7, 1).advance(static_cast<double>(index) / static_cast<double>(alphas_m.size()));
        Shape shape = triangulation.alphaShape(alphas_m[index], progress);
        if (!barriers.empty()) {
            shape = difference(shape, barriers);
        }
        std::vector<Hull> hulls =
            transformed(shape, [&](Polygon& polygon) { return measuredHull(std::move(polygon), alphas_m[index]); });
        numberBySize(hulls);
        std::ranges::move(hulls, std::back_inserter(all));
    }
    return all;
}

} // namespace clearway
