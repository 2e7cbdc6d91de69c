#include "core/routing/route_follower.h"

#include "core/routing/sightlines.h"

namespace clearway {
namespace {

/// Beyond the body's radius.
constexpr double kLeastBerth_m = 0.08;
/// The widest berth is this, plus a share of the gap, up to a limit.
constexpr double kBerthBase_m = 0.4;
constexpr double kBerthShareOfGap = 0.2;
constexpr double kWidestBerth_m = 3.5;
/// Nobody swings wide of a corner that they are already close to.
constexpr double kBerthShareOfRange = 0.3;
constexpr double kLookAhead_m = 8;
/// A bend that no wall forces is left from this near.
constexpr double kNearEnough_m = 1.5;
constexpr double kRetrySpacing_m = 2;
constexpr double kAimIntoSite_m = 0.1;
constexpr double kWidestFan_m = 4;
constexpr double kFanShareOfRange = 0.15;
constexpr int kMostSkips = 16;

} // namespace

Guidance RouteFollower::guide(Vec2 position, bool isStuck) {
    const MapIndex before = target_.node;
    triangle_ = field_->passages().map().locate(position, triangle_);
    if (target_.node == kNowhere) {
        replan(position);
    }
    advance(position);
    if (isStuck) {
        target_.berth = rounding_.berth = leastBerth();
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
        guidance->remaining_m = distance(position, guidance->goal) + field_->costFrom(target_.node);
    }
    guidance->goalIsNew = target_.node != before;
    return *guidance;
}

void RouteFollower::switchTo(const RouteField& field) {
    *this = RouteFollower(field, radius_, sweep_);
}

void RouteFollower::advance(Vec2 position) {
    for (int skip = 0; skip < kMostSkips && target_.node != kNowhere; ++skip) {
        const MapIndex next = field_->next(target_.node);
        const double range = distance(position, target_.position);
        const bool triedHere = distance(position, lastTry_) < std::min(kRetrySpacing_m, range / 4);
        if (next == kNowhere || triedHere || handOf(target_.node, position)) {
            return;
        }
        if (range > kNearEnough_m && isWorthVisiting(position)) {
            lastTry_ = position;
            return;
        }
        if (!isInView(next, position)) {
            // Only a node that is further on will do, or uneven ground could lead back to one that was just left.
 replan(position, field_->costFrom(target_.node));
            lastTry_ = position;
            return;
        }
        makeFor(next, position);
    }
}

void RouteFollower::replan(Vec2 position, double ceiling) {
    const MapIndex node = field_->bestFrom(position, triangle_, ceiling).node;
    if (node != kNowhere && node != target_.node) {
        makeFor(node, position);
    }
}

void RouteFollower::makeFor(MapIndex node, Vec2 position) {
    rounding_ = target_;
    target_ = {node, field_->position(node), leastBerth()};
    lastTry_ = {kInfinity, kInfinity};
    placeInSite_ =
        field_->next(node) == kNowhere ? placeBehindCorner(field_->entranceFrom(node), position) : std::nullopt;
    if (const std::optional<Hand> hand = handOf(node, position)) {
        const double gap = gapAt(node, position, *hand).width;
        const double widest = std::min({gap / 2, kBerthBase_m + kBerthShareOfGap * gap, kWidestBerth_m,
                                        kBerthShareOfRange * distance(position, target_.position)});
        target_.berth = std::min(gap / 2, std::lerp(leastBerth(), std::max(leastBerth(), widest), sweep_));
    }
}

/// A corner of a site is nearest for a whole quarter of the city. Were all to aim at it, they would jam in the open.
std::optional<Vec2> RouteFollower::placeBehindCorner(const Entrance& entrance, Vec2 position) const {
    const Vec2 nearest = entrance.span.nearestTo(position);
    if (distance(nearest, entrance.span.from) > 1e-6 && distance(nearest, entrance.span.to) > 1e-6) {
        return std::nullopt;
    }
    const Vec2 way = unit(nearest - position);
    const double aside = (2 * sweep_ - 1) * std::min(kWidestFan_m, kFanShareOfRange * distance(position, nearest));
    for (const double share : {1.0, -1.0, 0.5, -0.5, 0.25, -0.25}) {
        const Vec2 place = nearest + leftOf(way) * (aside * share) + way * (std::abs(aside * share) + kAimIntoSite_m);
        if (entrance.ground->contains(place)) {
            return place;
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
    double narrowestPortal = kInfinity;
    passages.forEachAround(corner, [&](Portal at) {
        const Segment far = passages.triangle(at.triangle).side(nextSide(at.side));
        const Vec2 spoke = far.from - corner.position;
        if (passages.through(at).triangle != kNowhere && isOutside(spoke) && length(spoke) < narrowestPortal) {
            narrowestPortal = length(spoke);
            gap.portal = at;
        }
        const Vec2 toWall = far.nearestTo(corner.position) - corner.position;
        if (passages.through({at.triangle, nextSide(at.side)}).triangle == kNowhere && isOutside(toWall)) {
            gap.width = std::min(gap.width, length(toWall));
        }
    });
    gap.width = std::max(passages.width(), std::min(gap.width, narrowestPortal));
    return gap;
}

std::optional<Portal> RouteFollower::gapAhead(Vec2 position, double range_m) const {
    const Passages& passages = field_->passages();
    Gap narrowest;
    const auto weigh = [&](const Gap& gap) {
        if (gap.portal && gap.width < narrowest.width - 1e-3) {
            narrowest = gap;
        }
    };
    if (target_.node != kNowhere) {
        followLine(passages, triangle_, {position, target_.position}, [&](Portal portal, const Segment& span) {
            weigh({distance(span.from, span.to), portal});
            return distance(position, span.nearestTo(position)) < range_m;
        });
    }
    for (MapIndex node = target_.node; node != kNowhere; node = field_->next(node)) {
        range_m -= distance(position, field_->position(node));
        const std::optional<Hand> hand = handOf(node, position);
        if (range_m > 0 && hand) {
            weigh(gapAt(node, position, *hand));
        }
        position = field_->position(node);
    }
    return narrowest.portal;
}

bool RouteFollower::isInView(MapIndex node, Vec2 position) const {
    const Passages& passages = field_->passages();
    const MapIndex end = followLine(passages, triangle_, {position, field_->position(node)},
                                    [](Portal, const Segment&) { return true; });
    if (end == kNowhere || !field_->isCorner(node)) {
        return end != kNowhere;
    }
    return passages.cornerAt(end, 0) == node || passages.cornerAt(end, 1) == node || passages.cornerAt(end, 2) == node;
}

/// Whether going by the target is cheaper than making straight for the next node, as it can be on uneven ground.
bool RouteFollower::isWorthVisiting(Vec2 position) const {
    const GroundCost& cost = field_->cost();
    const MapIndex next = field_->next(target_.node);
    return !cost.isEven() && cost.of({position, target_.position}) + field_->costFrom(target_.node) + 0.1 <
                                 cost.of(field_->legTo(next, position)) + field_->costFrom(next);
}

std::optional<Guidance> RouteFollower::aim(Vec2 position) const {
    if (target_.node == kNowhere) {
        return std::nullopt;
    }
    const bool isLastLeg = field_->next(target_.node) == kNowhere;
    if (isLastLeg) {
        const Segment& span = field_->entranceFrom(target_.node).span;
        const Vec2 nearest = span.nearestTo(position) + leftOf(unit(span.to - span.from)) * kAimIntoSite_m;
        std::optional<Vec2> way = placeInSite_ ? headingTo(*placeInSite_, position) : std::nullopt;
        way = way ? way : headingTo(nearest, position);
        if (way) {
            return Guidance{.way = *way, .goal = nearest, .goalIsSite = true};
        }
    }
    if (const std::optional<Vec2> way = headingTo(target_.position, position)) {
        return Guidance{.way = *way, .goal = target_.position, .goalIsSite = isLastLeg};
    }
    return std::nullopt;
}

/// The heading for a goal that keeps clear of the posts of each portal on the way. Empty where the goal is hidden.
std::optional<Vec2> RouteFollower::headingTo(Vec2 goal, Vec2 position) const {
    const double range = distance(position, goal);
    const Vec2 axis = unit(goal - position, {1, 0});
    Funnel funnel(position, axis);
    const auto passPost = [&](Vec2 post, double widest, Hand hand) {
        if (post != goal && dot(post - position, axis) < range) {
            funnel.pass(post, post == rounding_.position ? rounding_.berth : std::min(leastBerth(), widest), hand);
        }
    };
    const MapIndex end =
        followLine(field_->passages(), triangle_, {position, goal}, [&](Portal, const Segment& portal) {
            const Vec2 across = portal.to - portal.from;
            if (cross(portal.from - position, across) > kLookAhead_m * cross(axis, across)) {
                return false;
            }
            const double half = length(across) / 2;
            passPost(portal.from, half, Hand::Right);
            passPost(portal.to, half, Hand::Left);
            return true;
        });
    if (end == kNowhere) {
        return std::nullopt;
    }
    const std::optional<Hand> hand = handOf(target_.node, position);
    return funnel.nearestTo(hand ? funnel.tangent(goal, target_.berth, *hand) : axis);
}

double RouteFollower::leastBerth() const {
    return radius_ + kLeastBerth_m;
}

} // namespace clearway
