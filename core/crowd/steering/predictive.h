#pragma once

#include "core/crowd/steering/social_force.h"

/// Karamouzas et al. (2009).
namespace clearway::predictive {

inline constexpr double kHorizon_s = 4;
inline constexpr std::size_t kMostHeeded = 3;
/// Each collision counts this share of the one before it.
inline constexpr double kNextWeight = 0.8;
/// Beyond the two bodies.
inline constexpr double kPersonalSpace_m = 0.2;
inline constexpr double kEvasion_ms2 = 2;
inline constexpr double kMostEvasion_ms2 = 20;
inline constexpr double kNear_m = 0.5;
inline constexpr double kMiddle_m = 4;
inline constexpr double kFar_m = 6;
inline constexpr double kWallGap_m = 0.2;
inline constexpr double kWallForce_ms2 = 3;
/// Both of a dead-on pair keep right.
inline constexpr double kRightHandBias_m = 0.01;

/// When another enters one's personal space, if one goes at this velocity and they keep theirs. Infinity if never.
inline double collisionTime(const Body& self, Vec2 velocity, const Body& other, double spacingShare) {
    const Vec2 offset = other.position - self.position;
    const Vec2 closing = velocity - other.velocity;
    const double space = self.radius_m + other.radius_m + kPersonalSpace_m * spacingShare;
    const double apart = squaredLength(offset) - space * space;
    const double nearing = dot(offset, closing);
    const double root = nearing * nearing - squaredLength(closing) * apart;
    return nearing > 0 && root > 0 ? std::max(0.0, apart / (nearing + std::sqrt(root))) : kInfinity;
}

/// The size of the evasive force, for the distance to the collision.
inline double evasion(double distance_m) {
    if (distance_m < kNear_m) {
        return kEvasion_ms2 * kNear_m / std::max(distance_m, kEvasion_ms2 * kNear_m / kMostEvasion_ms2);
    }
    return kEvasion_ms2 * std::clamp((kFar_m - distance_m) / (kFar_m - kMiddle_m), 0.0, 1.0);
}

inline Vec2 velocity(const ForceInput& input) {
    const SteeringInput& now = input.now;
    const Body& self = now.self;
    Vec2 force = social_force::goal(self.velocity, input.wish());
    for (const Touch::Limit& wall : input.walls) {
        force -= leftOf(now.way) *
                 (cross(now.way, wall.toward) * kWallForce_ms2 * std::max(0.0, 1 - wall.room / kWallGap_m));
    }
    const Vec2 desired = self.velocity + force * input.step_s;

    std::array<std::pair<double, Slot>, kMostSeen> collisions;
    std::size_t count = 0;
    for (const Slot slot : now.percept.seen) {
        if (const double time = collisionTime(self, desired, now.bodies[slot], input.spacingShare); time < kHorizon_s) {
            collisions[count++] = {time, slot};
        }
    }
    const std::span soonest = std::span(collisions).first(std::min(count, kMostHeeded));
    std::ranges::partial_sort(std::span(collisions).first(count), soonest.end());

    Vec2 evading;
    double weights = 0;
    for (double weight = 1; const auto& [time, slot] : soonest) {
        const Body& other = now.bodies[slot];
        const Vec2 apart = self.position + desired * time - (other.position + other.velocity * time);
        const double distance_m = length(desired) * time + length(apart) - self.radius_m - other.radius_m;
        evading += unit(apart - leftOf(now.way) * kRightHandBias_m) * (weight * evasion(distance_m));
        weights += weight;
        weight *= kNextWeight;
    }
    return desired + evading * (input.step_s / std::max(1.0, weights));
}

} // namespace clearway::predictive
