#include "core/crowd/giving_way.h"

namespace clearway {
namespace {

/// Within a stream people queue, and give way only when they are wedged together.
constexpr double kWedgedGap_m = 0.03;

/// Ranks are metres of route. A claim fades as it is passed on, so none can circle for ever.
constexpr double kRankStep = 0.01;

} // namespace

bool obstructs(const Body& other, const Body& presser, const WalkingConstants& constants) {
    const Vec2 offset = other.position - presser.position;
    const double width = other.radius_m + presser.radius_m;
    const bool isQueueing = other.stream == presser.stream && presser.rank == presser.remaining_m;
    const double reach = width + (isQueueing ? kWedgedGap_m : constants.pressingGap_m);
    return (presser.isInsistent || other.stream != presser.stream) && dot(offset, presser.pressing) > 0 &&
           std::abs(cross(presser.pressing, offset)) < width && squaredLength(offset) < reach * reach;
}

std::optional<Retreat> giveWay(const Situation& situation, const WalkingConstants& constants) {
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
    const Vec2 away = unit(self.position - claimant->position);
    const Vec2 aside = leftOf(claimant->pressing) * std::copysign(1.0, cross(claimant->pressing, away));
    return Retreat{unit(away + aside), claimant->rank + kRankStep};
}

} // namespace clearway
