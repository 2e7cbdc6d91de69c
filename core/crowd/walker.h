#pragma once

#include "core/crowd/locomotion.h"
#include "core/crowd/touch.h"
#include "core/routing/route_follower.h"

namespace clearway {

enum class Phase : std::uint8_t {

    /// Outdoors, and yet to set out.
    Waiting,
    OnTheWay,
    /// Arrived, and walking in to a place to stand.
    Gathering,
    Standing,
    Gone,
};

/// The running totals of a walk. They are kept with the walker, because the record lies far off in memory.
struct Odometer {
    double path_m = 0;
    double strides = 0;
    /// When the track gets its next point.
    double nextTick_s = 0;
};

/// What is private to one person.
struct Walker {
    /// Index into the run's people. Their slot in the crowd's arrays changes as they move.
    std::uint32_t person = 0;
    Phase phase = Phase::Gone;
    std::uint32_t site = 0;
    Traits traits;
    Legs legs;
    RouteFollower follower;
    Guidance guidance;
    Percept percept;
    /// The route's way and the free speed, as the ray, the cohort and the ground change them.
    Intent wish;
    /// The speed of the legs. The body goes slower where it meets something.
    double pace_ms = 0;
    /// Rises while they make no headway, and falls when they do.
    double stuck_s = 0;
    /// How long they have been stuck without a break.
    double wedged_s = 0;
    /// The time that the present jam has cost them.
    double lost_s = 0;
    /// They think of another way when they have lost this much.
    double patience_s = 0;
    /// Where somebody who has arrived means to stand.
    Vec2 place;
    Odometer odometer;

    [[nodiscard]] bool isAfoot() const { return phase == Phase::OnTheWay || phase == Phase::Gathering; }
    [[nodiscard]] bool isStuck() const;
};

/// What all the walkers of one step share.
struct StepContext {
    std::span<const Body> bodies;
    const Walls* walls = nullptr;
    const GroundCost* ground = nullptr;
    WalkingConstants constants;
    double step_s = 0;
};

/// Takes stock at a look: the route, then the senses, then the wish that follows from them.
void takeStock(std::uint32_t slot, Walker& walker, const StepContext& context, Perception& perception);

/// Steers and moves one person, and returns their body at the next step.
Body stepOn(std::uint32_t slot, Walker& walker, const StepContext& context, Touch& touch);

} // namespace clearway
