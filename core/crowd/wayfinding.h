#pragma once

#include "core/crowd/walker.h"

/// The parts of a look in which one person turns their route into a wish.
namespace clearway {

/// Checks the route, and sets the course by it.
void findTheWay(const Body& self, Walker& walker, const StepContext& context);

/// Nobody bothers to stray from their route by less than this tangent.
inline constexpr double kLeastStraying = 0.02;

/// The turns from the route's way that cut in on nobody, as tangents with left positive.
struct Leeway {
    double leftmost = kInfinity;
    double rightmost = -kInfinity;
};

/// Turns the course as little as will keep it within the leeway, where there is room.
void strayWithin(const Leeway& leeway, const Body& self, Walker& walker, const StepContext& context);

/// Sets the wish from the course, the sidestep and the ground.
void formWish(const Body& self, Walker& walker, const StepContext& context);

} // namespace clearway
