#pragma once

#include "core/crowd/crowd_settings.h"
#include "core/crowd/giving_way.h"
#include "core/crowd/influence.h"
#include "core/crowd/locomotion.h"
#include "core/crowd/record.h"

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

/// How many people go through each stage of a look or a step together, so that the processor can overlap their sums.
inline constexpr std::size_t kBatchSize = 16;

/// The running totals of a walk. They are kept with the walker, because the record lies far off in memory.
struct Odometer {
    double path_m = 0;
    /// The sum over time of the square root of speed, to which cadence is in proportion.
    double rootSpeed = 0;
    /// The multiple of the recording interval at which the track gets its next point.
    std::int64_t nextTick = 0;
    /// The track's last points, which are added to it together.
    std::uint32_t pendingCount = 0;
    std::array<TrackPoint, 5> pending;
};

/// What is private to one person. What every step needs comes first, so that it lies together in memory.
struct Walker {
    PersonId person;
    SiteId site;
    Phase phase = Phase::Gone;
    bool isWheeled = false;
    /// They left their own site for whichever a detour leads to.
    bool takesAnySite = false;
    Heeded heeded;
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
    /// The share of their speed that they have made good in the last few seconds.
    double ease = 1;
    Legs legs;
    Odometer odometer;
    Guidance guidance;
    Percept percept;

    Traits traits;
    Sector sector;
    RouteFollower follower;
    double delay_s = 0;
    /// They do not think of another way before this time.
    double contentUntil_s = 0;
    /// Where somebody who has arrived means to stand.
    Vec2 place;

    [[nodiscard]] bool isAfoot() const { return phase == Phase::OnTheWay || phase == Phase::Gathering; }
    [[nodiscard]] bool isStuck() const { return stuck_s >= kStuckAfter_s; }
    /// They have been stuck for so long that they give up a route on a lattice.
    [[nodiscard]] bool hasLostHope() const { return wedged_s > kHopeless_s; }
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
    SteeringModel steering = SteeringModel::Anticipation;
    /// Empty where nothing influences anybody.
    IdSpan<PersonId, const Influence> influences;

    [[nodiscard]] const Walls& wallsFor(const Walker& walker) const { return walker.isWheeled ? *wheelWalls : *walls; }
    [[nodiscard]] const Influence& influenceOn(const Walker& walker) const {
        static constexpr Influence kNone;
        return influences.empty() ? kNone : influences[walker.person];
    }
};

/// The constants, with the range at which a steering model feels walls.
WalkingConstants constantsFor(SteeringModel model, WalkingConstants constants);

/// A look: each person checks their route, uses their senses, and forms a wish from both.
void perceive(std::span<const Slot> slots, IdSpan<Slot, Walker> walkers, const StepContext& context,
              Perception& perception);

/// One thread's means of steering and moving people.
class Stepper {
public:
    explicit Stepper(const StepContext& context) : context_(context), perSecond_(1 / context.step_s) {}

    /// Writes the next body of each of at most kBatchSize people who are afoot. `next` has a body for every slot.
    void stepOn(std::span<const Slot> slots, IdSpan<Slot, Walker> walkers, IdSpan<Slot, Body> next);

private:
    struct PendingMove {
        std::span<const std::uint32_t> nearWalls;
        Touch touch;
        std::optional<Retreat> retreat;
        Intent intent;
        Vec2 velocity;
    };

    [[nodiscard]] double reachOf(const Body& self, const Walker& walker) const;
    void findWalls(const Body& self, Walker& walker, PendingMove& pending) const;
    void feel(const Body& self, const Walker& walker, PendingMove& pending) const;
    template <typename Model>
    void steer(std::span<const Slot> slots, IdSpan<Slot, Walker> walkers, IdSpan<Slot, Body> next);
    void pressOn(const Body& self, const Walker& walker, Body& next) const;
    void stepBack(const Body& self, Walker& walker, PendingMove& pending, Body& next) const;
    void finishMove(const Body& self, Walker& walker, PendingMove& pending, Body& next) const;

    const StepContext& context_;
    double perSecond_;
    std::array<PendingMove, kBatchSize> pending_;
};

} // namespace clearway
