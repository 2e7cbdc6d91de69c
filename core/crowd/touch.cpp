#include "core/crowd/touch.h"

namespace clearway {
namespace {

constexpr double kRounding_m = 1e-9;
constexpr double kFloatRounding_m = 1e-4;

} // namespace

float Touch::feelWalls(const Body& self, const Walls& walls, std::span<const std::uint32_t> near, double reach_m,
                       const WalkingConstants& constants) {
    double nearest_m2 = reach_m * reach_m;
    // The squared ranges of the nearest on the left and on the right.
    std::array beside{kInfinity, kInfinity};
    for (const std::uint32_t number : near) {
        const Vec2 offset = walls[number].line.nearestTo(self.position) - self.position;
        const double squared = squaredLength(offset);
        nearest_m2 = std::min(nearest_m2, squared);
        if (const double aside = cross(self.heading, offset); 2 * aside * aside > squared) {
            beside[aside > 0 ? 0 : 1] = std::min(beside[aside > 0 ? 0 : 1], squared);
        }
        if (squared < reach_m * reach_m) {
            addWall(offset, self.radius_m, constants);
        }
    }
    walls_.isHemmedIn =
        !limits_.empty() && std::sqrt(beside[0]) + std::sqrt(beside[1]) < (1 + kHemmingRadii) * self.radius_m;
    return static_cast<float>(std::sqrt(nearest_m2) - kFloatRounding_m);
}

void Touch::addWall(Vec2 offset, double radius_m, const WalkingConstants& constants) {
    const double gap = length(offset) - radius_m;
    const Vec2 toward = unit(offset);
    // The two walls of a corner are felt at one point, and push once.
    if (std::ranges::none_of(limits_,
                             [&](const Limit& known) { return known.toward == toward && known.room <= gap; })) {
        limits_.push_back({toward, std::max(0.0, gap)});
        walls_.push -= toward * std::max(0.0, 1 - gap / constants.wallRange_m);
    }
}

/// The gap goes mostly to whichever of the two was closing it. Both reckon that from the last step, and so agree.
void Touch::feelPeople(const SteeringInput& now, Vec2 velocity, double step_s, const WalkingConstants& constants) {
    if (now.percept.felt.count == 0) {
        return;
    }
    const Body& self = now.self;
    const double furthest_m = length(velocity) * std::max(step_s / kLeastShare, constants.touchdown_s);
    const auto isInReach = [&](Slot slot) {
        const double reach = now.bodies[slot].radius_m + self.radius_m + furthest_m;
        return squaredLength(now.bodies[slot].position - self.position) < reach * reach;
    };
    now.percept.felt.forEachWho(isInReach, [&](Slot slot) {
        const Body& other = now.bodies[slot];
        const Vec2 offset = other.position - self.position;
        const double range = length(offset);
        const Vec2 toward = offset / range;
        const double lead = dot(self.velocity + other.velocity, toward) * kShareForSpeed_sm;
        const double share = std::clamp(0.5 + lead, kLeastShare, 1 - kLeastShare);
        const double gap = std::max(0.0, range - other.radius_m - self.radius_m);
        const double gentle_ms = gap / constants.touchdown_s + std::max(0.0, dot(other.velocity, toward));
        limits_.push_back({toward, std::min(gap * share, gentle_ms * step_s)});
    });
}

bool Touch::allows(Vec2 move) const {
    return std::ranges::all_of(limits_, [&](const Limit& limit) { return dot(move, limit.toward) <= limit.room; });
}

/// The nearest move that keeps every limit, found one limit at a time. To stand still always does.
Vec2 Touch::allowed(Vec2 move) const {
    Vec2 best = move;
    for (auto limit = limits_.begin(); limit != limits_.end(); ++limit) {
        if (dot(best, limit->toward) <= limit->room + kRounding_m) {
            continue;
        }
        const Vec2 foot = limit->toward * limit->room;
        const Vec2 along = leftOf(limit->toward);
        double least = -kInfinity;
        double most = kInfinity;
        for (auto earlier = limits_.begin(); earlier != limit; ++earlier) {
            const double rate = dot(along, earlier->toward);
            const double room = earlier->room - dot(foot, earlier->toward);
            if (rate > kRounding_m) {
                most = std::min(most, room / rate);
            } else if (rate < -kRounding_m) {
                least = std::max(least, room / rate);
            }
        }
        if (least > most) {
            return {};
        }
        best = foot + along * std::clamp(dot(move, along), least, most);
    }
    return best;
}

} // namespace clearway
