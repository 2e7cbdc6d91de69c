#include "core/crowd/walls.h"

#include "core/base/ranges.h"

namespace clearway {
namespace {

constexpr double kRayCell_m = 4;
constexpr double kSightCell_m = 10;

} // namespace

Walls::Walls(std::span<const Barrier> barriers, const Shape& area, const Senses& senses) : senses_(senses) {
    forEachEdge(area, [&](const Segment& edge) { walls_.push_back({edge, 0, Hazard::Edge}); });
    for (const Barrier& barrier : barriers) {
        const double height = senses.carsHideEverything && barrier.kind == Hazard::Car ? kInfinity : barrier.height_m;
        forEachEdge(barrier.shape, [&](const Segment& edge) { walls_.push_back({edge, height, barrier.kind}); });
    }
    std::ranges::copy_if(walls_, std::back_inserter(screens_),
                         [&](const Wall& wall) { return wall.height_m > senses.lowestSightline_m; });
    const std::vector<Segment> lines = transformed(walls_, &Wall::line);
    byRay_ = {lines, CellIndex(lines, kRayCell_m, senses.ray_m)};
    const std::vector<Segment> screenLines = transformed(screens_, &Wall::line);
    bySight_ = {screenLines, CellIndex(screenLines, kSightCell_m)};
    screenHeights_ = bySight_.column([&](std::uint32_t number) { return screens_[number].height_m; });
}

Walls::Hit Walls::castRay(Vec2 from, Vec2 way, double length_m) const {
    const Segment ray{from, from + way * length_m};
    Hit first;
    byRay_.cells.forEachNear(bounds(ray), [&](std::uint32_t number) { first.weigh(walls_[number], ray, length_m); });
    return first;
}

} // namespace clearway
