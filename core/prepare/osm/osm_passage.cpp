#include "core/prepare/osm/osm_passage.h"

#include "core/geometry/overlay.h"

namespace clearway {
namespace {

/// A wider gap beside a way is ground of its own.
constexpr double kWidestSideGap_m = 4;
/// Leaves no slit along a wall that is not quite parallel.
constexpr double kIntoTheWall_m = 0.15;

Shape wallsOf(const OsmCity& city) {
    // Only crossings and distances are asked of them, so they may overlap.
    Shape walls;
    for (const OsmBuilding& building : city.buildings) {
        walls.insert(walls.end(), building.shape.begin(), building.shape.end());
    }
    for (const OsmObstacle& obstacle : city.obstacles) {
        walls.insert(walls.end(), obstacle.shape.begin(), obstacle.shape.end());
    }
    return walls;
}

} // namespace

PassageWalls::PassageWalls(const OsmCity& city) : walls_(wallsOf(city), 10) {}

bool PassageWalls::touches(Vec2 point, double reach_m) const {
    return walls_.nearestOnOutline(point, reach_m).has_value();
}

Shape PassageWalls::spanning(const Segment& stretch, double width_m) const {
    const Vec2 side = leftOf(unit(stretch.to - stretch.from));
    const Vec2 left = side * reach_m(stretch, side, width_m / 2);
    const Vec2 right = -side * reach_m(stretch, -side, width_m / 2);
    return convexHull(std::array{stretch.from + right, stretch.to + right, stretch.to + left, stretch.from + left});
}

double PassageWalls::reach_m(const Segment& stretch, Vec2 side, double least_m) const {
    const double farthest_m = least_m + kWidestSideGap_m;
    double found_m = 0;
    for (const double fraction : {0.1, 0.3, 0.5, 0.7, 0.9}) {
        const Vec2 from = stretch.at(fraction);
        if (const double hit = walls_.firstCrossing({from, from + side * farthest_m}); hit <= 1) {
            found_m = std::max(found_m, hit * farthest_m + kIntoTheWall_m);
        }
    }
    return std::max(found_m, least_m);
}

Segment stretchAround(Vec2 node, const OsmElement& way, double length_m) {
    const Polyline& line = way.lines.front();
    const auto at = static_cast<std::size_t>(std::ranges::find(line, node) - line.begin());
    const Vec2 before = line[at == 0 ? 0 : at - 1];
    const Vec2 after = line[std::min(at + 1, line.size() - 1)];
    const Vec2 half = unit(unit(node - before) + unit(after - node), {1, 0}) * (length_m / 2);
    return {node - half, node + half};
}

} // namespace clearway
