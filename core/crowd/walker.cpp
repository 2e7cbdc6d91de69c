#include "core/crowd/walker.h"

#include "core/crowd/flocking.h"
#include "core/crowd/giving_way.h"

namespace clearway {
namespace {

/// Below this share of their speed a person is making no headway.
constexpr double kStuckShare = 0.06;
constexpr double kStuckAfter_s = 1.5;
constexpr double kMostStuck_s = 2.5;
/// Below this share they are in a jam, and count the time that it costs.
constexpr double kJammedShare = 0.4;

/// Somebody who is stuck edges on at this speed whatever the headway, until they touch.
constexpr double kEdgingSpeed_ms = 0.1;
constexpr double kFidgetEvery_s = 3;
constexpr double kPatientAttempts = 4;
constexpr double kWidestFidget_rad = 1.5;
/// The golden angle, so that no two attempts are alike.
constexpr double kFidgetStride_rad = 2.4;
constexpr double kStrollingShare = 0.7;
constexpr double kSlowingDown_s = 1.5;

Guidance towardsPlace(const Walker& walker, Vec2 position) {
    return {.way = unit(walker.place - position, {1, 0}), .remaining_m = kInfinity, .goal = walker.place};
}

void countDelay(Walker& walker, const Body& next, double step_s) {
    const double share = dot(next.velocity, walker.guidance.way) / walker.wish.speed_ms;
    walker.stuck_s =
        std::clamp(walker.stuck_s + (share < kStuckShare ? step_s : -2 * share * step_s), 0.0, kMostStuck_s);
    walker.wedged_s = walker.isStuck() ? walker.wedged_s + step_s : 0;
    walker.lost_s =
        std::max(0.0, walker.lost_s + (share < kJammedShare ? 1 - std::max(0.0, share) : -4 * share) * step_s);
}

Vec2 walkOn(const Situation& now, Walker& walker, const StepContext& context, Vec2 wallPush, Body& next) {
    Intent intent = steer(now, wallPush, context.constants);
    if (walker.isStuck()) {
        intent.speed_ms = std::max(intent.speed_ms, kEdgingSpeed_ms);
    }
    next.isInsistent = walker.isStuck();
    if (next.isInsistent || dot(now.self.velocity, now.way) < context.constants.pressingShare * now.freeSpeed_ms) {
        next.pressing = now.way;
        next.rank = next.remaining_m;
    }
    next.heading = walker.legs.turned(now.self.heading, intent.heading);
    walker.pace_ms =
        walker.legs.hastened(walker.pace_ms, intent.speed_ms * std::max(0.0, dot(next.heading, intent.heading)));
    return next.heading * walker.pace_ms;
}

Vec2 stepBack(const Situation& now, const Retreat& retreat, Walker& walker, const StepContext& context, Body& next) {
    next.isInsistent = true;
    next.pressing = retreat.way;
    next.rank = retreat.rank;
    walker.pace_ms = 0;
    return walker.legs.shuffled(now.self.velocity, retreat.way * context.constants.retreatSpeed_ms);
}

/// Somebody who has long been stuck tries one side and then the other, so that no balance of pushes can last.
Vec2 fidgeted(Vec2 way, const Walker& walker) {
    const double attempt = std::floor(walker.wedged_s / kFidgetEvery_s);
    if (attempt < kPatientAttempts) {
        return way;
    }
    return rotated(way, direction(kWidestFidget_rad * std::sin(kFidgetStride_rad * (attempt + walker.person))));
}

} // namespace

bool Walker::isStuck() const {
    return stuck_s >= kStuckAfter_s;
}

void takeStock(std::uint32_t slot, Walker& walker, const StepContext& context, Perception& perception) {
    const Body& self = context.bodies[slot];
    const bool isGathering = walker.phase == Phase::Gathering;
    walker.guidance =
        isGathering ? towardsPlace(walker, self.position) : walker.follower.guide(self.position, walker.isStuck());

    const double goalRange = distance(self.position, walker.guidance.goal);
    perception.look(slot, walker.traits, walker.guidance.way,
                    isGathering || walker.guidance.goalIsSite ? goalRange : kInfinity, walker.percept);

    const Vec2 way = walker.percept.sidestep ? unit(*walker.percept.sidestep - self.position, walker.guidance.way)
                                             : walker.guidance.way;
    double speed = walker.traits.speed_ms * context.ground->speedShareAt(self.position);
    if (isGathering) {
        speed = std::min(speed * kStrollingShare, kEdgingSpeed_ms + goalRange / kSlowingDown_s);
    }
    walker.wish = flock({self, walker.percept, context.bodies, fidgeted(way, walker), speed});
}

Body stepOn(std::uint32_t slot, Walker& walker, const StepContext& context, Touch& touch) {
    const Body& self = context.bodies[slot];
    const Situation now{self, walker.percept, context.bodies, walker.wish.heading, walker.wish.speed_ms};
    Body next = self;
    next.pressing = {};
    next.rank = kInfinity;

    touch.feelWalls(self, *context.walls, topSpeed(walker.traits) * context.step_s, context.constants);
    const std::optional<Retreat> retreat = giveWay(now, touch, context.constants);
    const Vec2 wanted =
        retreat ? stepBack(now, *retreat, walker, context, next) : walkOn(now, walker, context, touch.wallPush(), next);
    touch.feelPeople(now, length(wanted) * context.step_s);
    const Vec2 move = touch.allowed(wanted * context.step_s);

    next.position += move;
    next.velocity = move / context.step_s;
    walker.guidance.remaining_m -= dot(move, walker.guidance.way);
    next.remaining_m = walker.guidance.remaining_m;
    next.rank = retreat || next.rank == kInfinity ? next.rank : next.remaining_m;
    countDelay(walker, next, context.step_s);
    return next;
}

} // namespace clearway
