#pragma once

#include "core/crowd/perception.h"
#include "core/crowd/walking_constants.h"

namespace clearway {

/// What steering asks of the legs.
struct Intent {
    Vec2 heading;
    double speed_ms = 0;
    /// They are all but standing, for those who are further on in their queue.
    bool waitsTheirTurn = false;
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
    /// How many of them go another way. They come first in the list.
    std::uint32_t strangers = 0;
    /// How many of the others are further on in the queue. They come next.
    std::uint32_t leaders = 0;
    /// From 0 to 1, how far a squeeze makes this person close up.
    double closeness = 0;
    /// From 0 to 1, how far they must fall into single file there.
    double filing = 0;
};

} // namespace clearway
