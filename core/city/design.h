#pragma once

#include "core/base/random.h"
#include "core/city/scene.h"

#include <span>

namespace clearway {

/// A place where a car may stand.
struct Stall {
    Car car;
    /// Keys the draw, so that layouts which share a stall agree on whether its car is there.
    std::uint64_t id = 0;
    double chance = 1;

    [[nodiscard]] bool isTaken(RandomKey key) const { return Random(key, "parked", id).chance(chance); }
};

/// A parking policy. Each replicate draws which of its cars are there.
struct Layout {
    std::string name;
    std::vector<Stall> stalls;
};

std::vector<Car> parkedCars(std::span<const Stall> stalls, RandomKey key);

/// Whether every replicate has the same cars.
bool hasExactCars(const Layout& layout);

} // namespace clearway
