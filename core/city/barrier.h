#pragma once

#include "core/geometry/shape.h"

#include <cstdint>

namespace clearway {

/// What a perceived collision is with. `Edge` is the edge of the study area.
enum class Hazard : std::uint8_t { None, Person, Building, Rubble, Car, Obstacle, Edge };

/// Something that nobody can enter.
struct Barrier {
    Shape shape;
    /// A building, rubble, a car or an obstacle.
    Hazard kind = Hazard::Building;
    double height_m = 0;
};

} // namespace clearway
