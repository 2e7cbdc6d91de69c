#pragma once

#include "core/crowd/body.h"
#include "core/crowd/lanes.h"

#include <span>

namespace clearway {

/// The slots of the nearest few people, with no allocation.
template <std::size_t Capacity>
struct Nearest {
    static constexpr std::size_t kCapacity = Capacity;

    std::uint32_t count = 0;
    std::array<std::uint32_t, Capacity> people{};

    [[nodiscard]] const std::uint32_t* begin() const { return people.data(); }
    [[nodiscard]] const std::uint32_t* end() const { return people.data() + count; }
};

inline constexpr std::size_t kMostSeen = 12;

/// Up to four people as somebody finds them at one instant. A spare lane holds that somebody, at no offset.
struct Four {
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

    template <typename Test>
    [[nodiscard]] Mask who(const Test& test) const {
        const auto truth = [&](std::size_t lane) { return static_cast<float>(test(*bodies[lane])); };
        return Lanes(truth(0), truth(1), truth(2), truth(3)) > 0.0;
    }
};

/// Those whom somebody has in view, in fours.
class Company {
public:
    Company(const Body& self, const Nearest<kMostSeen>& others, std::span<const Body> bodies)
        : count_((others.count + kLanes - 1) / kLanes) {
        for (std::size_t index = 0; index < count_; ++index) {
            const auto bodyIn = [&](std::size_t lane) {
                const std::size_t at = index * kLanes + lane;
                return at < others.count ? bodies.data() + others.people[at] : &self;
            };
            Four& four = fours_[index];
            four.bodies = {bodyIn(0), bodyIn(1), bodyIn(2), bodyIn(3)};
            const auto gathered = [&](const auto& of) {
                return Vec2Lanes(of(*four.bodies[0]), of(*four.bodies[1]), of(*four.bodies[2]), of(*four.bodies[3]));
            };
            four.offset = gathered([&](const Body& other) { return other.position - self.position; });
            four.velocity = gathered([](const Body& other) { return other.velocity; });
            const Vec2Lanes sizes = gathered([](const Body& other) { return Vec2{other.radius_m, other.remaining_m}; });
            four.range = sqrt(squaredLength(four.offset));
            four.width = sizes.x + self.radius_m;
            four.remaining = sizes.y;
        }
    }

    [[nodiscard]] const Four* begin() const { return fours_.data(); }
    [[nodiscard]] const Four* end() const { return fours_.data() + count_; }

private:
    std::size_t count_;
    /// Filled only up to `count_`.
    std::array<Four, kMostSeen / kLanes> fours_;
};

} // namespace clearway
