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

/// Those of the people seen who may matter to steering before the next look.
struct Heeded {
    Nearest<kMostSeen> people;
    /// How many of them are of another stream. They come first in the list.
    std::uint32_t strangers = 0;
};

} // namespace clearway
