#include "core/crowd/walker.h"

#include "core/crowd/flocking.h"
#include "core/crowd/forces.h"
#include "core/crowd/prefetch.h"

namespace clearway {
namespace {

/// Below this share of their speed a person is making no headway.
constexpr double kStuckShare = 0.06;
constexpr double kMostStuck_s = 2.5;
/// Below this share of their speed a person is in a jam, and counts the time that it costs.
constexpr double kJammedShare = 0.4;

/// Somebody who is stuck edges on at this speed whatever the headway, until they touch.
constexpr double kEdgingSpeed_ms = 0.1;
constexpr double kJitterEvery_s = 3;
constexpr double kPatientAttempts = 4;
constexpr double kWidestJitter_rad = 1.5;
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

void countDelay(Walker& walker, const Body& next, double step_s) {
    const double share = walker.wish.speed_ms > 0 ? dot(next.velocity, walker.guidance.way) / walker.wish.speed_ms : 1;
    walker.stuck_s =
        std::clamp(walker.stuck_s + (share < kStuckShare ? step_s : -2 * share * step_s), 0.0, kMostStuck_s);
    walker.wedged_s = walker.isStuck() ? walker.wedged_s + step_s : 0;
    walker.lost_s =
        std::max(0.0, walker.lost_s + (share < kJammedShare ? 1 - std::max(0.0, share) : -4 * share) * step_s);
    walker.patience_s = walker.lost_s == 0 ? kFirstPatience_s : walker.patience_s;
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
    return rotated(way, direction(kWidestJitter_rad * std::sin(kJitterStep_rad * (attempt + walker.person.index()))));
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
}

/// Under an influence, or for a steering model that has its own way with company.
void formOtherWish(SteeringInput now, const Neighbours& seen, Walker& walker, const StepContext& context) {
    const Influence& influence = context.influenceOn(walker);
    now.freeSpeed_ms *= influence.speedShare;
    walker.wish = {now.way, now.freeSpeed_ms};
    if (context.steering == SteeringModel::Anticipation && now.freeSpeed_ms > 0) {
        walker.wish = flock(now, seen);
        walker.heeded = heed(now, seen, withSpacing(context.constants, influence.spacingShare));
    }
}

void formWish(const Body& self, Walker& walker, const StepContext& context, const Perception& perception) {
    const bool isGathering = walker.phase == Phase::Gathering;
    const double goalRange =
        isGathering || walker.guidance.goalIsSite ? distance(self.position, walker.guidance.goal) : kInfinity;
    const Neighbours seen(self, walker.percept.seen, context.bodies);
    perception.findThreat(self, walker.traits, seen, walker.guidance.way, goalRange, walker.percept);

    const Vec2 way = walker.percept.sidestep ? unit(*walker.percept.sidestep - self.position, walker.guidance.way)
                                             : walker.guidance.way;
    double speed = walker.traits.speed_ms * context.ground->speedShareAt(self.position);
    if (isGathering) {
        speed = std::min(speed * kStrollingShare, kEdgingSpeed_ms + goalRange / kSlowingDown_s);
    }
    const SteeringInput now{self, walker.percept, context.bodies, jittered(way, walker), speed};
    if (context.isDefault()) {
        walker.wish = flock(now, seen);
        walker.heeded = heed(now, seen, context.constants);
    } else {
        formOtherWish(now, seen, walker, context);
    }
}

Intent steerOtherwise(const SteeringInput& now, const Walker& walker, const Touch& touch, const StepContext& context) {
    if (now.freeSpeed_ms == 0) {
        return {now.self.heading, 0};
    }
    const double spacingShare = context.influenceOn(walker).spacingShare;
    const double stopRange_m = walker.phase == Phase::Gathering ? distance(now.self.position, walker.place) : kInfinity;
    const ForceInput input{now, touch.limits(), stopRange_m, spacingShare, context.step_s};
    const auto intentOf = [&](Vec2 velocity) { return Intent{unit(velocity, now.way), length(velocity)}; };
    switch (context.steering) {
    case SteeringModel::Reynolds:
        return intentOf(reynolds::velocity(input));
    case SteeringModel::SocialForce:
        return intentOf(social_force::velocity(input));
    case SteeringModel::Predictive:
        return intentOf(predictive::velocity(input));
    case SteeringModel::Anticipation:
        break;
    }
    return steer(now, walker.heeded, touch.walls(), withSpacing(context.constants, spacingShare));
}

} // namespace

void perceive(std::span<const Slot> slots, IdSpan<Slot, Walker> walkers, const StepContext& context,
              Perception& perception) {
    for (const Slot slot : slots) {
        walkers[slot].percept.wallFree_m = context.walls->clearanceAt(context.bodies[slot].position);
    }
    for (const Slot slot : slots) {
        findTheWay(context.bodies[slot], walkers[slot], context);
    }
    for (const Slot slot : slots) {
        const Walker& coming = inNextBatch(walkers, slot);
        prefetch(&coming.percept, &coming + 1);
        perception.findPeople(slot, walkers[slot].traits, walkers[slot].sector, walkers[slot].percept);
    }
    for (const Slot slot : slots) {
        formWish(context.bodies[slot], walkers[slot], context, perception);
    }
}

void Stepper::stepOn(std::span<const Slot> slots, IdSpan<Slot, Walker> walkers, IdSpan<Slot, Body> next) {
    const auto forEach = [&](const auto& stage) {
        for (std::size_t index = 0; index < slots.size(); ++index) {
            stage(context_.bodies[slots[index]], walkers[slots[index]], pending_[index], next[slots[index]]);
        }
    };
    forEach([&](const Body& self, Walker& walker, PendingMove& pending, Body& /*after*/) {
        findWalls(self, walker, pending);
    });
    for (std::size_t index = 0; index < slots.size(); ++index) {
        const Slot slot = slots[index];
        const Walker& coming = inNextBatch(walkers, slot);
        prefetch(&coming, &coming.percept.seen);
        for (const Body* body : {&inNextBatch(context_.bodies, slot), &inNextBatch(next, slot)}) {
            prefetch(body, body + 1);
        }
        decide(context_.bodies[slot], walkers[slot], pending_[index]);
    }
    forEach([&](const Body& self, Walker& walker, PendingMove& pending, Body& after) {
        after = self;
        if (pending.retreat) {
            stepBack(self, walker, pending, after);
        } else {
            walkOn(self, walker, pending, after);
        }
    });
    forEach([&](const Body& self, Walker& walker, PendingMove& pending, Body& after) {
        finishMove(self, walker, pending, after);
    });
}

double Stepper::reachOf(const Body& self, const Walker& walker) const {
    return self.radius_m + std::max(walker.legs.longestMove(), context_.constants.wallRange_m);
}

/// A stage of its own, so that in a large city the whole batch waits for memory at once.
void Stepper::findWalls(const Body& self, Walker& walker, PendingMove& pending) const {
    pending.nearWalls = {};
    if (walker.percept.wallFree_m <= reachOf(self, walker)) {
        pending.nearWalls = context_.walls->withinTouch(self.position);
        prefetch(pending.nearWalls.data());
    }
    walker.percept.wallFree_m -= walker.legs.longestMove();
}

void Stepper::decide(const Body& self, Walker& walker, PendingMove& pending) const {
    const SteeringInput now = inputOf(self, walker, context_);
    pending.touch.clear();
    if (!pending.nearWalls.empty()) {
        pending.touch.feelWalls(self, *context_.walls, pending.nearWalls, reachOf(self, walker), context_.constants);
    }
    pending.retreat = walker.percept.felt.count > 0 ? giveWay(now, pending.touch, context_.constants) : std::nullopt;
    if (!pending.retreat) {
        pending.intent = context_.isDefault() ? steer(now, walker.heeded, pending.touch.walls(), context_.constants)
                                              : steerOtherwise(now, walker, pending.touch, context_);
    }
}

void Stepper::walkOn(const Body& self, Walker& walker, PendingMove& pending, Body& next) const {
    const Intent& wish = walker.wish;
    next.isInsistent = walker.isStuck();
    next.makesWayForStranger = false;
    const bool presses =
        next.isInsistent || dot(self.velocity, wish.heading) < context_.constants.pressingShare * wish.speed_ms;
    next.pressing = presses ? wish.heading : Vec2{};
    if (context_.steering != SteeringModel::Anticipation) {
        moveAsForced(self, walker, pending, next);
        return;
    }
    next.heading = walker.legs.turned(self.heading, pending.intent.heading);
    const double speed = std::max(pending.intent.speed_ms, walker.isStuck() ? kEdgingSpeed_ms : 0);
    walker.pace_ms =
        walker.legs.hastened(walker.pace_ms, speed * std::max(0.0, dot(next.heading, pending.intent.heading)));
    pending.velocity = next.heading * walker.pace_ms;
}

/// Forces have their own lag. Somebody whom they push back still faces their way.
void Stepper::moveAsForced(const Body& self, Walker& walker, PendingMove& pending, Body& next) const {
    const Intent& wish = walker.wish;
    Vec2 velocity = pending.intent.heading * pending.intent.speed_ms;
    if (walker.isStuck()) {
        velocity += wish.heading * std::max(0.0, kEdgingSpeed_ms - dot(velocity, wish.heading));
    }
    pending.velocity = truncated(velocity, topSpeed(walker.traits));
    walker.pace_ms = length(pending.velocity);
    next.heading =
        walker.legs.turned(self.heading, unit(pending.velocity + wish.heading * wish.speed_ms, self.heading));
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
    next.velocity = move / context_.step_s;
    walker.guidance.remaining_m -= dot(move, walker.guidance.way);
    next.remaining_m = walker.guidance.remaining_m;
    if (pending.retreat) {
        next.rank = pending.retreat->rank;
    } else {
        next.rank = next.pressing == Vec2{} ? kInfinity : next.remaining_m;
    }
    countDelay(walker, next, context_.step_s);
}

} // namespace clearway
