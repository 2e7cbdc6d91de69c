#pragma once

#include "core/crowd/body.h"
#include "core/geometry/lanes.h"

#include <bit>
#include <span>

namespace clearway {

/// The slots of the nearest few people, with no allocation.
template <std::size_t Capacity>
struct Nearest {

    std::uint32_t count = 0;
    std::array<Slot, Capacity> people{};

    [[nodiscard]] const Slot* begin() const { return people.data(); }
    [[nodiscard]] const Slot* end() const { return people.data() + count; }

    /// Visits those who pass a test. All are tested first, with no branch, so it should be cheap and have none either.
    template <typename Test, typename Visit>
    void forEachWho(const Test& test, const Visit& visit) const {
        std::uint32_t chosen = 0;
        for (std::uint32_t index = 0; index < count; ++index) {
            chosen |= static_cast<std::uint32_t>(test(people[index])) << index;
        }
        for (; chosen != 0; chosen &= chosen - 1) {
            visit(people[static_cast<std::size_t>(std::countr_zero(chosen))]);
        }
    }
};

inline constexpr std::size_t kMostSeen = 12;

/// Up to four neighbours, one in each SIMD lane. A spare lane holds the observer, at no offset.
struct NeighbourLanes {
    std::array<const Body*, kLanes> bodies;
    Vec2Lanes offset;
    Vec2Lanes velocity;
    Lanes range;
    /// The sum of the two radii.
    Lanes width;
    /// The rest of their route.
    Lanes remaining;

    [[nodiscard]] Lanes gap() const { return range - width; }
    [[nodiscard]] Vec2Lanes heading() const {
        return {bodies[0]->heading, bodies[1]->heading, bodies[2]->heading, bodies[3]->heading};
    }

    [[nodiscard]] Vec2Lanes way() const { return {bodies[0]->way, bodies[1]->way, bodies[2]->way, bodies[3]->way}; }

    template <typename Test>
    [[nodiscard]] Mask who(const Test& test) const {
        const auto truth = [&](std::size_t lane) { return static_cast<float>(test(*bodies[lane])); };
        return Lanes(truth(0), truth(1), truth(2), truth(3)) > 0.0;
    }

    template <typename Test>
    [[nodiscard]] unsigned bitsOf(const Test& test) const {
        const auto bit = [&](unsigned lane) { return static_cast<unsigned>(test(*bodies[lane])) << lane; };
        return bit(0) | bit(1) | bit(2) | bit(3);
    }
};

/// The people whom one person has in view, in groups of four.
class Neighbours {
public:
    Neighbours(const Body& self, const Nearest<kMostSeen>& others, Bodies bodies)
        : count_((others.count + kLanes - 1) / kLanes) {
        for (std::size_t index = 0; index < count_; ++index) {
            const auto bodyIn = [&](std::size_t lane) {
                const std::size_t at = index * kLanes + lane;
                return at < others.count ? &bodies[others.people[at]] : &self;
            };
            NeighbourLanes& group = groups_[index];
            group.bodies = {bodyIn(0), bodyIn(1), bodyIn(2), bodyIn(3)};
            const auto gathered = [&](const auto& of) {
                return Vec2Lanes(of(*group.bodies[0]), of(*group.bodies[1]), of(*group.bodies[2]),
                                 of(*group.bodies[3]));
            };
            group.offset = gathered([&](const Body& other) { return other.position - self.position; });
            group.velocity = gathered([](const Body& other) { return other.velocity; });
            const Vec2Lanes sizes = gathered([](const Body& other) { return Vec2{other.radius_m, other.remaining_m}; });
            group.range = sqrt(squaredLength(group.offset));
            group.width = sizes.x + self.radius_m;
            group.remaining = sizes.y;
        }
    }

    [[nodiscard]] const NeighbourLanes* begin() const { return groups_.data(); }
    [[nodiscard]] const NeighbourLanes* end() const { return groups_.data() + count_; }

private:
    std::size_t count_;
    /// Filled only up to `count_`.
    std::array<NeighbourLanes, kMostSeen / kLanes> groups_;
};

} // namespace clearway
