#include "core/crowd/walls.h"

#include "core/base/ranges.h"
#include "core/geometry/lane_targets.h"

namespace clearway {
namespace {

constexpr double kTouchCell_m = 2;
constexpr double kRayCell_m = 4;
constexpr double kSightCell_m = 10;

} // namespace

WallLists::WallLists(std::span<const Wall> walls, double cell_m, double reach_m)
    : cells(transformed(walls, &Wall::line), cell_m, reach_m) {
    const auto fill = [&](std::vector<float>& figures, const auto& of) {
        figures.resize(cells.lists().size() + kMostLanes);
        std::ranges::transform(cells.lists(), figures.begin(),
                               [&](std::uint32_t number) { return static_cast<float>(of(walls[number])); });
    };
    fill(fromEast, [](const Wall& wall) { return wall.line.from.x; });
    fill(fromNorth, [](const Wall& wall) { return wall.line.from.y; });
    fill(toEast, [](const Wall& wall) { return wall.line.to.x; });
    fill(toNorth, [](const Wall& wall) { return wall.line.to.y; });
    fill(height_m, [](const Wall& wall) { return wall.height_m; });
}

Walls::Walls(std::span<const Barrier> barriers, const Shape& area, const Senses& senses) : senses_(senses) {
    forEachEdge(area, [&](const Segment& edge) { walls_.push_back({edge, 0, Hazard::Edge}); });
    for (const Barrier& barrier : barriers) {
        const double height = senses.carsHideEverything && barrier.kind == Hazard::Car ? kInfinity : barrier.height_m;
        forEachEdge(barrier.shape, [&](const Segment& edge) { walls_.push_back({edge, height, barrier.kind}); });
    }
    std::ranges::copy_if(walls_, std::back_inserter(screens_),
                         [&](const Wall& wall) { return wall.height_m > senses.lowestSightline_m; });
    byTouch_ = CellIndex(transformed(walls_, &Wall::line), kTouchCell_m, senses.touch_m);
    byRay_ = WallLists(walls_, kRayCell_m, senses.ray_m);
    bySight_ = WallLists(screens_, kSightCell_m, 0);
}

Walls::Hit Walls::castRay(Vec2 from, Vec2 way, double length_m) const {
    const Segment ray{from, from + way * length_m};
    Hit first;
    byRay_.cells.forEachNear(bounds(ray), [&](std::uint32_t number) { first.weigh(walls_[number], ray, length_m); });
    return first;
}

} // namespace clearway
