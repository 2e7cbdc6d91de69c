#pragma once

#include "core/city/person.h"
#include "core/crowd/float2.h"
#include "core/crowd/walking_constants.h"

namespace clearway {

/// Nobody walks faster than this, even to catch up.
constexpr double topSpeed(const Traits& traits) {
    return std::max(1.1 * traits.speed_ms * traits.hurry, 0.5);
}

/// The length of one step. It and the cadence each rise with the square root of speed.
double strideLength(const Traits& traits, double speed_ms);

/// How quickly one person's legs can follow an intent.
struct Legs {
    /// The shares of what is lacking that are made up in one step.
    float turning = 0;
    float hastening = 0;
    float braking = 0;
    float mostGain_ms = 0;
    Float2 sharpestTurn;
    float topSpeed_ms = 0;
    float longestMove_m = 0;

    Legs() = default;
    Legs(const Traits& traits, const WalkingConstants& constants, double step_s);

    /// For a step back or aside, which needs no turn.
    [[nodiscard]] Vec2 shuffled(Vec2 velocity, Vec2 wish) const { return velocity + (wish - velocity) * hastening; }
};

} // namespace clearway
