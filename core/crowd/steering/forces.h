#pragma once

#include "core/crowd/walker.h"

/// The steering models that accelerate a body. Each gives the velocity that it wants for the next step, and contact
/// then allows what it can. Forces are for a unit of mass. docs/method/other-models.md has the equations.
namespace clearway {

struct ForceInput {
    const SteeringInput& now;
    /// Each wall that is felt, with its gap.
    std::span<const Touch::Limit> walls;
    /// How far off the place is where they mean to stop.
    double stopRange_m = kInfinity;
    double spacingShare = 1;
    double step_s = 0;

    [[nodiscard]] Vec2 wish() const { return now.way * now.freeSpeed_ms; }
};

inline Vec2 truncated(Vec2 vector, double most) {
    const double size = length(vector);
    return size > most ? vector * (most / size) : vector;
}

/// Makes a steering model of a function that gives the next velocity.
template <Vec2 (*NextVelocity)(const ForceInput&)>
struct ForceSteering {
    static double wallRange_m(const WalkingConstants& /*constants*/) { return 0.4; }
    static void plan(const SteeringInput& /*now*/, const Neighbours& /*seen*/, Walker& /*walker*/,
                     const StepContext& /*context*/) {}

    static Intent steer(const SteeringInput& now, const Touch& touch, const Walker& walker,
                        const StepContext& context) {
        const double stopRange_m =
            walker.phase == Phase::Gathering ? distance(now.self.position, walker.place) : kInfinity;
        const Vec2 velocity =
            NextVelocity({now, touch.limits(), stopRange_m, context.influenceOn(walker).spacingShare, context.step_s});
        return {unit(velocity, now.way), length(velocity)};
    }

    /// Forces have their own lag. Somebody whom they push back still faces their way.
    static Vec2 move(const Intent& intent, Walker& walker, Vec2& heading) {
        const Intent& wish = walker.wish;
        Vec2 velocity = intent.heading * intent.speed_ms;
        if (walker.isStuck()) {
            velocity += wish.heading * std::max(0.0, kEdgingSpeed_ms - dot(velocity, wish.heading));
        }
        velocity = truncated(velocity, topSpeed(walker.traits));
        walker.pace_ms = length(velocity);
        heading = walker.legs.turned(heading, unit(velocity + wish.heading * wish.speed_ms, heading));
        return velocity;
    }
};

} // namespace clearway
