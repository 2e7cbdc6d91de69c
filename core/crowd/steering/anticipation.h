#pragma once

#include "core/crowd/walker.h"

namespace clearway {

/// The validated steering model. It turns by anticipation, and sets speed from the headway.
struct AnticipationSteering {
    static double wallRange_m(const WalkingConstants& constants) { return constants.wallRange_m; }
    static void plan(const SteeringInput& now, const Neighbours& seen, Walker& walker, const StepContext& context);
    static Intent steer(const SteeringInput& now, const Touch& touch, const Walker& walker, const StepContext& context);

    static Vec2 move(const Intent& intent, Walker& walker, Vec2& heading) {
        heading = walker.legs.turned(heading, intent.heading);
        const double speed = std::max(intent.speed_ms, walker.isStuck() ? kEdgingSpeed_ms : 0);
        walker.pace_ms = walker.legs.hastened(walker.pace_ms, speed * std::max(0.0, dot(heading, intent.heading)));
        return heading * walker.pace_ms;
    }
};

} // namespace clearway
