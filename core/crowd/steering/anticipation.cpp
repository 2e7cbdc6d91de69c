#include "core/crowd/steering/anticipation.h"

#include "core/crowd/steering/flocking.h"

#include <bit>

namespace clearway {
namespace {

/// Added to the time before a collision, so that the response stays finite.
constexpr double kLeastWarning_s = 0.5;
constexpr double kLeastGaining_ms = 1e-3;
/// Both of a dead-on pair keep right.
constexpr double kRightHandBias_m = 0.01;
/// How much a gap or a predicted miss may shrink between two looks.
constexpr double kHeedingMargin_m = 0.3;

/// When and where others will pass closest, if all go on as they do.
struct Passing {
    Lanes time;
    Vec2Lanes miss;

    Passing(const NeighbourLanes& others, const Vec2Lanes& ownVelocity) {
        const Vec2Lanes relative = others.velocity - ownVelocity;
        time = (0.0 - dot(others.offset, relative)) / (squaredLength(relative) + 1e-9);
        miss = others.offset + relative * time;
    }
};

/// Somebody who is held up still expects to walk on.
Vec2 expectedVelocity(const SteeringInput& now, double speed_ms) {
    return now.self.heading * std::max(speed_ms, now.freeSpeed_ms / 2);
}

/// A person's constants, which hold until the next call. They are copied only where spacing has changed.
const WalkingConstants& constantsOf(const Walker& walker, const StepContext& context) {
    thread_local WalkingConstants own;
    const double share = context.influenceOn(walker).spacingShare;
    if (share == 1 && walker.heeded.closeness == 0) {
        return context.constants;
    }
    own = closedUp(withSpacing(context.constants, share), walker.heeded.closeness);
    return own;
}

void heedSqueezes(Vec2 position, const Squeezes& squeezes, const WalkingConstants& constants, Heeded& heeded) {
    squeezes.forEachNear(position, [&](const Segment& gap) {
        const double width_m = distance(gap.from, gap.to);
        const double range_m = distance(position, gap.at(0.5));
        heeded.closeness = std::max(heeded.closeness, constants.closingUp.strength(width_m, range_m));
        heeded.filing = std::max(heeded.filing, constants.filing.strength(width_m, range_m));
    });
}

/// Close to exp(-x), but it never quite stops a throng.
double shareInThrong(double x) {
    const double base = 1 + x / 8;
    const double fourth = (base * base) * (base * base);
    return 1 / (fourth * fourth);
}

/// Weighs the people whom one person heeds at one step.
class Avoidance {
public:
    Avoidance(const SteeringInput& now, const Heeded& heeded, const WalkingConstants& constants)
        : now_(now), constants_(constants), neighbours_(now.self, heeded.people, now.bodies),
          strangers_(heeded.strangers), leaders_(heeded.leaders), filing_(heeded.filing), way_(now.way),
          speed_(length(now.self.velocity)), perFreeSpeed_(1 / now.freeSpeed_ms) {}

    [[nodiscard]] Intent intent(const WallFeel& walls) const {
        const double pace = std::min(1.0, speed_ * perFreeSpeed_);
        Lanes turn = 0.0;
        Lanes braking = 0.0;
        bool facesOncoming = false;
        std::ptrdiff_t strangers = strangers_;
        for (const NeighbourLanes& others : neighbours_) {
            const Mask isStranger = firstLanes(strangers);
            turn += shyness(others) + choose(isStranger, 0.0, overtaking(others) * pace);
            if (strangers > 0) {
                const Vec2Lanes evading = evasion(others, isStranger);
                turn += cross(way_, evading) * perFreeSpeed_;
                braking = braking - dot(way_, evading);
                facesOncoming = facesOncoming || (isStranger & areOncoming(others)).bits() != 0;
            }
            strangers -= kLanes;
        }
        const double keepingRight = facesOncoming ? constants_.keepRightGain * (1 - pace) : 0;
        const Vec2 heading = swerved(now_.way, sum(turn) - keepingRight, walls, constants_);
        const double cautious = std::max(now_.freeSpeed_ms - sum(braking), now_.freeSpeed_ms / 4);
        Intent intent = intentAlong(heading, walls.isHemmedIn);
        intent.speed_ms = std::min(cautious, intent.speed_ms);
        return intent;
    }

