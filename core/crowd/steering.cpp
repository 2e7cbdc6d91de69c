#include "core/crowd/steering.h"

namespace clearway {
namespace {

/// Added to the time before a collision, so that the response stays finite.
constexpr double kLeastWarning_s = 0.5;
constexpr double kLeastClosing_ms = 1e-3;
/// Beyond this many ranges the close-range push is under a quarter of a per cent of its gain.
constexpr double kCloseRanges = 6;

/// Somebody who was seen, as they are at this step.
struct Other {
    const Body* body;
    Vec2 offset;
    double range;
    /// The sum of the two radii.
    double width;
    bool isInStream;

    [[nodiscard]] double gap() const { return range - width; }
};

/// The change of velocity that would turn a predicted collision into a near miss.
Vec2 evasion(const Situation& now, const Other& other, const WalkingConstants& constants) {
    const Vec2 own = now.self.heading * std::max(length(now.self.velocity), now.freeSpeed_ms / 2);
    const Vec2 relative = other.body->velocity - own;
    const double time = -dot(other.offset, relative) / (squaredLength(relative) + 1e-9);
    if (time <= 0 || time >= constants.horizon_s) {
        return {};
    }
    const Vec2 miss = other.offset + relative * time;
    const double lack = other.width + constants.passingRoom_m - length(miss);
    if (lack <= 0) {
        return {};
    }
    // Both of a dead-on pair keep right.
    const Vec2 away = -unit(miss + leftOf(now.way) * 0.01);
    return away * (constants.anticipationGain * lack / (time + kLeastWarning_s) * (1 - time / constants.horizon_s));
}

/// The turn, left positive, that looks for a way past somebody in front.
double overtaking(const Situation& now, const Other& other, const WalkingConstants& constants) {
    const double ahead = dot(other.offset, now.way);
    const double aside = cross(now.way, other.offset);
    const double inLane = 1 - std::abs(aside) / (constants.overtakingLane * other.width);
    const double nearness = 1 - other.gap() / (constants.overtakingHorizon_s * now.freeSpeed_ms);
    if (ahead <= 0 || inLane <= 0 || nearness <= 0) {
        return 0;
    }
    return std::copysign(constants.overtakingGain * inLane * nearness, -aside);
}

Vec2 chooseHeading(const Situation& now, std::span<const Other> others, Vec2 wallPush,
                   const WalkingConstants& constants, double& braking_ms) {
    Vec2 push = wallPush;
    Vec2 evading;
    double turn = 0;
    bool facesOncoming = false;
    const double pace = std::min(1.0, length(now.self.velocity) / now.freeSpeed_ms);
    for (const Other& other : others) {
        if (other.isInStream) {
            turn += overtaking(now, other, constants) * pace;
        } else {
            evading += evasion(now, other, constants);
            facesOncoming =
                facesOncoming || (other.range < constants.keepRightRange_m && other.body->stream != kNobody &&
                                  dot(other.body->heading, now.way) < -0.5 &&
                                  cross(now.way, other.offset) < constants.keepRightLane * other.width);
        }
        if (other.gap() < kCloseRanges * constants.closeRange_m && dot(other.offset, now.way) > 0) {
            push -=
                other.offset * (constants.closeGain * std::exp(-other.gap() / constants.closeRange_m) / other.range);
        }
    }
    if (facesOncoming) {
        turn -= constants.keepRightGain * (1 - pace);
    }
    braking_ms = std::max(0.0, -dot(evading, now.way));
    // Pushes only turn a person. To be turned back is a matter for giving way.
    const double aside = turn + cross(now.way, push + evading / now.freeSpeed_ms);
    return unit(now.way + leftOf(now.way) * std::clamp(aside, -constants.sharpestSwerve, constants.sharpestSwerve));
}

/// How much somebody in front makes a person hang back, from 0 to 1.
double crowdingBy(const Other& other, Vec2 heading, const Situation& now, const WalkingConstants& constants) {
    const double leading = dot(other.body->velocity, heading);
    const double foreseenGap = other.gap() + std::max(0.0, leading - length(now.self.velocity)) * constants.foresight_s;
    const double nearness = std::max(0.0, 1 - foreseenGap / constants.crowdingRange_m);
    const double relief = constants.crowdingRelief * std::clamp(leading / now.freeSpeed_ms, 0.0, 1.0);
    return nearness * (1 - relief) * dot(other.offset, heading) / other.range;
}

/// The speed that the headway to somebody in front allows.
double speedBehind(const Other& other, Vec2 heading, const Situation& now, const WalkingConstants& constants) {
    const double leading = dot(other.body->velocity, heading);
    const double inFile =
        constants.leaderShare * std::max(0.0, leading) + (other.gap() - constants.standingGap_m) / constants.timeGap_s;
    if (inFile >= now.freeSpeed_ms) {
        return now.freeSpeed_ms;
    }
    double aside = cross(heading, other.offset);
    if (!other.isInStream) { // they count where they will be when they are reached
        const double closing = std::max(kLeastClosing_ms, now.freeSpeed_ms - leading);
        aside += cross(heading, other.body->velocity) * std::min(1.0, dot(other.offset, heading) / closing);
    }
    const double inLane = std::max(0.0, 1 - std::abs(aside) / (constants.laneEdge * other.width));
    return now.freeSpeed_ms + (std::max(0.0, inFile) - now.freeSpeed_ms) * inLane;
}

double speedAlong(Vec2 heading, const Situation& now, std::span<const Other> others,
                  const WalkingConstants& constants) {
    double speed = now.freeSpeed_ms;
    double crowding = 0;
    for (const Other& other : others) {
        if (dot(other.offset, heading) <= 0) {
            continue;
        }
        // Without this order, two people who converge on a door would each wait for the other.
        const bool goesFirst = other.body->remaining_m <= now.self.remaining_m;
        crowding += goesFirst ? crowdingBy(other, heading, now, constants) : 0;
        if (goesFirst || !other.isInStream) {
            speed = std::min(speed, speedBehind(other, heading, now, constants));
        }
    }
    return crowding > 0 ? std::min(speed, now.freeSpeed_ms * std::exp(-constants.crowdingGain * crowding * crowding))
                        : speed;
}

} // namespace

Intent steer(const Situation& situation, Vec2 wallPush, const WalkingConstants& constants) {
    const Body& self = situation.self;
    // Beyond this gap somebody of one's own stream has no effect.
    const double heeded =
        std::max({constants.crowdingRange_m, kCloseRanges * constants.closeRange_m,
                  constants.standingGap_m +
                      situation.freeSpeed_ms * std::max(constants.timeGap_s, constants.overtakingHorizon_s)});
    std::array<Other, decltype(Percept::seen)::kCapacity> all; // NOLINT(*-member-init): filled up to `count`
    std::size_t count = 0;
    for (const std::uint32_t person : situation.percept.seen) {
        const Body& body = situation.bodies[person];
        const Vec2 offset = body.position - self.position;
        const double width = self.radius_m + body.radius_m;
        const bool isInStream = body.stream == self.stream && body.stream != kNobody;
        if (!isInStream || squaredLength(offset) < (heeded + width) * (heeded + width)) {
            all[count++] = {&body, offset, length(offset), width, isInStream};
        }
    }
    const std::span<const Other> others(all.data(), count);
    double braking = 0;
    const Vec2 heading = chooseHeading(situation, others, wallPush, constants, braking);
    const double cautious = std::max(situation.freeSpeed_ms - braking, situation.freeSpeed_ms / 4);
    return {heading, std::min(cautious, speedAlong(heading, situation, others, constants))};
}

} // namespace clearway
