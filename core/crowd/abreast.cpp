#include "core/crowd/abreast.h"

namespace clearway {
namespace {

// All these are assumed.
/// Somebody is beside one between these distances to the side, and within the last along the way.
constexpr double kLeastAside_m = 0.25;
constexpr double kMostAside_m = 1.8;
constexpr double kMostAhead_m = 1.2;
/// The fewest beside one who make a crowd.
constexpr int kLeastCrowd = 2;
/// People part or close in by this tangent for each metre that they are from this spacing.
constexpr double kSpacing_m = 0.45;
constexpr double kParting = 0.15;
/// Those whose way differs by more than this cosine are not of one's stream.
constexpr double kSameWayCosine = 0.8;
/// Nobody strays further than this tangent from their route's way, or bothers with less than the next.
constexpr double kMostStraying = 2.5;
constexpr double kLeastStraying = 0.02;
/// How much of their lane people give up for each metre that they walk.
constexpr double kNarrowing = 1.5;

/// The turns from the route's way that cut in on nobody, as tangents with left positive.
struct Leeway {
    double leftmost = kInfinity;
    double rightmost = -kInfinity;
    int beside = 0;

    void allowFor(const Body& other, const Body& self, Vec2 route) {
        const Vec2 offset = other.position - self.position;
        const double aside = cross(self.way, offset);
        if (std::abs(aside) < kLeastAside_m || std::abs(aside) > kMostAside_m ||
            std::abs(dot(self.way, offset)) > kMostAhead_m || dot(self.way, other.way) < kSameWayCosine ||
            other.remaining_m == kInfinity) {
            return;
        }
        ++beside;
        const Vec2 bound = other.way + leftOf(other.way) * (kParting * (aside - std::copysign(kSpacing_m, aside)));
        const double turn = cross(route, bound) / std::max(dot(route, bound), 1e-3);
        leftmost = aside > 0 ? std::min(leftmost, turn) : leftmost;
        rightmost = aside < 0 ? std::max(rightmost, turn) : rightmost;
    }

    /// Round a corner, those on the outside make all the room.
    [[nodiscard]] double leastTurn(std::optional<Hand> corner) const {
        if (corner) {
            return corner == Hand::Left ? std::min(0.0, leftmost) : std::max(0.0, rightmost);
        }
        return rightmost < leftmost ? std::clamp(0.0, rightmost, leftmost) : (rightmost + leftmost) / 2;
    }
};

} // namespace

void keepAbreast(const Body& self, Walker& walker, const StepContext& context) {
    RouteFollower& follower = walker.follower;
    Guidance& guidance = walker.guidance;
    follower.narrowLane(kNarrowing * walker.pace_ms * context.lookInterval_s);
    Leeway leeway;
    for (const Slot slot : walker.percept.seen) {
        leeway.allowFor(context.bodies[slot], self, guidance.way);
    }
    if (leeway.beside < kLeastCrowd) {
        return;
    }
    const double wanted = std::clamp(leeway.leastTurn(follower.hand(self.position)), -kMostStraying, kMostStraying);
    for (const double turn : {wanted, wanted / 2}) {
        const Vec2 way = unit(guidance.way + leftOf(guidance.way) * turn);
        if (std::abs(turn) >= kLeastStraying && follower.hasRoomFor(way, self.position, guidance.goal)) {
            follower.keepLane(self.position, way);
            guidance.way = way;
            guidance.holdsFor_m = 0;
            return;
        }
    }
}

} // namespace clearway