    /// Pushes only turn a person. To be turned back is a matter for giving way.
    static Vec2 swerved(Vec2 way, double turn, const WallFeel& walls, const WalkingConstants& constants) {
        const double tangent = std::clamp(turn + constants.wallGain * cross(way, walls.push), -constants.sharpestSwerve,
                                          constants.sharpestSwerve);
        return (way + leftOf(way) * tangent) / std::sqrt(1 + tangent * tangent);
    }

private:
    /// The change of velocity that would turn a predicted collision into a near miss.
    [[nodiscard]] Vec2Lanes evasion(const NeighbourLanes& others, Mask isStranger) const {
        const Passing passing(others, expectedVelocity(now_, speed_));
        const Vec2Lanes miss = passing.miss + leftOf(now_.way) * kRightHandBias_m;
        const Lanes missedBy = sqrt(squaredLength(miss)) + 1e-6;
        const Lanes lack = positivePart(others.width * constants_.passingRoom - missedBy);
        const Lanes urgency = positivePart(1.0 - passing.time * (1 / constants_.horizon_s));
        return miss * onlyWhere(isStranger & (passing.time > 0.0), lack * urgency * -constants_.anticipationGain /
                                                                       ((passing.time + kLeastWarning_s) * missedBy));
    }

    /// The turn, left positive, away from those who are close in front.
    [[nodiscard]] Lanes shyness(const NeighbourLanes& others) const {
        const Lanes push = decay(others.gap() * (1 / constants_.closeRange_m)) * constants_.closeGain;
        const Vec2Lanes toward = others.offset * (1.0 / (others.range + 1e-6));
        return cross(toward, way_) * push * saturated(0.5 + dot(toward, way_) * (0.5 / constants_.closeCosine));
    }

    /// The turn that looks for a way past somebody in front.
    [[nodiscard]] Lanes overtaking(const NeighbourLanes& others) const {
        const Lanes aside = cross(way_, others.offset);
        const Lanes inLane = positivePart(1.0 - abs(aside) / (others.width * constants_.overtakingLane));
        const Lanes nearness = positivePart(1.0 - others.gap() * (perFreeSpeed_ / constants_.overtakingHorizon_s));
        const Lanes gain = choose(aside < 0.0, Lanes(constants_.overtakingGain), -constants_.overtakingGain);
        return onlyWhere(dot(others.offset, way_) > 0.0, gain * inLane * nearness);
    }

    [[nodiscard]] Mask areOncoming(const NeighbourLanes& others) const {
        return (others.range < constants_.keepRightRange_m) & (others.remaining < kInfinity) &
               (dot(others.heading(), way_) < -0.5) &
               (cross(way_, others.offset) < others.width * constants_.keepRightLane);
    }

    [[nodiscard]] Intent intentAlong(Vec2 heading, bool isHemmedIn) const {
        Lanes loss = 0.0;
        Lanes crowding = 0.0;
        std::ptrdiff_t strangers = strangers_;
        for (const NeighbourLanes& others : neighbours_) {
            const Mask isStranger = firstLanes(strangers);
            const Lanes ahead = dot(others.offset, heading);
            const Lanes leading = dot(others.velocity, heading);
            Lanes aside = cross(heading, others.offset);
            if (strangers > 0) { // they count where they will be when they are reached
                const Lanes reached = min(ahead / max(now_.freeSpeed_ms - leading, kLeastGaining_ms), 1.0);
                aside += onlyWhere(isStranger, cross(heading, others.velocity) * reached);
            }
            aside = isHemmedIn ? onlyWhere(abs(aside) > others.width, aside) : aside;
            // Without this order, two people who converge on a door would each wait for the other.
            const Mask isInFront = (ahead > 0.0) & firstLanes(strangers + leaders_);
            const Lanes hangingBack = crowdingBy(others, leading) * ahead / others.range;
            crowding +=
                onlyWhere(isInFront, choose(isStranger & (others.remaining > now_.self.remaining_m), 0.0, hangingBack));
            loss = max(loss, onlyWhere(isInFront, lossBehind(others, aside, leading)));
            if (filing_ > 0) {
                loss =
                    max(loss, onlyWhere(firstLanes(strangers + leaders_), choose(isStranger, 0.0, lossInFile(others))));
            }
            strangers -= kLanes;
        }
        const double total = sum(crowding);
        const double speed = std::min(least(now_.freeSpeed_ms - loss),
                                      now_.freeSpeed_ms * shareInThrong(constants_.crowdingGain * total * total));
        return {heading, speed, strangers_ == 0 && speed < constants_.waitingShare * now_.freeSpeed_ms};
    }

    /// How much somebody straight ahead makes a person hang back, from 0 to 1.
    [[nodiscard]] Lanes crowdingBy(const NeighbourLanes& others, Lanes leading) const {
        const Lanes foreseenGap = others.gap() + positivePart(leading - speed_) * constants_.foresight_s;
        const Lanes nearness = positivePart(1.0 - foreseenGap * (1 / constants_.crowdingRange_m));
        return nearness * (1.0 - saturated(leading * perFreeSpeed_) * constants_.crowdingRelief);
    }

