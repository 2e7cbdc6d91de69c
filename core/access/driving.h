#pragma once

#include "core/access/pose_lattice.h"

namespace clearway {

/// All the states that a vehicle can get to. On its way it may back up twice, by about 5 m each time.
class Driving {
public:
    /// Both must outlive it.
    Driving(const PoseLattice& lattice, const Barring<std::uint32_t>& barring)
        : lattice_(lattice), barring_(barring), reached_(lattice.nodes()), lastFloodAt_(lattice.nodes()) {}

    /// Goes on from these states, which must be open. Returns the nodes at which it found new states.
    std::vector<std::uint32_t> floodFrom(std::span<const State> starts, const Progress& progress,
                                         int mostReversals = 2);

    /// A bit for each heading.
    [[nodiscard]] std::uint32_t headingsAt(std::uint32_t node) const { return reached_[node]; }
    [[nodiscard]] bool hasReached(State state) const {
        return ((reached_[state / kHeadings] >> (state % kHeadings)) & 1U) != 0;
    }
    /// Takes all the states of a node as dealt with, so that no later flood enters it.
    void passOver(std::uint32_t node) { reached_[node] = ~0U; }

private:
    void reach(State state);
    /// Makes one move from each of the states that were found between two points in the list.
    void moveOn(std::size_t begin, std::size_t end, bool isBackward);

    const PoseLattice& lattice_;
    const Barring<std::uint32_t>& barring_;
    std::vector<std::uint32_t> reached_;
    std::uint32_t floods_ = 0;
    std::vector<std::uint32_t> lastFloodAt_;
    /// Of one flood, in the order in which it found them.
    std::vector<State> found_;
};

} // namespace clearway
