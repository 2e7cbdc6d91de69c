#pragma once

#include "core/crowd/steering/forces.h"

/// Reynolds (1987, 1999). Each rule gives a change of velocity.
namespace clearway::reynolds {

// Reynolds gives no constants for people, so these are assumed.
inline constexpr double kLag_s = 0.4;
inline constexpr double kMostForce_ms2 = 4;
inline constexpr double kSlowingRange_m = 2;
inline constexpr double kHorizon_s = 3;
inline constexpr double kBerth_m = 0.15;
inline constexpr double kAvoiding_ms = 0.8;
inline constexpr double kWallOffset_m = 0.08;
inline constexpr double kWallLookAhead_s = 0.5;
inline constexpr double kSeparationRange_m = 1;
inline constexpr double kSeparation_m2s = 0.5;
inline constexpr double kFlockRange_m = 4;
inline constexpr double kCohesionPerSecond = 0.03;
inline constexpr double kAlignment = 0.2;

/// Over those in sight who are near and go the same way.
template <typename Of>
Vec2 meanOverFlock(const SteeringInput& now, const Of& of) {
    Vec2 total;
    double mates = 0;
    for (const Slot slot : now.percept.seen) {
        if (const Body& other = now.bodies[slot]; other.stream == now.self.stream && other.stream != kNoGroup &&
                                                  distance(other.position, now.self.position) < kFlockRange_m) {
            total += of(other);
            ++mates;
        }
    }
    return total / std::max(1.0, mates);
}

inline Vec2 seek(Vec2 velocity, Vec2 way, double speed_ms) {
    return way * speed_ms - velocity;
}

inline Vec2 arrive(Vec2 velocity, Vec2 way, double speed_ms, double range_m) {
    return seek(velocity, way, speed_ms * std::min(1.0, range_m / kSlowingRange_m));
}

inline Vec2 avoid(const Body& self, const Body& other, double spacingShare) {
    const Vec2 offset = other.position - self.position;
    const Vec2 closing = self.velocity - other.velocity;
    const double time = dot(offset, closing) / std::max(squaredLength(closing), 1e-9);
    const Vec2 miss = offset - closing * time;
    if (time <= 0 || time >= kHorizon_s || length(miss) >= self.radius_m + other.radius_m + kBerth_m * spacingShare) {
        return {};
    }
    return leftOf(self.heading) * ((cross(self.heading, miss) < 0 ? 1 : -1) * kAvoiding_ms * (1 - time / kHorizon_s));
}

/// The way, bent along a wall that it would meet.
inline Vec2 followWall(Vec2 way, double speed_ms, const Touch::Limit& wall) {
    const double allowed = (wall.room - kWallOffset_m) / (speed_ms * kWallLookAhead_s);
    const double excess = dot(way, wall.toward) - allowed;
    return excess > 0 && dot(way, wall.toward) > 0 ? unit(way - wall.toward * std::min(excess, 1.0), way) : way;
}

inline Vec2 separation(const ForceInput& input) {
    Vec2 total;
    for (const Slot slot : input.now.percept.seen) {
        const Vec2 away = input.now.self.position - input.now.bodies[slot].position;
        total += unit(away) * std::max(0.0, 1 / length(away) - 1 / (kSeparationRange_m * input.spacingShare));
    }
    return total * kSeparation_m2s;
}

inline Vec2 cohesion(const SteeringInput& now) {
    return meanOverFlock(now, [&](const Body& other) { return other.position - now.self.position; }) *
           kCohesionPerSecond;
}

inline Vec2 alignment(const SteeringInput& now) {
    return meanOverFlock(now, [&](const Body& other) { return other.velocity - now.self.velocity; }) * kAlignment;
}

inline Vec2 velocity(const ForceInput& input) {
    const SteeringInput& now = input.now;
    Vec2 way = now.way;
    if (!input.walls.empty()) {
        const auto nearest = std::ranges::min(input.walls, {}, &Touch::Limit::room);
        way = followWall(way, now.freeSpeed_ms, nearest);
    }
    Vec2 avoiding;
    for (const Slot slot : now.percept.seen) {
        const Vec2 own = avoid(now.self, now.bodies[slot], input.spacingShare);
        avoiding = squaredLength(own) > squaredLength(avoiding) ? own : avoiding;
    }
    const Vec2 change = arrive(now.self.velocity, way, now.freeSpeed_ms, input.stopRange_m) + avoiding +
                        separation(input) + cohesion(now) + alignment(now);
    return truncated(now.self.velocity + truncated(change / kLag_s, kMostForce_ms2) * input.step_s, now.freeSpeed_ms);
}

} // namespace clearway::reynolds
