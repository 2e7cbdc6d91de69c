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
    /// As the layout states it. May be empty.
    std::string street;

    [[nodiscard]] bool isTaken(RandomKey key) const { return Random(key, "parked", id).chance(chance); }
};

/// Stalls by their index in a design, in ascending order.
using Bays = std::vector<std::uint32_t>;

/// Strengthens the buildings whose middles it covers.
struct Retrofit {
    Shape shape;
    /// The Hazus class that they take. With none they stay undamaged.
    std::string structure;

    friend bool operator==(const Retrofit&, const Retrofit&) = default;
};

/// What a design changes of the city itself.
struct Works {
    /// Taken from the carriageway.
    std::vector<Shape> pavements;
    std::vector<AssemblySite> sites;
    std::vector<Retrofit> retrofits;

    friend bool operator==(const Works&, const Works&) = default;
};

/// What a designer puts into the scene. Designs are compared on the same earthquakes and the same people.
struct Design {
    std::string name;
    /// Each replicate draws which of their cars are there.
    std::vector<Stall> stalls;
    /// Street furniture, which is there in every replicate.
    std::vector<Obstacle> obstacles;
    Works works;

    /// Whether every replicate has the same cars.
    [[nodiscard]] bool hasExactCars() const {
        return std::ranges::all_of(stalls, [](const Stall& stall) { return stall.chance == 0 || stall.chance == 1; });
    }
};

/// The last of the retrofits that covers the building's middle. Null where none does.
const Retrofit* retrofitOf(const Building& building, const Works& works);

/// The scene once the works are done. New sites come after its own.
Scene sceneWith(Scene scene, const Works& works);

} // namespace clearway
