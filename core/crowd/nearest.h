#pragma once

#include "core/crowd/body.h"

#include <array>
#include <bit>

namespace clearway {

/// The slots of the nearest few people, with no allocation. A look fills the spare places with valid slots too, so
/// that lanes may read them. After a regrouping, nobody may step before they have looked.
template <std::size_t Capacity>
struct Nearest {
    std::uint32_t count = 0;
    std::array<Slot, Capacity> people{};

    [[nodiscard]] const Slot* begin() const { return people.data(); }
    [[nodiscard]] const Slot* end() const { return people.data() + count; }

    /// Visits those at the places whose bits are set.
    template <typename Visit>
    void forEachOf(std::uint32_t chosen, const Visit& visit) const {
        for (; chosen != 0; chosen &= chosen - 1) {
            visit(people[static_cast<std::size_t>(std::countr_zero(chosen))]);
        }
    }

    /// Visits those who pass a test. All are tested first, with no branch, so it should be cheap and have none either.
    template <typename Test, typename Visit>
    void forEachWho(const Test& test, const Visit& visit) const {
        std::uint32_t chosen = 0;
        for (std::uint32_t index = 0; index < count; ++index) {
            chosen |= static_cast<std::uint32_t>(test(people[index])) << index;
        }
        forEachOf(chosen, visit);
    }
};

inline constexpr std::size_t kMostSeen = 12;
inline constexpr std::size_t kMostFelt = 20;

} // namespace clearway
