#include "core/crowd/steering/flocking.h"

namespace clearway {
namespace {

// Reynolds' three rules, weak enough that the route always wins.
constexpr double kFlockSpacing_m = 1.5;
constexpr double kCatchingUpPerMetre = 0.04;
constexpr double kCohesionPerMetre = 0.02;
constexpr double kPaceAlignment = 0.5;
constexpr double kHeadingAlignment = 0.1;
constexpr double kSeparationRange_m = 0.8;
constexpr double kSeparation = 0.1;
constexpr double kLargestTurn = 0.1;
constexpr double kSlowestShare = 0.85;
constexpr double kFastestShare = 1.1;

} // namespace

Intent flock(const SteeringInput& now, const Neighbours& seen) {
    const Body& self = now.self;
    const Vec2 way = now.way;
    if (self.cohort == kNoGroup) {
        return {way, now.freeSpeed_ms};
    }
    Lanes turns = 0.0;
    Lanes paces = 0.0;
    Lanes separation = 0.0;
    Lanes count = 0.0;
    for (const NeighbourLanes& others : seen) {
        const auto isOwn = [&](const Body& other) {
            return allOf(other.cohort == self.cohort, other.stream == self.stream);
        };
        const Mask isOther = others.who(isOwn) & (others.range > 0.0);
        if (isOther.bits() == 0) {
            continue;
        }
        const Mask isMate = isOther & (dot(others.heading(), way) > 0.5);
        const Vec2Lanes velocity = others.velocity * (1 / now.freeSpeed_ms);
        const Lanes aside = cross(way, others.offset);
        turns += onlyWhere(isMate, aside * kCohesionPerMetre + cross(way, velocity) * kHeadingAlignment);
        paces += onlyWhere(isMate, (dot(velocity, way) - 1.0) * kPaceAlignment +
                                       (dot(others.offset, way) - kFlockSpacing_m) * kCatchingUpPerMetre);
        separation += onlyWhere(isMate, positivePart(1.0 / others.range - 1 / kSeparationRange_m) * aside);
        count += onlyWhere(isMate, Lanes(1.0));
    }
    const double mates = sum(count);
    if (mates == 0) {
        return {way, now.freeSpeed_ms};
    }
    const double turn = sum(turns) / mates - kSeparation * sum(separation);
    const double pace = 1 + sum(paces) / mates;
    return {unit(way + leftOf(way) * std::clamp(turn, -kLargestTurn, kLargestTurn)),
            now.freeSpeed_ms * std::clamp(pace, kSlowestShare, kFastestShare)};
}

} // namespace clearway
