#pragma once

#include "core/collapse/collapse.h"
#include "core/collapse/piece.h"
#include "core/collapse/skyline.h"

/// How a building gives way: into which pieces, and how each sets off.
namespace clearway {

/// Towers and merged blocks never topple, nor does a building that is wide for its height.
FallMode drawFallMode(const Building& building, const BuildingDamage& state, Random& random);

/// One wreck for each part of the footprint. A building topples towards a wall that `before` leaves open.
std::vector<Wreck> breakUp(BuildingId building, FallMode mode, const Skyline& before, Random& random);

/// The tops of some of the walls that stand free; at least one, if any does.
std::vector<Wreck> shedFacade(BuildingId building, const Skyline& before, Random& random);

/// How far debris gets from a collapse of this height, by the survey of houses and its extension upward.
double drawReach_m(double height_m, Random& random);

/// The level speed that takes a piece so far while it falls from this height to the ground.
inline Vec2 launchVelocity(Vec2 shift, double bottom_m) {
    return bottom_m > 0 ? shift / std::sqrt(2 * bottom_m / kGravity_ms2) : Vec2{};
}

} // namespace clearway
