#include "core/crowd/walker.h"

#include "core/crowd/abreast.h"
#include "core/crowd/prefetch.h"
#include "core/crowd/steering/models.h"

#include <numbers>

namespace clearway {
namespace {

/// Below this share of their speed a person is making no headway.
constexpr double kStuckShare = 0.06;
constexpr double kMostStuck_s = 2.5;
/// Somebody who waits their turn counts only this share of the time as stuck. Were they to press on, a queue would pack
/// until its head could not move.
constexpr double kImpatience = 0.02;
/// Below this share of their speed a person is in a jam, and counts the time that it costs.
constexpr double kJammedShare = 0.4;
constexpr double kEaseMemory_s = 4;

constexpr double kJitterEvery_s = 3;
constexpr double kPatientAttempts = 4;
constexpr double kWidestJitter_rad = 1.5;
/// From then on they also try backwards, for whoever should give way to them may have no room to. Not in a crowd,
/// where they would press on the queue behind.
constexpr double kBackingOff_s = 120;
/// The golden angle, so that no two attempts are alike.
constexpr double kJitterStep_rad = 2.4;
/// The fewest neighbours that count as a crowd.
constexpr std::uint32_t kLeastCrowd = 3;
constexpr double kStrollingShare = 0.7;
constexpr double kSlowingDown_s = 1.5;

/// The item at the same place in the next batch, for prefetching: a large crowd outgrows the cache.
template <typename Item>
const Item& inNextBatch(IdSpan<Slot, Item> all, Slot slot) {
    return all[Slot(std::min(slot.index() + kBatchSize, all.size() - 1))];
}

Guidance towardsPlace(const Walker& walker, Vec2 position) {
    return {.way = unit(walker.place - position, {1, 0}), .remaining_m = kInfinity, .goal = walker.place};
}

void countDelay(Walker& walker, const Body& next, bool waitsTheirTurn, double step_s) {
    const double share = walker.wish.speed_ms > 0 ? dot(next.velocity, walker.guidance.way) / walker.wish.speed_ms : 1;
    const double rise = share < kStuckShare ? 1 : -2 * share;
    walker.stuck_s = std::clamp(
        walker.stuck_s + (waitsTheirTurn ? kImpatience - 2 * std::max(0.0, share) : rise) * step_s, 0.0, kMostStuck_s);
    walker.wedged_s = walker.isStuck() ? walker.wedged_s + step_s : 0;
    walker.lost_s =
        std::max(0.0, walker.lost_s + (share < kJammedShare ? 1 - std::max(0.0, share) : -4 * share) * step_s);
    walker.ease += (share - walker.ease) * (step_s * (1 / kEaseMemory_s));
}

SteeringInput inputOf(const Body& self, const Walker& walker, const StepContext& context) {
    return {self, walker.percept, context.bodies, walker.wish.heading, walker.wish.speed_ms};
}

/// Somebody who has long been stuck tries one side and then the other, so that no balance of pushes can last.
Vec2 jittered(Vec2 way, const Walker& walker) {
    if (walker.wedged_s < kPatientAttempts * kJitterEvery_s) {
        return way;
    }
    const double attempt = std::floor(walker.wedged_s / kJitterEvery_s);
    const bool mayBackOff = walker.wedged_s >= kBackingOff_s && walker.percept.felt.count < kLeastCrowd;
    const double widest_rad = mayBackOff ? std::numbers::pi : kWidestJitter_rad;
    return rotated(way, direction(widest_rad * std::sin(kJitterStep_rad * (attempt + walker.person.index()))));
}

void findTheWay(const Body& self, Walker& walker, const StepContext& context) {
    if (walker.phase == Phase::Gathering) {
        walker.guidance = towardsPlace(walker, self.position);
        return;
    }
    if (const std::optional<Guidance>& goal = context.influenceOn(walker).goal) {
        walker.guidance = *goal;
        return;
    }
    const double lost = context.constants.swingingShare - walker.pace_ms / walker.traits.speed_ms;
    if (lost > 0 && walker.heeded.people.count >= kLeastCrowd) {
        walker.follower.swingWider(self.position, lost * context.constants.swinging_ms * context.lookInterval_s);
    }
    Guidance& guidance = walker.guidance;
    guidance.holdsFor_m -= walker.pace_ms * context.lookInterval_s;
    guidance.goalIsNew = false;
    if (guidance.holdsFor_m <= 0 || lost > 0 || walker.lost_s > 0 || walker.percept.sidestep) {
        guidance = walker.follower.guide(self.position, walker.isStuck());
    }
    if (walker.takesAnySite && guidance.goalIsNew) {
        walker.site = walker.follower.field().entranceFrom(walker.follower.target()).site;
    }
}

template <Steering Model>
void formWish(const Body& self, Walker& walker, const StepContext& context, const Perception& perception) {
    const Neighbours seen(self, walker.percept.seen, context.bodies);
    if (walker.phase == Phase::OnTheWay && !walker.isStuck() && !context.influenceOn(walker).goal) {
        keepAbreast(self, seen, walker, context);
    }
    const bool isGathering = walker.phase == Phase::Gathering;
    const double goalRange =
        isGathering || walker.guidance.goalIsSite ? distance(self.position, walker.guidance.goal) : kInfinity;
    perception.findThreat(self, walker.traits, seen, walker.guidance.way, goalRange, walker.percept);

    const Vec2 way = walker.percept.sidestep ? unit(*walker.percept.sidestep - self.position, walker.guidance.way)
                                             : walker.guidance.way;
    double speed = walker.traits.speed_ms * context.ground->speedShareAt(self.position, way);
    if (isGathering) {
        speed = std::min(speed * kStrollingShare, kEdgingSpeed_ms + goalRange / kSlowingDown_s);
    }
    speed *= context.influenceOn(walker).speedShare;
    walker.wish = {jittered(way, walker), speed};
    if (speed > 0) {
        Model::plan(inputOf(self, walker, context), seen, walker, context);
    }
}

} // namespace

WalkingConstants constantsFor(SteeringModel model, WalkingConstants constants) {
    withSteering(model, [&]<Steering Model>(Model) { constants.wallRange_m = Model::wallRange_m(constants); });
    return constants;
}

void perceive(std::span<const Slot> slots, IdSpan<Slot, Walker> walkers, const StepContext& context,
              Perception& perception) {
    for (const Slot slot : slots) {
        walkers[slot].percept.wallFree_m = context.wallsFor(walkers[slot]).clearanceAt(context.bodies[slot].position);
    }
    for (const Slot slot : slots) {
        findTheWay(context.bodies[slot], walkers[slot], context);
    }
    for (const Slot slot : slots) {
        const Walker& coming = inNextBatch(walkers, slot);
        prefetch(&coming.percept, &coming + 1);
        perception.findPeople(slot, walkers[slot].traits, walkers[slot].sector, walkers[slot].percept);
    }
    withSteering(context.steering, [&]<Steering Model>(Model) {
        for (const Slot slot : slots) {
            formWish<Model>(context.bodies[slot], walkers[slot], context, perception);
        }
    });
}

template <typename Model>
void Stepper::steer(std::span<const Slot> slots, IdSpan<Slot, Walker> walkers, IdSpan<Slot, Body> next) {
    for (std::size_t index = 0; const Slot slot : slots) {
        const Walker& coming = inNextBatch(walkers, slot);
        prefetch(&coming, &coming.percept.seen);
        for (const Body* body : {&inNextBatch(context_.bodies, slot), &inNextBatch(next, slot)}) {
            prefetch(body, body + 1);
        }
        const SteeringInput now = inputOf(context_.bodies[slot], walkers[slot], context_);
        PendingMove& pending = pending_[index++];
        feel(now.self, walkers[slot], pending);
        if (!pending.retreat) {
            pending.intent = now.freeSpeed_ms > 0 ? Model::steer(now, pending.touch, walkers[slot], context_)
                                                  : Intent{now.self.heading, 0};
        }
    }
    for (std::size_t index = 0; const Slot slot : slots) {
        const Body& self = context_.bodies[slot];
        PendingMove& pending = pending_[index++];
        next[slot] = self;
        if (pending.retreat) {
            stepBack(self, walkers[slot], pending, next[slot]);
        } else {
            pressOn(self, walkers[slot], next[slot]);
            pending.velocity = Model::move(pending.intent, walkers[slot], next[slot].heading);
        }
    }
}

void Stepper::stepOn(std::span<const Slot> slots, IdSpan<Slot, Walker> walkers, IdSpan<Slot, Body> next) {
    for (std::size_t index = 0; const Slot slot : slots) {
        findWalls(context_.bodies[slot], walkers[slot], pending_[index++]);
    }
    withSteering(context_.steering, [&]<Steering Model>(Model) { steer<Model>(slots, walkers, next); });
    for (std::size_t index = 0; const Slot slot : slots) {
        finishMove(context_.bodies[slot], walkers[slot], pending_[index++], next[slot]);
    }
}

double Stepper::reachOf(const Body& self, const Walker& walker) const {
    return self.radius_m + std::max(walker.legs.longestMove(), context_.constants.wallRange_m);
}

/// A stage of its own, so that in a large city the whole batch waits for memory at once.
void Stepper::findWalls(const Body& self, Walker& walker, PendingMove& pending) const {
    pending.nearWalls = {};
    if (walker.percept.wallFree_m <= reachOf(self, walker)) {
        pending.nearWalls = context_.wallsFor(walker).withinTouch(self.position);
        prefetch(pending.nearWalls.data());
    }
    walker.percept.wallFree_m -= walker.legs.longestMove();
}

/// Feels the walls, and whether anybody has the right of way.
inline void Stepper::feel(const Body& self, const Walker& walker, PendingMove& pending) const {
    const SteeringInput now = inputOf(self, walker, context_);
    pending.touch.clear();
    if (!pending.nearWalls.empty()) {
        pending.touch.feelWalls(self, context_.wallsFor(walker), pending.nearWalls, reachOf(self, walker),
                                context_.constants);
    }
    pending.retreat = walker.percept.felt.count > 0 ? giveWay(now, pending.touch, context_.constants) : std::nullopt;
}

inline void Stepper::pressOn(const Body& self, const Walker& walker, Body& next) const {
    const Intent& wish = walker.wish;
    next.isInsistent = walker.isStuck();
    next.makesWayForStranger = false;
    const bool presses =
        next.isInsistent || dot(self.velocity, wish.heading) < context_.constants.pressingShare * wish.speed_ms;
    next.pressing = presses ? wish.heading : Vec2{};
}

void Stepper::stepBack(const Body& self, Walker& walker, PendingMove& pending, Body& next) const {
    next.isInsistent = true;
    next.makesWayForStranger = pending.retreat->isForStranger;
    next.pressing = pending.retreat->way;
    walker.pace_ms = 0;
    pending.velocity = walker.legs.shuffled(self.velocity, pending.retreat->way * context_.constants.retreatSpeed_ms);
}

void Stepper::finishMove(const Body& self, Walker& walker, PendingMove& pending, Body& next) const {
    pending.touch.feelPeople(inputOf(self, walker, context_), pending.velocity, context_.step_s, context_.constants);
    const Vec2 move = pending.touch.allowed(pending.velocity * context_.step_s);
    next.position += move;
    next.velocity = move * perSecond_;
    walker.guidance.remaining_m -= dot(move, walker.guidance.way);
    next.remaining_m = walker.guidance.remaining_m;
    next.way = walker.guidance.way;
    if (pending.retreat) {
        next.rank = pending.retreat->rank;
    } else {
        next.rank = next.pressing == Vec2{} ? kInfinity : next.remaining_m;
    }
    countDelay(walker, next, !pending.retreat && pending.intent.waitsTheirTurn, context_.step_s);
}

} // namespace clearway
