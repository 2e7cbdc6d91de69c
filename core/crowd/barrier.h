#pragma once

#include "core/crowd/samples.h"
#include "core/geometry/shape.h"

namespace clearway {

/// Something that nobody can enter.
struct Barrier {
    Shape shape;
    /// A building, rubble, a car or an obstacle.
    Hazard kind = Hazard::Building;
    double height_m = 0;
};

} // namespace clearway
