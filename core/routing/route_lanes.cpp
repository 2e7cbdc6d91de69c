// How a crowd makes a follower stray from the line that they would take alone.
#include "core/routing/route_follower.h"

#include "core/routing/sightlines.h"

namespace clearway {
namespace {

/// A way that misses a bend must be clear this far past it, and end on ground no dearer than this.
constexpr double kClearPast_m = 1.5;
constexpr double kDearestRate = 3;
/// One that misses the nearest of a site must enter it within so many times the distance.
constexpr double kFurthestEntry = 2;

} // namespace

void RouteFollower::swingWider(Vec2 position, double by_m) {
    if (target_.berth >= target_.widestBerth) {
        return;
    }
    const Passages::Corner& corner = field_->passages().corners()[target_.node];
    const Vec2 back = position - corner.position;
    const Vec2 wall = cross(corner.outward, back) < 0 ? corner.firstWall : corner.lastWall;
    const double lane = dot(back, wall) > 0 ? std::abs(cross(wall, back)) : length(back);
    target_.berth = std::max(target_.berth, std::min({target_.berth + by_m, lane, target_.widestBerth}));
}

void RouteFollower::keepLane(Vec2 position, Vec2 way) {
    if (target_.widestLane < kInfinity) {
        const double miss = cross(way, target_.position - position) * static_cast<int>(target_.hand);
        target_.lane = std::clamp(miss, 0.0, target_.widestLane);
    }
}

void RouteFollower::narrowLane(double by_m) {
    target_.lane = std::max(0.0, target_.lane - by_m);
}

std::optional<Hand> RouteFollower::hand(Vec2 position) const {
    return target_.node == kNowhere ? std::nullopt : handOf(target_.node, position);
}

bool RouteFollower::hasRoomFor(Vec2 way, Vec2 position, Vec2 goal) const {
    if (target_.node == kNowhere || target_.widestLane == 0) {
        return false;
    }
    const bool isLastLeg = field_->next(target_.node) == kNowhere;
    Segment line{position, position + way * (std::max(0.0, dot(goal - position, way)) + kClearPast_m)};
    if (isLastLeg) {
        line.to = position + way * (kFurthestEntry * distance(position, goal) + kClearPast_m);
        const double share = field_->entranceFrom(target_.node).ground->firstCrossing(line);
        if (share > 1) {
            return false;
        }
        line.to = line.at(share);
    }
    const MapIndex end = followLine(field_->passages(), triangle_, line, [](Portal, const Segment&) { return true; });
    return end != kNowhere && (isLastLeg || isInView(target_.node, line.to, end)) &&
           field_->cost().rateAt(line.to) <= kDearestRate;
}

} // namespace clearway
