#include "core/crowd/abreast.h"

namespace clearway {
namespace {

// All these are assumed.
/// Somebody is beside one between these distances to the side, and within the last along the way.
constexpr double kLeastAside_m = 0.25;
constexpr double kMostAside_m = 1.8;
constexpr double kMostAhead_m = 1.2;
/// The fewest beside one who make a crowd.
constexpr std::size_t kLeastCrowd = 2;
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
    std::size_t beside = 0;

    Leeway(const Body& self, const Neighbours& seen, Vec2 route) {
        const Vec2Lanes way = self.way;
        for (const NeighbourLanes& others : seen) {
            const Lanes aside = cross(way, others.offset);
            const Mask isNear = (abs(aside) > kLeastAside_m) & (abs(aside) < kMostAside_m) &
                                (abs(dot(way, others.offset)) < kMostAhead_m) & (others.remaining < kInfinity);
            if (isNear.bits() == 0) {
                continue;
            }
            const Vec2Lanes theirWay = others.way();
            const Mask isBeside = isNear & (dot(way, theirWay) > kSameWayCosine);
            beside += kSetLanes[isBeside.bits()].count;
            const Lanes parting = (aside - choose(aside > 0.0, Lanes(kSpacing_m), -kSpacing_m)) * kParting;
            const Vec2Lanes bound{theirWay.x - theirWay.y * parting, theirWay.y + theirWay.x * parting};
            const Lanes turn = cross(route, bound) / max(dot(route, bound), 1e-3);
            leftmost = std::min(leftmost, least(choose(isBeside & (aside > 0.0), turn, kInfinity)));
            rightmost = std::max(rightmost, -least(choose(isBeside & (aside < 0.0), 0.0 - turn, kInfinity)));
        }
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

void keepAbreast(const Body& self, const Neighbours& seen, Walker& walker, const StepContext& context) {
    RouteFollower& follower = walker.follower;
    Guidance& guidance = walker.guidance;
    follower.narrowLane(kNarrowing * walker.pace_ms * context.lookInterval_s);
    if (walker.percept.seen.count < kLeastCrowd) {
        return;
    }
    const Leeway leeway(self, seen, guidance.way);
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
