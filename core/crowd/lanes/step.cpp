#include "core/crowd/scout.h"
#include "core/crowd/steering/models.h"
#include "core/crowd/stepping.h"
#include "core/geometry/lane_targets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/crowd/lanes/step.cpp"
#include <hwy/foreach_target.h>

#include "core/crowd/lanes/anticipation-inl.h"
#include "core/crowd/lanes/contacts-inl.h"

HWY_BEFORE_NAMESPACE();
namespace clearway::HWY_NAMESPACE {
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

Words mannerOf(Manner manner) {
    return static_cast<std::uint32_t>(manner);
}

/// One step of a group. What most people do is worked out in lanes, and what few do is worked out one by one.
class Step {
public:
    HWY_INLINE Step(const Group& group, const StepContext& context, IdSpan<Slot, Body> next, Touches& touches)
        : group_(group), context_(context), touches_(touches), next_(group.rowsIn(next)),
          wishes_(Wishes::of(group.walkers)), legs_(group), course_(loadFour(group.walkers, &Walker::course)),
          delay_(loadFour(group.walkers, &Walker::delay)), isStuck_(delay_[0] >= kStuckAfter_s) {}

    static constexpr std::size_t kParts = 4;

    /// `meanwhile` is called with each number below kParts, between the phases.
    template <typename Meanwhile>
    HWY_INLINE void take(const Meanwhile& meanwhile) {
        meanwhile(0);
        feelWalls();
        meanwhile(1);
        steer();
        meanwhile(2);
        press();
        const Contacts contacts(group_, strides_.velocity, context_);
        giveWayTo(contacts.claimants);
        meanwhile(3);
        move(contacts.mayBeStopped | retreats());
        writeBodies();
        countDelay();
        countLap();
    }

private:
    [[nodiscard]] SteeringInput inputOf(const Walker& walker, const Body& self) const {
        return {self, walker.percept, context_.bodies, walker.wish.way, walker.wish.speed_ms};
    }
    [[nodiscard]] Mask retreats() const { return retreatRank_ > -kInfinity; }

    HWY_INLINE void feelWalls() {
        const Lanes reach = legs_.reachOfTouch(group_.radius, context_.constants);
        const auto reaches = reach.each();
        const Mask isNear = group_.gathered([](const Walker& walker) { return walker.percept.wallFree_m; }) <= reach;
        Lanes hemmedIn = 0.0;
        Lanes felt = 0.0;
        for (Touch& touch : touches_) {
            touch.clear();
        }
        group_.forEachOf(isNear, [&](std::size_t lane, Walker& walker, const Body& self) {
            Touch& touch = touches_[lane];
            const Walls& walls = context_.wallsFor(walker);
            walker.percept.wallFree_m = touch.feelWalls(self, walls, walker.percept.walls.listed(walls, self.position),
                                                        reaches[lane], context_.constants);
            if (!touch.limits().empty()) {
                walls_.push.set(lane, touch.walls().push);
                hemmedIn.set(lane, touch.walls().isHemmedIn ? 1 : 0);
                felt.set(lane, 1);
            }
        });
        walls_.areHemmedIn = hemmedIn > 0.0;
        feelsAWall_ = felt > 0.0;
    }

    HWY_INLINE void steer() {
        if (context_.steering == SteeringModel::Anticipation) {
            const Intents intents = Anticipation(group_, wishes_, context_.constants).intents(walls_);
            strides_ = legs_.follow(intents, group_.heading, course_[3], isStuck_);
            return;
        }
        Vec2Lanes velocity{0.0, 0.0};
        group_.forEachOf(wishes_.speed > 0.0, [&](std::size_t lane, const Walker& walker, const Body& self) {
            const double stopRange_m =
                walker.phase == Phase::Gathering ? distance(self.position, walker.place) : kInfinity;
            velocity.set(lane, velocityBy(context_.steering, {inputOf(walker, self), touches_[lane].limits(),
                                                              stopRange_m, walker.wish.spacingShare, context_.step_s}));
        });
        strides_ = legs_.yieldTo(velocity, group_.heading, wishes_, isStuck_);
    }

    HWY_INLINE void press() {
        presses_ = isStuck_ | (dot(group_.velocity, wishes_.way) < wishes_.speed * context_.constants.pressingShare);
        pressing_ = choose(presses_, wishes_.way, {0.0, 0.0});
        manner_ = chooseWords(isStuck_, mannerOf(Manner::Insistent), mannerOf(Manner::Patient));
    }

    HWY_INLINE void giveWayTo(Words claimants) {
        const Mask isClaimed = ~areEqual(claimants, 0U);
        if (!isClaimed.any()) {
            return;
        }
        Lanes isForStranger = 0.0;
        group_.forEachOf(isClaimed, [&](std::size_t lane, const Walker& walker, const Body& self) {
            if (const std::optional<Retreat> retreat =
                    giveWay(inputOf(walker, self), claimants.each()[lane], touches_[lane], context_.constants)) {
                retreatRank_.set(lane, retreat->rank);
                isForStranger.set(lane, retreat->isForStranger ? 1 : 0);
                pressing_.set(lane, retreat->way);
                strides_.velocity.set(
                    lane, walker.legs.shuffled(self.velocity, retreat->way * context_.constants.retreatSpeed_ms));
            }
        });
        const Words manner =
            chooseWords(isForStranger > 0.0, mannerOf(Manner::MakesWayForStranger), mannerOf(Manner::Insistent));
        manner_ = chooseWords(retreats(), manner, manner_);
        strides_.heading = choose(retreats(), group_.heading, strides_.heading);
        strides_.pace = onlyWhere(~retreats(), strides_.pace);
        strides_.waitTheirTurn = strides_.waitTheirTurn & ~retreats();
    }

