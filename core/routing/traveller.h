#pragma once

#include "core/city/person.h"

namespace clearway {

class GroundCost;

/// No ordinary adult is broader.
inline constexpr double kBroadAdultRadius_m = 0.2;

/// All that a router knows of who travels. Equal travellers share their searches.
struct Traveller {
    /// The narrowest gap that they pass.
    double width_m = 0;
    /// What the ground costs them, or null for the router's own cost. It must outlive any use of their routes.
    const GroundCost* cost = nullptr;

    friend auto operator<=>(const Traveller&, const Traveller&) = default;
};

/// People of about one size are one traveller.
inline Traveller travellerOf(const Traits& traits) {
    constexpr double kRadiusClass_m = 0.025;
    // Ordinary adults, from this radius up, are one class.
    constexpr double kSlimAdultRadius_m = 0.145;
    // So that a gap of exactly a body's width is shut at every bearing, whatever the rounding.
    constexpr double kLeastPlay_m = 0.03;
    const double radius = std::max(traits.radius_m, traits.radius_m > kSlimAdultRadius_m ? kBroadAdultRadius_m : 0);
    return {2 * std::ceil(radius / kRadiusClass_m - 1e-6) * kRadiusClass_m + kLeastPlay_m};
}

/// Stands in where a question is about nobody in particular, as whether a door leads anywhere.
inline Traveller anyAdult() {
    return travellerOf({.radius_m = kBroadAdultRadius_m});
}

} // namespace clearway
