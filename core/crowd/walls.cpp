#include "core/crowd/walls.h"

namespace clearway {
namespace {

constexpr double kTouchCell_m = 1.5;
constexpr double kSightCell_m = 6;

} // namespace

Walls::Walls(std::span<const Barrier> barriers, const Shape& area, double touchReach_m, bool carsHideEverything) {
    forEachEdge(area, [&](const Segment& edge) { walls_.push_back({edge, 0, Hazard::Edge}); });
    for (const Barrier& barrier : barriers) {
        const double height = carsHideEverything && barrier.kind == Hazard::Car ? kInfinity : barrier.height_m;
        forEachEdge(barrier.shape, [&](const Segment& edge) { walls_.push_back({edge, height, barrier.kind}); });
    }
    std::vector<Segment> lines(walls_.size());
    std::ranges::transform(walls_, lines.begin(), &Wall::line);
    byTouch_ = CellIndex(lines, kTouchCell_m, touchReach_m);
    bySight_ = CellIndex(lines, kSightCell_m);
}

Walls::Hit Walls::castRay(Vec2 from, Vec2 way, double length_m) const {
    const Segment ray{from, from + way * length_m};
    Hit first;
    bySight_.forEachNear(bounds(ray), [&](std::uint32_t number) {
        if (const double range = ray.crossing(walls_[number].line) * length_m; range < first.range_m) {
            first = {range, &walls_[number]};
        }
    });
    return first;
}

void Walls::findScreens(Vec2 eye, double reach_m, double height_m, std::vector<const Wall*>& found) const {
    found.clear();
    bySight_.forEachNear(boxAround(eye, reach_m), [&](std::uint32_t number) {
        const Wall& wall = walls_[number];
        if (wall.height_m > height_m && cross(wall.line.to - wall.line.from, eye - wall.line.from) < 0 &&
            squaredLength(wall.line.nearestTo(eye) - eye) < reach_m * reach_m &&
            std::ranges::find(found, &wall) == found.end()) {
            found.push_back(&wall);
        }
    });
}

} // namespace clearway