    /// Afterwards the strides' velocities are those that were made.
    HWY_INLINE void move(Mask mayBeStopped) {
        const double step_s = context_.step_s;
        const auto east = strides_.velocity.x.each();
        const auto north = strides_.velocity.y.each();
        // Nothing turns a move into a longer one.
        const auto lengths = (length(strides_.velocity) * step_s).each();
        group_.forEach([&](std::size_t lane, Walker& walker, const Body& self) {
            next_[lane]->position = self.position + Vec2{east[lane], north[lane]} * step_s;
            walker.percept.wallFree_m -= lengths[lane];
        });
        const unsigned amongPeople = mayBeStopped.bits();
        group_.forEachOf(mayBeStopped | feelsAWall_, [&](std::size_t lane, const Walker& walker, const Body& self) {
            Touch& touch = touches_[lane];
            const Vec2 velocity{east[lane], north[lane]};
            if ((amongPeople >> lane & 1U) == 0 && touch.allows(velocity * step_s)) {
                return;
            }
            touch.feelPeople(inputOf(walker, self), velocity, step_s, context_.constants);
            const Vec2 allowed = touch.allowed(velocity * step_s);
            next_[lane]->position = self.position + allowed;
            strides_.velocity.set(lane, allowed / step_s);
        });
    }

    HWY_INLINE void writeBodies() {
        const Vec2Lanes way{course_[0], course_[1]};
        const Lanes remaining = course_[2] - dot(strides_.velocity, way) * context_.step_s;
        const Lanes rank = choose(retreats(), retreatRank_, choose(presses_, remaining, kInfinity));
        const Four rest = loadFour(group_.bodies, &Body::pressing);
        storeFour(next_, &Body::velocity, {strides_.velocity.x, strides_.velocity.y, group_.radius, remaining});
        storeFour(next_, &Body::heading, {strides_.heading.x, strides_.heading.y, way.x, way.y});
        storeFour(next_, &Body::rank, {rank, group_.stream.asLanes(), group_.cohort.asLanes(), manner_.asLanes()});
        storeFour(next_, &Body::pressing, {pressing_.x, pressing_.y, rest[2], rest[3]});
        storeFour(group_.walkers, &Walker::course, {way.x, way.y, remaining, strides_.pace});
    }

    HWY_INLINE void countDelay() {
        const Lanes step = context_.step_s;
        const auto& [wasStuck, wasWedged, wasLost, ease] = delay_;
        const Lanes share =
            choose(wishes_.speed > 0.0, dot(strides_.velocity, {course_[0], course_[1]}) / wishes_.speed, 1.0);
        const Lanes rise = choose(strides_.waitTheirTurn, kImpatience - positivePart(share) * 2.0,
                                  choose(share < kStuckShare, 1.0, share * -2.0));
        const Lanes stuck = clamped(wasStuck + rise * step, 0.0, kMostStuck_s);
        const Lanes loss = choose(share < kJammedShare, 1.0 - positivePart(share), share * -4.0);
        storeFour(group_.walkers, &Walker::delay,
                  {stuck, onlyWhere(stuck >= kStuckAfter_s, wasWedged + step), positivePart(wasLost + loss * step),
                   ease + (share - ease) * (context_.step_s / kEaseMemory_s)});
    }

    HWY_INLINE void countLap() {
        const auto [path, rootSpeed, lastSpeed, siteFree] = loadFour(group_.walkers, &Walker::lap);
        const Lanes speed = length(strides_.velocity);
        const Lanes step = context_.step_s;
        storeFour(group_.walkers, &Walker::lap,
                  {path + speed * step, rootSpeed + onlyWhere(speed > context_.movingSpeed_ms, sqrt(speed) * step),
                   speed, siteFree - speed * step});
    }

    const Group& group_;
    const StepContext& context_;
    Touches& touches_;
    Rows<Body> next_;
    Wishes wishes_;
    LegLanes legs_;
    Four course_;
    Four delay_;
    Mask isStuck_;
    WallFeels walls_{{0.0, 0.0}, noLanes()};
    Mask feelsAWall_;
    Strides strides_;
    Mask presses_;
    Vec2Lanes pressing_;
    Words manner_;
    Lanes retreatRank_ = -kInfinity;
};

void stepInLanes(const Turn& turn, IdSpan<Slot, Walker> walkers, const StepContext& context, IdSpan<Slot, Body> next,
                 Touches& touches) {
    const Scout scout(turn, walkers, context);
    for (std::size_t first = 0; first < turn.slots.size(); first += kLanes) {
        const Group group(turn, first, walkers, context.bodies);
        // A few lines at a time, or the processor would stall for want of room to track them.
        const auto fetchPart = [&](std::size_t part) {
            for (std::size_t lane = part; scout.canGoAhead() && lane < group.slots.size(); lane += Step::kParts) {
                scout.forSteps(first + lane, next);
            }
        };
        Step(group, context, next, touches).take(fetchPart);
    }
}

} // namespace
} // namespace clearway::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace clearway {

HWY_EXPORT(stepInLanes);

void stepOn(const Turn& turn, IdSpan<Slot, Walker> walkers, const StepContext& context, IdSpan<Slot, Body> next,
            Touches& touches) {
    HWY_DYNAMIC_DISPATCH(stepInLanes)(turn, walkers, context, next, touches);
}

} // namespace clearway
#endif
