#include "core/crowd/walls.h"

#include "core/geometry/polyline.h"

namespace clearway {
namespace {

constexpr double kTouchCell_m = 2;
constexpr double kWidestClearance_m = 10;
constexpr double kRayCell_m = 4;
constexpr double kSightCell_m = 3;

std::vector<Segment> linesOf(std::span<const Wall> walls) {
    std::vector<Segment> lines(walls.size());
    std::ranges::transform(walls, lines.begin(), &Wall::line);
    return lines;
}

} // namespace

Walls::Walls(std::span<const Barrier> barriers, const Shape& area, const Senses& senses) {
    forEachEdge(area, [&](const Segment& edge) { walls_.push_back({edge, 0, Hazard::Edge}); });
    for (const Barrier& barrier : barriers) {
        const double height = senses.carsHideEverything && barrier.kind == Hazard::Car ? kInfinity : barrier.height_m;
        forEachEdge(barrier.shape, [&](const Segment& edge) { walls_.push_back({edge, height, barrier.kind}); });
    }
    std::ranges::copy_if(walls_, std::back_inserter(screens_),
                         [&](const Wall& wall) { return wall.height_m > senses.lowestSightline_m; });
    const std::vector<Segment> lines = linesOf(walls_);
    byTouch_ = CellIndex(lines, kTouchCell_m, senses.touch_m);
    byRay_ = CellIndex(lines, kRayCell_m);
    bySight_ = CellIndex(linesOf(screens_), kSightCell_m);
    measureClearances();
}

void Walls::measureClearances() {
    clearances_.assign(byTouch_.number(0, byTouch_.rows()),
                       static_cast<std::uint8_t>(kWidestClearance_m / kClearanceUnit_m));
    const auto measureRound = [&](const Segment& line) {
        const Box nearby = bounds(line).grown(kWidestClearance_m);
        for (int row = byTouch_.row(nearby.low.y); row <= byTouch_.row(nearby.high.y); ++row) {
            for (int column = byTouch_.column(nearby.low.x); column <= byTouch_.column(nearby.high.x); ++column) {
                const Vec2 centre = centreOf(column, row);
                std::uint8_t& clearance = clearances_[byTouch_.number(column, row)];
                clearance = static_cast<std::uint8_t>(
                    std::min<double>(clearance, distance(centre, line.nearestTo(centre)) / kClearanceUnit_m));
            }
        }
    };
    for (const Wall& wall : walls_) {
        // In pieces, since the box round a long slanting wall holds a whole district.
        forEachPiece(wall.line, 4 * kWidestClearance_m, measureRound);
    }
}

Walls::Hit Walls::castRay(Vec2 from, Vec2 way, double length_m) const {
    const Segment ray{from, from + way * length_m};
    Hit first;
    byRay_.forEachNear(bounds(ray), [&](std::uint32_t number) {
        const Wall& wall = walls_[number];
        if (wall.faces(ray.from) == wall.faces(ray.to)) {
            return;
        }
        if (const double range = ray.crossing(wall.line) * length_m; range < first.range_m) {
            first = {range, &wall};
        }
    });
    return first;
}

} // namespace clearway
