#pragma once

#include "core/crowd/neighbours.h"

#include <cstring>
#include <vector>

namespace clearway {

/// Everybody whom one look has passed over, each field in an array of its own.
struct Scanned {
    /// From the eye.
    std::vector<float> east;
    std::vector<float> north;
    std::vector<Slot> slots;
    std::size_t count = 0;

    [[nodiscard]] float squaredRange(std::uint32_t index) const {
        return east[index] * east[index] + north[index] * north[index];
    }
};

/// Some of those who were scanned, by their index. It is filled with no branch, for a crowd cannot be foreseen.
struct Candidates {
    std::vector<std::uint32_t> indices;
    std::size_t count = 0;

    /// Of the four from `first` on, adds those whose bit is set. There must be room for all four.
    void add(std::size_t first, unsigned bits) {
        std::array<std::uint32_t, kLanes> four = kSetLanes[bits].lanes;
        for (std::uint32_t& index : four) {
            index += static_cast<std::uint32_t>(first);
        }
        std::memcpy(&indices[count], four.data(), sizeof four);
        count += kSetLanes[bits].count;
    }

    /// Returns the range of the furthest who is kept, or infinity if all are.
    template <std::size_t Capacity>
    double keepNearest(const Scanned& scanned, Nearest<Capacity>& list) {
        const bool isFull = count > Capacity;
        if (isFull) {
            putNearestFirst(scanned, Capacity);
        }
        list.count = static_cast<std::uint32_t>(std::min(count, Capacity));
        for (std::size_t index = 0; index < list.count; ++index) {
            list.people[index] = scanned.slots[indices[index]];
        }
        return isFull ? std::sqrt(scanned.squaredRange(indices[Capacity - 1])) : kInfinity;
    }

private:
    void putNearestFirst(const Scanned& scanned, std::size_t wanted);

    std::vector<std::int32_t> keys_;
};

} // namespace clearway
