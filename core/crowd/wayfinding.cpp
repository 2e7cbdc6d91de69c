#include "core/crowd/wayfinding.h"

#include <numbers>

namespace clearway {
namespace {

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
/// Nobody strays further than this tangent from their route's way. It is assumed, as is the next.
constexpr double kMostStraying = 2.5;
/// How much of their lane people give up for each metre that they walk.
constexpr double kNarrowing = 1.5;

/// Somebody who has long been stuck tries one side and then the other, so that no balance of pushes can last.
Vec2 jittered(Vec2 way, const Walker& walker) {
    const double wedged_s = walker.delay.wedged_s;
    if (wedged_s < kPatientAttempts * kJitterEvery_s) {
        return way;
    }
    const double attempt = std::floor(wedged_s / kJitterEvery_s);
    const bool mayBackOff = wedged_s >= kBackingOff_s && walker.percept.felt.count < kLeastCrowd;
    const double widest_rad = mayBackOff ? std::numbers::pi : kWidestJitter_rad;
    return rotated(way, direction(widest_rad * std::sin(kJitterStep_rad * (attempt + walker.person.index()))));
}

void takeUp(const Guidance& guidance, Walker& walker) {
    walker.guidance = guidance;
    walker.course.way = guidance.way;
    walker.course.remaining_m = static_cast<float>(guidance.remaining_m);
}

bool mayStray(const Walker& walker, const StepContext& context) {
    return walker.phase == Phase::OnTheWay && !walker.isStuck() && !context.influenceOn(walker).goal;
}

/// Round a corner, those on the outside make all the room.
double leastTurn(const Leeway& leeway, std::optional<Hand> corner) {
    const auto [leftmost, rightmost] = leeway;
    if (corner) {
        return corner == Hand::Left ? std::min(0.0, leftmost) : std::max(0.0, rightmost);
    }
    return rightmost < leftmost ? std::clamp(0.0, rightmost, leftmost) : (rightmost + leftmost) / 2;
}

} // namespace

void findTheWay(const Body& self, Walker& walker, const StepContext& context) {
    if (walker.phase == Phase::Gathering) {
        takeUp({.way = unit(walker.place - self.position, {1, 0}), .remaining_m = kInfinity, .goal = walker.place},
               walker);
        return;
    }
    if (const std::optional<Guidance>& goal = context.influenceOn(walker).goal) {
        takeUp(*goal, walker);
        return;
    }
    const double pace_ms = walker.course.pace_ms;
    const double lost = context.constants.swingingShare - pace_ms / walker.traits.speed_ms;
    if (lost > 0 && walker.heeded.people.count >= kLeastCrowd) {
        walker.follower.swingWider(self.position, lost * context.constants.swinging_ms * context.lookInterval_s);
    }
    Guidance& guidance = walker.guidance;
    guidance.holdsFor_m -= pace_ms * context.lookInterval_s;
    guidance.goalIsNew = false;
    if (guidance.holdsFor_m <= 0 || lost > 0 || walker.delay.lost_s > 0 || walker.percept.sidestep) {
        takeUp(walker.follower.guide(self.position, walker.isStuck()), walker);
    }
    if (walker.takesAnySite && guidance.goalIsNew) {
        walker.site = walker.follower.field().entranceFrom(walker.follower.target()).site;
    }
    if (mayStray(walker, context)) {
        walker.follower.narrowLane(kNarrowing * pace_ms * context.lookInterval_s);
    }
}

void strayWithin(const Leeway& leeway, const Body& self, Walker& walker, const StepContext& context) {
    if (!mayStray(walker, context)) {
        return;
    }
    RouteFollower& follower = walker.follower;
    Guidance& guidance = walker.guidance;
    const double wanted = std::clamp(leastTurn(leeway, follower.hand(self.position)), -kMostStraying, kMostStraying);
    for (const double turn : {wanted, wanted / 2}) {
        const Vec2 way = unit(guidance.way + leftOf(guidance.way) * turn);
        if (std::abs(turn) >= kLeastStraying && follower.hasRoomFor(way, self.position, guidance.goal)) {
            follower.keepLane(self.position, way);
            walker.course.way = guidance.way = way;
            guidance.holdsFor_m = 0;
            return;
        }
    }
}

void formWish(const Body& self, Walker& walker, const StepContext& context) {
    const Guidance& guidance = walker.guidance;
    const Vec2 way =
        walker.percept.sidestep ? unit(*walker.percept.sidestep - self.position, guidance.way) : guidance.way;
    double speed = walker.traits.speed_ms * context.ground->speedShareAt(self.position, way);
    if (walker.phase == Phase::Gathering) {
        speed = std::min(speed * kStrollingShare,
                         kEdgingSpeed_ms + distance(self.position, guidance.goal) / kSlowingDown_s);
    }
    const Influence& influence = context.influenceOn(walker);
    walker.wish = {jittered(way, walker), static_cast<float>(speed * influence.speedShare),
                   static_cast<float>(influence.spacingShare)};
}

} // namespace clearway
