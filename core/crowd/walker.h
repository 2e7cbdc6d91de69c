#pragma once

#include "core/crowd/crowd_settings.h"
#include "core/crowd/influence.h"
#include "core/crowd/locomotion.h"
#include "core/crowd/record.h"
#include "core/crowd/steering/steering.h"

#include <utility>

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

inline constexpr double kStuckAfter_s = 1.5;
inline constexpr double kHopeless_s = 45;
/// Somebody who is stuck edges on at this speed whatever the headway, until they touch.
inline constexpr double kEdgingSpeed_ms = 0.1;

/// What has been walked since the last look. Floats would lose a step in the sum of a whole walk.
struct Lap {
    float path_m = 0;
    float rootSpeed = 0;
    /// Of the last step.
    float speed_ms = 0;
    /// Their site is at least this far off.
    float siteFree_m = 0;
};

/// The running totals of a walk, and its track. They are kept with the walker, because the record lies far off in
/// memory.
struct Odometer {
    double path_m = 0;
    /// The sum over time of the square root of speed, to which cadence is in proportion.
    double rootSpeed = 0;
    /// The multiple of the recording interval at which the track gets its next point.
    std::int64_t nextTick = 0;
    /// The record gets them at the end.
    std::vector<TrackPoint> points;

    void takeOver(Lap& lap) {
        path_m += std::exchange(lap.path_m, 0);
        rootSpeed += std::exchange(lap.rootSpeed, 0);
    }
};

/// The route's way and the free speed, as the ray, the cohort and the ground change them.
struct Wish {
    Float2 way;
    float speed_ms = 0;
    /// Of the distance that they keep from others.
    float spacingShare = 1;
};

/// The guidance of the last look, kept up to date from step to step.
struct Course {
    Float2 way{1, 0};
    float remaining_m = 0;
    /// The speed of the legs. The body goes slower where it meets something.
    float pace_ms = 0;
};

struct Delay {
    /// Rises while they make no headway, and falls when they do.
    float stuck_s = 0;
    /// How long they have been stuck without a break.
    float wedged_s = 0;
    /// The time that the present jam has cost them.
    float lost_s = 0;
    /// The share of their speed that they have made good in the last few seconds.
    float ease = 1;
};

/// Those of the people seen who may matter to steering before the next look.
struct Heeded {
    /// From 0 to 1, how far a squeeze makes this person close up.
    float closeness = 0;
    /// From 0 to 1, how far they must fall into single file there.
    float filing = 0;
    /// A bit for each in the list who goes another way, and from bit kMostSeen on, one for each who does that or is
    /// further on in the queue.
    std::uint32_t kinds = 0;
    Nearest<kMostSeen> people;
};

/// What is private to one person. What every step needs comes first, so that it lies together in memory.
struct alignas(64) Walker {
    PersonId person;
    SiteId site;
    /// That to which `lap.siteFree_m` was measured.
    SiteId measuredSite;
    Phase phase = Phase::Gone;
    bool isWheeled = false;
    /// They left their own site for whichever a detour leads to.
    bool takesAnySite = false;
    alignas(16) Wish wish;
    Course course;
    Delay delay;
    Lap lap;
    Legs legs;
    Heeded heeded;
    /// Where somebody who has arrived means to stand.
    Vec2 place;
    Percept percept;

    Odometer odometer;
    /// As it was given. The course has what remains of it.
    Guidance guidance;
    Traits traits;
    Sector sector;
    RouteFollower follower;
    double delay_s = 0;
    /// They do not think of another way before this time.
    double contentUntil_s = 0;

    [[nodiscard]] bool isAfoot() const { return phase == Phase::OnTheWay || phase == Phase::Gathering; }
    [[nodiscard]] bool isStuck() const { return delay.stuck_s >= kStuckAfter_s; }
    /// They have been stuck for so long that they give up a route on a lattice.
    [[nodiscard]] bool hasLostHope() const { return delay.wedged_s > kHopeless_s; }
};

/// What all the walkers of one step share.
struct StepContext {
    Bodies bodies;
    const Walls* walls = nullptr;
    /// Those and the edges of what stops only wheels.
    const Walls* wheelWalls = nullptr;
    const GroundCost* ground = nullptr;
    WalkingConstants constants;
    double step_s = 0;
    double lookInterval_s = 0;
    /// Slower than this, nobody takes strides.
    double movingSpeed_ms = 0;
    SteeringModel steering = SteeringModel::Anticipation;
    /// Empty where nothing influences anybody.
    IdSpan<PersonId, const Influence> influences;

    [[nodiscard]] const Walls& wallsFor(const Walker& walker) const { return walker.isWheeled ? *wheelWalls : *walls; }
    [[nodiscard]] const Influence& influenceOn(const Walker& walker) const {
        static constexpr Influence kNone;
        return influences.empty() ? kNone : influences[walker.person];
    }
};

} // namespace clearway
