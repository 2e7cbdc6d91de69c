#include "core/crowd/flocking.h"

namespace clearway {
namespace {

// Reynolds' three rules, weak enough that the route always wins.
constexpr double kCompanyRange_m = 1.5;
constexpr double kCatchingUp_perM = 0.04;
constexpr double kCohesion_perM = 0.02;
constexpr double kPaceAlignment = 0.5;
constexpr double kHeadingAlignment = 0.1;
constexpr double kSeparationRange_m = 0.8;
constexpr double kSeparation = 0.1;
constexpr double kLargestTurn = 0.1;
constexpr double kSlowestShare = 0.85;
constexpr double kFastestShare = 1.1;

} // namespace

Intent flock(const Situation& situation) {
    const Body& self = situation.self;
    const Vec2 way = situation.way;
    Vec2 centre;
    Vec2 velocity;
    double separation = 0;
    int mates = 0;
    for (const std::uint32_t person : situation.percept.seen) {
        const Body& other = situation.bodies[person];
        if (self.cohort == kNobody || other.cohort != self.cohort || other.stream != self.stream ||
            dot(other.heading, way) < 0.5) {
            continue;
        }
        const Vec2 offset = other.position - self.position;
        centre += offset;
        velocity += other.velocity;
        separation -= std::max(0.0, 1 - length(offset) / kSeparationRange_m) * cross(way, unit(offset));
        ++mates;
    }
    if (mates == 0) {
        return {way, situation.freeSpeed_ms};
    }
    centre = centre / mates;
    velocity = velocity / (mates * situation.freeSpeed_ms);
    const double turn =
        kCohesion_perM * cross(way, centre) + kHeadingAlignment * cross(way, velocity) + kSeparation * separation;
    const double pace =
        1 + kPaceAlignment * (dot(velocity, way) - 1) + kCatchingUp_perM * (dot(centre, way) - kCompanyRange_m);
    return {unit(way + leftOf(way) * std::clamp(turn, -kLargestTurn, kLargestTurn)),
            situation.freeSpeed_ms * std::clamp(pace, kSlowestShare, kFastestShare)};
}

} // namespace clearway
