#pragma once

#include "core/crowd/perception.h"
#include "core/crowd/walking_constants.h"

namespace clearway {

/// What steering asks of the legs.
struct Intent {
    Vec2 heading;
    double speed_ms = 0;
};

/// One person's view of one step.
struct Situation {
    const Body& self;
    const Percept& percept;
    std::span<const Body> bodies;
    /// Where the route leads, and how fast they would go there alone.
    Vec2 way;
    double freeSpeed_ms = 0;
};

/// Turns by anticipation, and sets speed from the headway. `wallPush` is the boundary force.
Intent steer(const Situation& situation, Vec2 wallPush, const WalkingConstants& constants);

} // namespace clearway
