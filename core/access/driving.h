#pragma once

#include "core/access/pose_lattice.h"

namespace clearway {

/// A set of states: for each node, a bit for each heading.
struct StateSet {
    std::vector<std::uint32_t> headings;

    [[nodiscard]] bool has(State state) const {
        return ((headings[state / kHeadings] >> (state % kHeadings)) & 1U) != 0;
    }
    void add(State state) { headings[state / kHeadings] |= 1U << (state % kHeadings); }
};

/// A vehicle may back up this often on its way, by so many moves each time, which is about 5 m.
inline constexpr int kMostReversals = 2;
inline constexpr int kMovesInAReversal = 4;

/// All the states that a vehicle can get to from some that are open. `shut` has the spots of each node.
StateSet driveFrom(std::span<const State> starts, const PoseLattice& lattice, const std::vector<std::uint32_t>& shut,
                   const Progress& progress);

} // namespace clearway
