#pragma once

#include "core/base/random.h"
#include "core/city/scene.h"

#include <algorithm>

namespace clearway {

/// A place where a car may stand.
struct Stall {
    Car car;
    /// Keys the draw, so that designs which share a stall agree on whether its car is there.
    std::uint64_t id = 0;
    double chance = 1;

    [[nodiscard]] bool isTaken(RandomKey key) const { return Random(key, "parked", id).chance(chance); }
};

/// What a designer puts into the scene. Designs are compared on the same earthquakes and the same people.
struct Design {
    std::string name;
    /// Each replicate draws which of their cars are there.
    std::vector<Stall> stalls;
    /// Street furniture, which is there in every replicate.
    std::vector<Obstacle> obstacles;

    /// Whether every replicate has the same cars.
    [[nodiscard]] bool hasExactCars() const {
        return std::ranges::all_of(stalls, [](const Stall& stall) { return stall.chance == 0 || stall.chance == 1; });
    }
};

} // namespace clearway
