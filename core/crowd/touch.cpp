#include "core/crowd/touch.h"

namespace clearway {
namespace {

constexpr double kRounding_m = 1e-9;

} // namespace

void Touch::feelWalls(const Body& self, const Walls& walls, double reach_m, const WalkingConstants& constants) {
    limits_.clear();
    wallPush_ = {};
    const double reach = self.radius_m + std::max(reach_m, constants.wallRange_m);
    walls.forEachWithinTouch(self.position, [&](const Wall& wall) {
        const Vec2 offset = wall.line.nearestTo(self.position) - self.position;
        if (squaredLength(offset) >= reach * reach) {
            return;
        }
        const double gap = length(offset) - self.radius_m;
        const Vec2 toward = unit(offset);
        // The two walls of a corner are felt at one point, and push once.
        if (std::ranges::none_of(limits_,
                                 [&](const Limit& known) { return known.toward == toward && known.room <= gap; })) {
            limits_.push_back({toward, std::max(0.0, gap)});
            wallPush_ -= toward * (constants.wallGain * std::max(0.0, 1 - gap / constants.wallRange_m));
        }
    });
}

void Touch::feelPeople(const Situation& situation, double stride_m) {
    for (const std::uint32_t person : situation.percept.felt) {
        const Body& other = situation.bodies[person];
        const Vec2 offset = other.position - situation.self.position;
        const double width = other.radius_m + situation.self.radius_m;
        if (const double reach = width + 2 * stride_m; squaredLength(offset) < reach * reach) {
            limits_.push_back({unit(offset), std::max(0.0, length(offset) - width) / 2});
        }
    }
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
