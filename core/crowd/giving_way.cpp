#include "core/crowd/giving_way.h"

namespace clearway {
namespace {

/// Within a stream people queue, and give way only when they are wedged together.
constexpr double kWedgedGap_m = 0.03;

/// Ranks are metres of route. A claim fades as it is passed on, so none can circle for ever.
constexpr double kRankStep = 0.01;

constexpr double kTrialStep_m = 0.03;
/// A retreat must open the gap by this share of its length.
constexpr double kLeastOpening = 0.3;

/// Back and aside where the walls allow it, and else whichever way along them opens the gap most.
Vec2 wayOutOfTheWay(const Body& self, const Body& claimant, const Touch& walls) {
    const Vec2 away = unit(self.position - claimant.position);
    const Vec2 aside = leftOf(claimant.pressing) * std::copysign(1.0, cross(claimant.pressing, away));
    Vec2 best = claimant.pressing;
    double widest = 0;
    for (const Vec2 wish : {away + aside, away, claimant.pressing, away - aside}) {
        const Vec2 way = unit(walls.allowed(unit(wish) * kTrialStep_m));
        if (widest < kLeastOpening && dot(way, away) > widest) {
            widest = dot(way, away);
            best = way;
        }
    }
    return best;
}

} // namespace

bool obstructs(const Body& other, const Body& presser, const WalkingConstants& constants) {
    const Vec2 offset = other.position - presser.position;
    const double width = other.radius_m + presser.radius_m;
    const bool isQueueing = other.stream == presser.stream && presser.rank == presser.remaining_m;
    const double reach = width + (isQueueing ? kWedgedGap_m : constants.pressingGap_m);
    return (presser.isInsistent || other.stream != presser.stream) && dot(offset, presser.pressing) > 0 &&
           std::abs(cross(presser.pressing, offset)) < width && squaredLength(offset) < reach * reach;
}

std::optional<Retreat> giveWay(const Situation& situation, const Touch& walls, const WalkingConstants& constants) {
    const Body& self = situation.self;
    const Body* claimant = nullptr;
    for (const std::uint32_t person : situation.percept.felt) {
        const Body& other = situation.bodies[person];
        if (other.rank < (claimant != nullptr ? claimant->rank : self.remaining_m) &&
            obstructs(self, other, constants)) {
            claimant = &other;
        }
    }
    if (claimant == nullptr) {
        return std::nullopt;
    }
    return Retreat{wayOutOfTheWay(self, *claimant, walls), claimant->rank + kRankStep};
}

} // namespace clearway
