#pragma once

#include "core/crowd/steering/steering.h"

namespace clearway {

/// Nobody walks faster than this, even to catch up.
constexpr double topSpeed(const Traits& traits) {
    return std::max(1.1 * traits.speed_ms * traits.hurry, 0.5);
}

/// The length of one step. It and the cadence each rise with the square root of speed.
double strideLength(const Traits& traits, double speed_ms);

/// How quickly one person's legs can follow an intent.
class Legs {
public:
    Legs() = default;
    Legs(const Traits& traits, const WalkingConstants& constants, double step_s);

    [[nodiscard]] Vec2 turned(Vec2 heading, Vec2 wish) const {
        const Vec2 eased = dot(heading, wish) > 0 ? unit(heading + (wish - heading) * turning_) : wish;
        if (dot(heading, eased) >= sharpestTurn_.x) {
            return eased;
        }
        return unit(rotated(heading, {sharpestTurn_.x, std::copysign(sharpestTurn_.y, cross(heading, wish))}));
    }

    [[nodiscard]] double hastened(double speed_ms, double wish_ms) const {
        const double gain = std::min((wish_ms - speed_ms) * hastening_, mostGain_ms_);
        return speed_ms + std::min(gain, (wish_ms - speed_ms) * braking_);
    }

    /// For a step back or aside, which needs no turn.
    [[nodiscard]] Vec2 shuffled(Vec2 velocity, Vec2 wish) const { return velocity + (wish - velocity) * hastening_; }

    [[nodiscard]] double longestMove() const { return longestMove_m_; }

private:
    /// The shares of what is lacking that are made up in one step.
    double turning_ = 0;
    double hastening_ = 0;
    double braking_ = 0;
    Vec2 sharpestTurn_;
    double longestMove_m_ = 0;
    double mostGain_ms_ = 0;
};

} // namespace clearway
