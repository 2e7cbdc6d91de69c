#include "core/crowd/giving_way.h"

namespace clearway {
namespace {

/// Within a stream people queue, and give way only when they are wedged together.
constexpr double kWedgedGap_m = 0.03;
/// Even somebody a little behind can wedge a body that slides past another.
constexpr double kWedgingCosine = -0.4;

/// Ranks are metres of route. A claim fades as it is passed on, so none can circle for ever.
constexpr double kRankStep = 0.01;

constexpr double kTrialStep_m = 0.03;
/// A retreat must open the gap by this share of its length.
constexpr double kLeastOpening = 0.3;
/// Within this sine of a claimant's line, either side will do.
constexpr double kInLineSine = 0.3;

bool queuesWith(const Body& other, const Body& presser) {
    return (other.stream == presser.stream || goTogether(other, presser)) &&
           presser.manner != Manner::MakesWayForStranger;
}

/// Whether two people queue together on different routes, so that their ranks cannot be compared.
bool queuesByPlace(const Body& other, const Body& presser) {
    return other.stream != presser.stream && queuesWith(other, presser);
}

bool hasRightOfWay(const Body& presser, const Body& other) {
    return queuesByPlace(other, presser) ? goesBefore(presser, other) : presser.rank < other.remaining_m;
}

/// Back and aside where the walls allow it, and else whichever way along them opens the gap most.
Vec2 wayOutOfTheWay(const Body& self, const Body& claimant, const Touch& walls) {
    const Vec2 away = unit(self.position - claimant.position);
    Vec2 aside = leftOf(claimant.pressing) * std::copysign(1.0, cross(claimant.pressing, away));
    // Or a bystander with a wall on that side would be driven along it.
    if (self.stream == kNoGroup && dot(aside, away) < kInLineSine &&
        dot(walls.allowed(aside * kTrialStep_m), aside) < kTrialStep_m / 2) {
        aside = -aside;
    }
    Vec2 best = claimant.pressing;
    double widest = 0;
    for (const Vec2 wish : {away + aside, away, Vec2(claimant.pressing), away - aside}) {
        const Vec2 way = unit(walls.allowed(unit(wish) * kTrialStep_m));
        if (widest < kLeastOpening && dot(way, away) > widest) {
            widest = dot(way, away);
            best = way;
        }
    }
    return best;
}

/// In a queue, the best way out of somebody's way is on past them, if that is free.
std::optional<Vec2> wayOnPast(const SteeringInput& now, const Body& claimant, const Touch& walls) {
    const Vec2 away = unit(now.self.position - claimant.position);
    const Vec2 past = leftOf(away) * std::copysign(1.0, cross(away, now.way));
    const Vec2 way = unit(walls.allowed(unit(past + away * kLeastOpening) * kTrialStep_m));
    const bool isFree = std::ranges::none_of(now.percept.felt, [&](Slot slot) {
        const Body& other = now.bodies[slot];
        return distance(other.position, now.self.position + way * kTrialStep_m) < other.radius_m + now.self.radius_m;
    });
    return isFree && dot(way, away) > 0 ? std::optional(way) : std::nullopt;
}

} // namespace

double widestClaimedGap(const WalkingConstants& constants) {
    return std::max(kWedgedGap_m, constants.pressingGap_m);
}

bool obstructs(const Body& other, const Body& presser, const WalkingConstants& constants) {
    const Vec2 offset = other.position - presser.position;
    const double width = other.radius_m + presser.radius_m;
    if (queuesWith(other, presser)) {
        return presser.manner != Manner::Patient && dot(offset, presser.pressing) > kWedgingCosine * width &&
               length(offset) < width + kWedgedGap_m;
    }
    return dot(offset, presser.pressing) > 0 && std::abs(cross(presser.pressing, offset)) < width &&
           length(offset) < width + constants.pressingGap_m;
}

std::optional<Retreat> giveWay(const SteeringInput& now, std::uint32_t claimants, const Touch& walls,
                               const WalkingConstants& constants) {
    const Body& self = now.self;
    const Body* claimant = nullptr;
    now.percept.felt.forEachOf(claimants, [&](Slot slot) {
        const Body& other = now.bodies[slot];
        if (other.rank < (claimant != nullptr ? claimant->rank : kInfinity) && hasRightOfWay(other, self) &&
            obstructs(self, other, constants)) {
            claimant = &other;
        }
    });
    if (claimant == nullptr) {
        return std::nullopt;
    }
    const bool isQueueing = queuesWith(self, *claimant);
    const std::optional<Vec2> past = isQueueing ? wayOnPast(now, *claimant, walls) : std::nullopt;
    const double rank = queuesByPlace(self, *claimant) ? self.remaining_m : claimant->rank + kRankStep;
    return Retreat{past ? *past : wayOutOfTheWay(self, *claimant, walls), !isQueueing, rank};
}

} // namespace clearway
