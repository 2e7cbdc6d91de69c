#include "core/replicate/free_place.h"

#include "core/base/errors.h"

#include <numbers>

namespace clearway {
namespace {

constexpr double kElbowRoom_m = 0.02;
constexpr double kFewSteps_m = 3;
constexpr double kFurthest_m = 1e5;
constexpr double kRingSpacing_m = 0.05;
constexpr double kRingGrowth = 1.08;
constexpr int kPlacesInARing = 48;

/// Vogel's spiral at about two people to a square metre.
constexpr double kSpiralScale_m = 0.4;
constexpr double kGoldenAngle = 2 * std::numbers::pi * (2 - std::numbers::phi);
constexpr int kLongestDrySpell = 1000;
constexpr int kSpiralIsFull = -1;

/// Searches rings round `centre`, each starting in the direction `first`.
template <typename Test>
std::optional<Vec2> searchOutward(Vec2 centre, Vec2 first, double reach, const Test& isGood) {
    double ring = kRingSpacing_m;
    while (ring <= reach) {
        for (int place = 0; place < kPlacesInARing; ++place) {
            const int turn = place % 2 == 0 ? place / 2 : -(place + 1) / 2;
            const Vec2 point = centre + rotated(first, direction(2 * std::numbers::pi * turn / kPlacesInARing)) * ring;
            if (isGood(point)) {
                return point;
            }
        }
        ring = std::max(ring + kRingSpacing_m, ring * kRingGrowth);
    }
    return std::nullopt;
}

} // namespace

Vec2 nearestFreePlace(Vec2 wanted, const Traits& traits, Router& router, const ShapeIndex& sameSide) {
    const double radius_m = traits.radius_m;
    const ShapeIndex& walkable = router.walkable();
    if (walkable.holdsDisc(wanted, radius_m - 1e-6)) {
        return wanted;
    }
    const auto hasRoom = [&](Vec2 point) { return walkable.holdsDisc(point, radius_m + kElbowRoom_m); };
    const bool hasSide = sameSide.holdsDisc(wanted, 1e-3);
    const auto isOnThisSide = [&](Vec2 point) {
        return hasRoom(point) && (!hasSide || sameSide.firstCrossing({wanted, point}) > 1);
    };
    const auto hasWayOut = [&](Vec2 point) {
        return isOnThisSide(point) && router.canReach(point, {.traveller = travellerOf(traits)});
    };

    const Vec2 edge = walkable.nearestOnOutline(wanted, kFurthest_m).value_or(wanted);
    const bool isInside = walkable.contains(wanted);
    const Vec2 centre = isInside ? wanted : edge;
    const Vec2 outward = unit(isInside ? wanted - edge : edge - wanted, {1, 0});
    std::optional<Vec2> place = searchOutward(centre, outward, kFewSteps_m, hasWayOut);
    place = place ? place : searchOutward(centre, outward, kFewSteps_m, isOnThisSide);
    if (!place && isInside) {
        return wanted; // wedged in a slot too narrow for them, and so cut off
    }
    place = place ? place : searchOutward(centre, outward, kFurthest_m, hasRoom);
    if (!place) {
        throw InputError("There is no ground left to stand on: buildings, rubble, cars and obstacles cover the whole "
                         "area. Choose a larger area.");
    }
    return *place;
}

Vec2 StandingRoom::take(Vec2 spot, double radius_m) {
    if (!taken_.overlaps(spot, radius_m)) {
        taken_.add(spot, radius_m);
        return spot;
    }
    int& filled = filled_[{spot.x, spot.y}];
    for (int dry = 0; filled != kSpiralIsFull && dry < kLongestDrySpell; ++dry) {
        ++filled;
        const Vec2 place = spot + direction(kGoldenAngle * filled) * (kSpiralScale_m * std::sqrt(filled));
        if (!taken_.overlaps(place, radius_m) && walkable_->holdsDisc(place, radius_m) &&
            walkable_->firstCrossing({spot, place}) > 1) {
            taken_.add(place, radius_m);
            return place;
        }
    }
    filled = kSpiralIsFull;
    return spot;
}

} // namespace clearway
