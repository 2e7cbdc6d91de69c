#include "core/routing/route_follower.h"

#include "core/routing/sightlines.h"

#include <utility>

namespace clearway {
namespace {

/// The least room that a body leaves between itself and a corner.
constexpr double kLeastBerth_m = 0.08;
/// The widest berth is this, plus a share of the gap, up to a limit.
constexpr double kBerthBase_m = 0.4;
constexpr double kBerthShareOfGap = 0.2;
constexpr double kWidestBerth_m = 3.5;
/// Nobody swings wide of a corner that they are already close to.
constexpr double kBerthShareOfRange = 0.3;
constexpr double kWidestLane_m = 8;
constexpr double kLaneBesideWall_m = 0.5;
/// A crowd keeps this far from the jambs of a door, or to its middle.
constexpr double kDoorBerth_m = 0.45;
/// A post that lies this far beyond its berth from the wished heading cannot matter.
constexpr double kPostMargin_m = 0.7;
/// The way round a corner is about this many berths for each unit of 1 - the cosine of the bend. It counts from this
/// near.
constexpr double kRoundingLength = 1.5;
constexpr double kRoundingRange_m = 3;
constexpr double kLookAhead_m = 8;
constexpr double kPlainStretch_m = 1.5;
/// A bend that no wall forces is left from this near, unless that costs more than a small detour.
constexpr double kNearEnough_m = 1.5;
constexpr double kLeastGain_m = 0.1;
constexpr double kRetrySpacing_m = 2;
constexpr double kSmallDetour_m = 3;
constexpr double kAimIntoSite_m = 0.1;
constexpr double kWidestFan_m = 4;
/// No place in a site is chosen as far as this behind its corner.
constexpr double kFurthestPlace_m = 5 * kWidestFan_m;
constexpr double kFanShareOfRange = 0.15;
/// Through a narrower gap nobody keeps a lane, for the flow of a door is fitted without.
constexpr double kNarrowGap_m = 3.2;
constexpr int kMostSkips = 16;

bool isAbreast(const Segment& line, Vec2 point) {
    return dot(point - line.from, line.to - line.from) > 0 && dot(point - line.to, line.from - line.to) > 0;
}

} // namespace

Guidance RouteFollower::guide(Vec2 position, bool isStuck) {
    triangle_ = field_->passages().map().locate(position, triangle_);
    if (target_.node == kNowhere) {
        replan(position);
    }
    advance(position);
    if (isStuck) {
        target_.berth = rounding_.berth = leastBerth();
        target_.lane = rounding_.lane = 0;
    }
    std::optional<Guidance> guidance = aim(position);
    if (!guidance) { // jostled out of sight of the target
        replan(position);
        guidance = aim(position);
    }
    if (!guidance) {
        const Vec2 goal = target_.node == kNowhere ? position : target_.position;
        guidance = {.way = unit(goal - position, {1, 0}), .goal = goal};
    }
    if (target_.node != kNowhere) {
        guidance->remaining_m =
            distance(position, guidance->goal) + field_->lengthFrom(target_.node) + wayRound(position);
    }
    guidance->goalIsNew = std::exchange(announced_, target_.node) != target_.node;
    return *guidance;
}

void RouteFollower::switchTo(const RouteField& field) {
    *this = RouteFollower(field, radius_, sweep_);
}

void RouteFollower::switchTo(const RouteField& field, MapIndex node, Vec2 position) {
    switchTo(field);
    if (node != kNowhere) {
        makeFor(node, position);
    }
}

void RouteFollower::prefetchPlace() const {
    if (triangle_ != kNowhere && target_.node != kNowhere) {
        field_->passages().prefetchTriangle(triangle_);
        field_->prefetchNode(target_.node);
    }
}

void RouteFollower::prefetchWaysOn() const {
    if (triangle_ != kNowhere) {
        for (const MapIndex beyond : field_->passages().triangle(triangle_).across) {
            field_->passages().prefetchTriangle(beyond == kNowhere ? triangle_ : beyond);
        }
    }
}

void RouteFollower::advance(Vec2 position) {
    for (int skip = 0; skip < kMostSkips && target_.node != kNowhere; ++skip) {
        const MapIndex next = field_->next(target_.node);
        const double range = distance(position, target_.position);
        const bool triedHere = distance(position, lastTry_) < std::min(kRetrySpacing_m, range / 4);
        if (next == kNowhere || triedHere || handOf(target_.node, position)) {
            return;
        }
        if (range > leastBerth() &&
            gainByVisiting(position) > (range > kNearEnough_m ? kLeastGain_m : kSmallDetour_m)) {
            lastTry_ = position;
            return;
        }
        if (!isInView(next, position, triangle_)) {
            // Only a node that is further on will do, or uneven ground could lead back to one that was just left.
            const double rest = field_->costFrom(target_.node);
            // That node must also cost little more, for the nearest in view may lie the other way round the block.
            if (const RouteField::Choice other = field_->bestFrom(position, triangle_, rest);
                other.cost < field_->costBy(target_.node, position) + kSmallDetour_m) {
                makeFor(other.node, position);
            }
            lastTry_ = position;
            return;
        }
        makeFor(next, position);
    }
}

void RouteFollower::replan(Vec2 position) {
    const MapIndex node = field_->bestFrom(position, triangle_).node;
    if (node != kNowhere && node != target_.node) {
        makeFor(node, position);
    }
}

void RouteFollower::makeFor(MapIndex node, Vec2 position) {
    rounding_ = target_;
    if (rounding_.isDoor) { // to circle on would lead into those from the far side
        rounding_.berth = std::min(rounding_.berth, std::max(kDoorBerth_m, rounding_.berth / 2));
    }
    target_ = {node, field_->position(node), leastBerth()};
    lastTry_ = {kInfinity, kInfinity};
    placeInSite_ =
        field_->next(node) == kNowhere ? placeBehindCorner(field_->entranceFrom(node), position) : std::nullopt;
    if (const std::optional<Hand> hand = handOf(node, position)) {
        const Gap room = gapAt(node, position, *hand);
        const double gap = room.width;
        const double widest = std::min({gap / 2, kBerthBase_m + kBerthShareOfGap * gap, kWidestBerth_m,
                                        kBerthShareOfRange * distance(position, target_.position)});
        target_.berth = std::min(gap / 2, std::lerp(leastBerth(), std::max(leastBerth(), widest), sweep_));
        target_.isDoor = room.isShared;
        target_.widestLane = gap < kNarrowGap_m ? 0 : gap - kLaneBesideWall_m;
        target_.hand = *hand;
        target_.lane = rounding_.hand == *hand ? std::min(rounding_.lane, target_.widestLane) : 0;
        target_.widestBerth =
            std::min(kWidestLane_m,
                     room.isShared ? std::clamp(kDoorBerth_m, sweep_ * gap / 2, gap / 2) : gap - kLaneBesideWall_m);
    }
}

/// A corner of a site is nearest for a whole quarter of the city. Were all to aim at it, they would jam in the open.
std::optional<Vec2> RouteFollower::placeBehindCorner(const Entrance& entrance, Vec2 position) const {
    if (isAbreast(entrance.front, position) || length(entrance.ground->extent().size()) < kWidestFan_m) {
        return std::nullopt;
    }
    const Vec2 nearest = entrance.front.nearestTo(position);
    const Vec2 way = unit(nearest - position);
    const double aside = (2 * sweep_ - 1) * std::min(kWidestFan_m, kFanShareOfRange * distance(position, nearest));
    const auto surchargeTo = [&](Vec2 end) {
        return field_->cost().of({position, end}) + field_->tollOn({position, end}) - distance(position, end);
    };
    for (const double share : {1.0, -1.0, 0.5, -0.5, 0.25, -0.25}) {
        // The sharper the corner, the further back it is wide enough.
        for (const double depth : {1.0, 2.0, 4.0}) {
            const Vec2 place =
                nearest + leftOf(way) * (aside * share) + way * (std::abs(aside * share) * depth + kAimIntoSite_m);
            if (entrance.ground->contains(place) && surchargeTo(place) < surchargeTo(nearest) + kSmallDetour_m) {
                return place;
            }
        }
    }
    return std::nullopt;
}

/// The hand on which a node has to be passed, where its wall stands between the walker and the next node.
std::optional<Hand> RouteFollower::handOf(MapIndex node, Vec2 position) const {
    if (!field_->isCorner(node) || !field_->passages().corners()[node].juts) {
        return std::nullopt;
    }
    const Passages::Corner& corner = field_->passages().corners()[node];
    const Vec2 back = position - corner.position;
    const Vec2 on = field_->position(field_->next(node)) - corner.position;
    const double turn = cross(back, on);
    if (cross(corner.outward, back) * turn <= 0 || cross(on, corner.outward) * turn <= 0) {
        return std::nullopt;
    }
    return turn < 0 ? Hand::Left : Hand::Right;
}

/// The room on the outside of the bend at a corner.
RouteFollower::Gap RouteFollower::gapAt(MapIndex node, Vec2 position, Hand hand) const {
    const Passages& passages = field_->passages();
    const Passages::Corner& corner = passages.corners()[node];
    const Vec2 in = unit(corner.position - position);
    const Vec2 out = unit(field_->position(field_->next(node)) - corner.position);
    const double outside = hand == Hand::Left ? -1 : 1;
    const auto isOutside = [&](Vec2 offset) {
        return std::max(outside * cross(in, offset), outside * cross(out, offset)) > radius_ / 2;
    };
    Gap gap;
    std::optional<Portal> portal;
    double narrowestPortal = kInfinity;
    passages.forEachAround(corner, [&](Portal at) {
        const Segment opposite = passages.triangle(at.triangle).side(nextSide(at.side));
        const Vec2 spoke = opposite.from - corner.position;
        if (passages.through(at).triangle != kNowhere && isOutside(spoke) && length(spoke) < narrowestPortal) {
            narrowestPortal = length(spoke);
            portal = at;
        }
        const Vec2 toWall = opposite.nearestTo(corner.position) - corner.position;
        if (passages.through({at.triangle, nextSide(at.side)}).triangle == kNowhere && isOutside(toWall)) {
            gap.width = std::min(gap.width, length(toWall));
        }
    });
    gap.isShared = portal && narrowestPortal < gap.width + kLaneBesideWall_m &&
                   passages.corners()[passages.cornerAt(portal->triangle, nextSide(portal->side))].juts;
    gap.width = std::max(passages.width(), std::min(gap.width, narrowestPortal));
    return gap;
}

bool RouteFollower::isInView(MapIndex node, Vec2 position, MapIndex triangle) const {
    const Passages& passages = field_->passages();
    const MapIndex end =
        followLine(passages, triangle, {position, field_->position(node)}, [](Portal, const Segment&) { return true; });
    if (end == kNowhere || !field_->isCorner(node)) {
        return end != kNowhere;
    }
    return passages.cornerAt(end, 0) == node || passages.cornerAt(end, 1) == node || passages.cornerAt(end, 2) == node;
}

/// How much cheaper it is to go by the target than straight for the next node, as it can be on uneven ground.
double RouteFollower::gainByVisiting(Vec2 position) const {
    return field_->isEven()
               ? 0
               : field_->costBy(field_->next(target_.node), position) - field_->costBy(target_.node, position);
}

std::optional<Guidance> RouteFollower::aim(Vec2 position) const {
    if (target_.node == kNowhere) {
        return std::nullopt;
    }
    const bool isLastLeg = field_->next(target_.node) == kNowhere;
    if (isLastLeg) {
        const Entrance& entrance = field_->entranceFrom(target_.node);
        const Vec2 inward = leftOf(unit(entrance.front.to - entrance.front.from)) * kAimIntoSite_m;
        for (const Segment& span : {entrance.front, entrance.span}) {
            const Vec2 nearest = span.nearestTo(position) + inward;
            if (const double toll = field_->tollOn({position, nearest});
                toll > 0 && toll > field_->tollOn({position, target_.position})) {
                continue;
            }
            // A crowd may have carried them along the front to its other end.
            const bool fansOut =
                placeInSite_ && !isAbreast(span, position) && distance(*placeInSite_, nearest) < kFurthestPlace_m;
            std::optional<Guidance> guidance = fansOut ? headingTo(*placeInSite_, position) : std::nullopt;
            guidance = guidance ? guidance : headingTo(nearest, position);
            if (guidance) {
                guidance->goal = nearest;
                guidance->goalIsSite = true;
                return guidance;
            }
        }
    }
    std::optional<Guidance> guidance = headingTo(target_.position, position);
    if (guidance) {
        guidance->goalIsSite = isLastLeg;
    }
    return guidance;
}

/// The heading for a goal that keeps clear of the posts of each portal on the way. Empty where the goal is hidden.
std::optional<Guidance> RouteFollower::headingTo(Vec2 goal, Vec2 position) const {
    const double range = distance(position, goal);
    const Vec2 axis = unit(goal - position, {1, 0});
    Funnel funnel(position, axis);
    const std::optional<Hand> side = handOf(target_.node, position);
    const Vec2 wish = side ? funnel.tangent(goal, std::max(target_.berth, target_.lane), *side) : axis;
    if (const Vec2 toCorner = rounding_.position - position;
        rounding_.lane > rounding_.berth && dot(toCorner, axis) > 0 && squaredLength(toCorner) < range * range) {
        funnel.pass(rounding_.position, rounding_.lane, rounding_.hand);
    }
    const auto passPost = [&](Vec2 post, const Segment& portal, Hand hand) {
        const bool isRounded = post == rounding_.position;
        const double aside = cross(wish, post - position) * static_cast<int>(hand);
        if (aside < (isRounded ? rounding_.berth : leastBerth()) + kPostMargin_m && post != goal &&
            dot(post - position, axis) < range) {
            funnel.pass(
                post, isRounded ? rounding_.berth : std::min(leastBerth(), distance(portal.from, portal.to) / 2), hand);
        }
    };
    const MapIndex end =
        followLine(field_->passages(), triangle_, {position, goal}, [&](Portal, const Segment& portal) {
            const Vec2 across = portal.to - portal.from;
            if (cross(portal.from - position, across) > kLookAhead_m * cross(axis, across)) {
                return false;
            }
            passPost(portal.from, portal, Hand::Right);
            passPost(portal.to, portal, Hand::Left);
            return true;
        });
    if (end == kNowhere) {
        return std::nullopt;
    }
    const Vec2 way = funnel.nearestTo(wish);
    const bool isPlain = way == wish && range > kLookAhead_m + std::max(target_.berth, target_.lane);
    return Guidance{.way = way, .goal = goal, .holdsFor_m = isPlain ? kPlainStretch_m : 0};
}

/// A route touches its corners, but a body has to go round them. So at a door, whoever stands before it is nearer
/// than somebody who is pressed against its jamb.
double RouteFollower::wayRound(Vec2 position) const {
    const MapIndex next = field_->next(target_.node);
    const double range = distance(position, target_.position);
    if (next == kNowhere || range >= kRoundingRange_m) {
        return 0;
    }
    const double cosine = dot(unit(target_.position - position), unit(field_->position(next) - target_.position));
    return kRoundingLength * leastBerth() * (1 - cosine) * (1 - range / kRoundingRange_m);
}

double RouteFollower::leastBerth() const {
    return radius_ + kLeastBerth_m;
}

} // namespace clearway