    /// The speed that the headway to somebody in front costs.
    [[nodiscard]] Lanes lossBehind(const NeighbourLanes& others, Lanes aside, Lanes leading) const {
        const Lanes creeping = min(positivePart(others.gap()) * (1 / constants_.creepingTime_s), kEdgingSpeed_ms);
        const Lanes inFile = max(creeping, positivePart(leading) * constants_.leaderShare +
                                               (others.gap() - constants_.standingGap_m) * (1 / constants_.timeGap_s));
        const Lanes fade = (constants_.laneEdge - abs(aside) / others.width) * (1 / constants_.laneFade);
        return (now_.freeSpeed_ms - inFile) * saturated(fade);
    }

    /// The speed that it costs to let somebody go first through a gap.
    [[nodiscard]] Lanes lossInFile(const NeighbourLanes& others) const {
        const Vec2Lanes theirWay = others.way();
        const Lanes lag = choose(others.who([&](const Body& other) { return other.stream == now_.self.stream; }),
                                 now_.self.remaining_m - others.remaining, dot(others.offset, theirWay + way_) * 0.5);
        const Lanes inFile = positivePart(positivePart(dot(others.velocity, theirWay)) * constants_.filingShare +
                                          (lag - others.width * constants_.filingLag) * (1 / constants_.filingTime_s));
        return (now_.freeSpeed_ms - inFile) * filing_;
    }

    const SteeringInput& now_;
    const WalkingConstants& constants_;
    Neighbours neighbours_;
    std::ptrdiff_t strangers_;
    std::ptrdiff_t leaders_;
    double filing_;
    Vec2Lanes way_;
    double speed_;
    double perFreeSpeed_;
};

Heeded heed(const SteeringInput& now, const Neighbours& seen, const WalkingConstants& constants) {
    const Body& self = now.self;
    const double nearGap = kHeedingMargin_m + std::max(constants.crowdingRange_m,
                                                       constants.standingGap_m +
                                                           now.freeSpeed_ms * std::max(constants.timeGap_s,
                                                                                       constants.overtakingHorizon_s));
    const Vec2Lanes velocity = expectedVelocity(now, length(self.velocity));
    unsigned strangers = 0;
    unsigned companions = 0;
    unsigned shift = 0;
    for (const NeighbourLanes& others : seen) {
        const Passing passing(others, velocity);
        const Lanes room = others.width * constants.passingRoom + 2 * kHeedingMargin_m;
        const Mask mayMeet = (passing.time > 0.0) & (passing.time < constants.horizon_s + kLeastWarning_s) &
                             (squaredLength(passing.miss) < room * room);
        const unsigned isNear = (others.gap() < nearGap).bits();
        const unsigned isInRange = (mayMeet | (others.range < constants.keepRightRange_m + kHeedingMargin_m)).bits();
        if ((isNear | isInRange) != 0) {
            const unsigned isStranger = others.bitsOf([&](const Body& other) { return !goTogether(other, self); });
            strangers |= (isStranger & (isNear | isInRange)) << shift;
            companions |= (~isStranger & isNear) << shift;
        }
        shift += kLanes;
    }
    Heeded heeded;
    const auto add = [&](unsigned chosen) {
        for (chosen &= (1U << now.percept.seen.count) - 1; chosen != 0; chosen &= chosen - 1) {
            heeded.people.people[heeded.people.count++] =
                now.percept.seen.people[static_cast<std::size_t>(std::countr_zero(chosen))];
        }
    };
    add(strangers);
    heeded.strangers = heeded.people.count;
    unsigned leaders = 0;
    for (unsigned rest = companions & ((1U << now.percept.seen.count) - 1); rest != 0; rest &= rest - 1) {
        const auto index = static_cast<std::size_t>(std::countr_zero(rest));
        leaders |= static_cast<unsigned>(goesBefore(now.bodies[now.percept.seen.people[index]], self)) << index;
    }
    add(leaders);
    heeded.leaders = heeded.people.count - heeded.strangers;
    add(companions & ~leaders);
    return heeded;
}

} // namespace

void AnticipationSteering::plan(const SteeringInput& now, const Neighbours& seen, Walker& walker,
                                const StepContext& context) {
    if (now.percept.seen.count == 0) {
        walker.heeded = {};
        return;
    }
    walker.wish = flock(now, seen);
    walker.heeded = heed(now, seen, constantsOf(walker, context));
    if (walker.heeded.people.count > 0 && walker.percept.wallFree_m < Squeezes::kReach_m) {
        heedSqueezes(now.self.position, walker.follower.field().passages().squeezes(), context.constants,
                     walker.heeded);
    }
}

Intent AnticipationSteering::steer(const SteeringInput& now, const Touch& touch, const Walker& walker,
                                   const StepContext& context) {
    const WallFeel& walls = touch.walls();
    if (walker.heeded.people.count == 0) {
        return {walls.push == Vec2{} ? now.way : Avoidance::swerved(now.way, 0, walls, context.constants),
                now.freeSpeed_ms};
    }
    return Avoidance(now, walker.heeded, constantsOf(walker, context)).intent(walls);
}

} // namespace clearway
