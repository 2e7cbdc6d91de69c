#pragma once

#include "core/geometry/disc_set.h"
#include "core/routing/router.h"

namespace clearway {

/// The nearest place with room for a body. Within a few steps, one that has a way to a site is preferred to a pocket,
/// and one on this side of the walls of `sameSide` to one beyond them.
Vec2 nearestFreePlace(Vec2 wanted, const Traits& traits, Router& router, const ShapeIndex& sameSide);

/// Spreads people who were given one spot into a crowd around it.
class StandingRoom {
public:
    StandingRoom(const ShapeIndex& walkable, double largestRadius_m) : walkable_(&walkable), taken_(largestRadius_m) {}

    /// Where no room is left in view of the spot, returns the spot: that person then queues for it.
    Vec2 take(Vec2 spot, double radius_m);

private:
    const ShapeIndex* walkable_;
    DiscSet taken_;
    /// How far along its spiral each crowded spot has been filled.
    std::map<std::pair<double, double>, int> filled_;
};

} // namespace clearway
