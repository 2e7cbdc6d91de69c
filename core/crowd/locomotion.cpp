#include "core/crowd/locomotion.h"

#include <numbers>

namespace clearway {
namespace {

/// Weidmann's mean free speed, at which Traits::strideRatio holds.
constexpr double kReferenceSpeed_ms = 1.34;
/// People reach their speed within two steps.
constexpr double kStridesToFullSpeed = 1.2;

float shareMadeUp(double step_s, double lag_s) {
    return static_cast<float>(1 - std::exp(-step_s / lag_s));
}

} // namespace

double strideLength(const Traits& traits, double speed_ms) {
    return traits.strideRatio * traits.height_m * std::sqrt(speed_ms / kReferenceSpeed_ms);
}

Legs::Legs(const Traits& traits, const WalkingConstants& constants, double step_s)
    : turning(shareMadeUp(step_s, constants.turningLag * traits.reaction_s)),
      hastening(shareMadeUp(step_s, traits.reaction_s)),
      braking(shareMadeUp(step_s, constants.brakingLag * traits.reaction_s)),
      sharpestTurn(direction(std::min(traits.turnRate_degs * step_s, 90.0) * std::numbers::pi / 180)),
      topSpeed_ms(static_cast<float>(topSpeed(traits))), longestMove_m(static_cast<float>(topSpeed(traits) * step_s)) {
    const double cadence = traits.speed_ms / strideLength(traits, traits.speed_ms);
    mostGain_ms = static_cast<float>(traits.speed_ms / kStridesToFullSpeed * cadence * step_s);
}

} // namespace clearway
