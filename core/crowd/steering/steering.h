#pragma once

#include "core/crowd/perception.h"
#include "core/crowd/walking_constants.h"

namespace clearway {

/// One person's view of one step.
struct SteeringInput {
    const Body& self;
    const Percept& percept;
    Bodies bodies;
    /// Where the route leads, and how fast they would go there alone.
    Vec2 way;
    double freeSpeed_ms = 0;
};

/// What touch tells of the walls.
struct WallFeel {
    /// The boundary force of the indicative route method. Each wall adds up to 1.
    Vec2 push;
    /// Between walls that leave no room to pass anybody.
    bool isHemmedIn = false;
};

} // namespace clearway
