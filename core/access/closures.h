#pragma once

#include "core/access/gates.h"
#include "core/city/design.h"

#include <array>
#include <map>
#include <optional>

/// How parked cars shut parts of a search's graph, and which of them must go to open a way.
namespace clearway {

/// For each stall of a design, whether its car is there.
using Presence = std::vector<bool>;

/// Some of the bits of one place: the headings at a node, or the links of a cell.
struct Spot {
    std::uint32_t place = 0;
    std::uint32_t bits = 0;
};

/// A spot that is shut while both its owners are there. What one car shuts alone has kFixed for the other.
struct Closure {
    Spot spot;
    std::uint32_t owner = kFixed;
    std::uint32_t otherOwner = kFixed;

    [[nodiscard]] bool holdsAmong(const Presence& cars) const {
        return (owner == kFixed || cars[owner]) && (otherOwner == kFixed || cars[otherOwner]);
    }
};

/// Lets a search pass cars at the price of their bays. It floods with one set of bays cleared at a time, the smallest
/// first, so every state is found with few. Two pinches in a row are thus cleared together.
class Tolls {
public:
    /// Where either of two cars would open a gate, the one of lower rank goes. No set grows beyond `mostBays`.
    Tolls(std::vector<Closure> closures, std::size_t places, std::vector<std::size_t> ranks, std::size_t mostBays);

    /// Whether the bays that are now cleared open both spots. If more would, the state waits for that set's turn.
    bool admit(std::uint32_t state, const std::array<Spot, 2>& spots);
    /// Clears the next set, and gives the states that waited for it.
    std::optional<std::vector<std::uint32_t>> clearNext();
    [[nodiscard]] const Bays& cleared() const { return cleared_; }

private:
    /// In the order of their places.
    std::vector<Closure> closures_;
    std::vector<std::uint32_t> firstAt_;
    std::vector<std::size_t> ranks_;
    std::size_t mostBays_;
    Bays cleared_;
    /// The size first, and then the set that is being put together.
    std::pair<std::size_t, Bays> wanted_;
    std::map<std::pair<std::size_t, Bays>, std::vector<std::uint32_t>> waiting_;
};

/// What a search may not enter.
template <typename Bits>
struct Barring {
    /// By place: what is shut whatever cars there are, and what is shut among those that are there.
    const std::vector<Bits>& fixed;
    std::vector<Bits> shut = fixed;
    Tolls* tolls = nullptr;

    void add(std::span<const Closure> closures, const Presence& cars) {
        for (const Closure& closure : closures) {
            if (closure.holdsAmong(cars)) {
                shut[closure.spot.place] |= static_cast<Bits>(closure.spot.bits);
            }
        }
    }

    [[nodiscard]] static bool holds(const std::vector<Bits>& bits, Spot one, Spot other) {
        return ((bits[one.place] & one.bits) | (bits[other.place] & other.bits)) != 0;
    }

    /// Whether a step may go through two spots to a state.
    [[nodiscard]] bool admits(std::uint32_t state, Spot one, Spot other) const {
        return !holds(shut, one, other) ||
               (tolls != nullptr && !holds(fixed, one, other) && tolls->admit(state, {one, other}));
    }
};

} // namespace clearway
