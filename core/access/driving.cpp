#include "core/access/driving.h"

#include <utility>

namespace clearway {
namespace {

constexpr int kMovesInAReversal = 4;

} // namespace

void Driving::reach(State state) {
    reached_[state / kHeadings] |= 1U << (state % kHeadings);
    found_.push_back(state);
}

void Driving::moveOn(std::size_t begin, std::size_t end, bool isBackward) {
    for (std::size_t index = begin; index < end; ++index) {
        lattice_.forEachMove(found_[index], isBackward, [this](const Move& /*move*/, State next, Spot midway) {
            if (!hasReached(next) && barring_.admits(next, midway, PoseLattice::spotOf(next))) {
                reach(next);
            }
        });
    }
}

std::vector<std::uint32_t> Driving::floodFrom(std::span<const State> starts, const Progress& progress,
                                              int mostReversals) {
    found_.clear();
    ++floods_;
    for (const State start : starts) {
        if (!hasReached(start)) {
            reach(start);
        }
    }
    // Each state is found with the least reversing that leads to it, so to shut one never opens another.
    std::size_t leg = 0;
    for (int reversals = 0; leg < found_.size(); ++reversals) {
        for (std::size_t begin = leg; begin < found_.size();) {
            progress.throwIfCancelled();
            const std::size_t end = found_.size();
            moveOn(std::exchange(begin, end), end, false);
        }
        std::size_t begin = std::exchange(leg, found_.size());
        for (int move = 0; move < kMovesInAReversal && reversals < mostReversals; ++move) {
            const std::size_t end = found_.size();
            moveOn(std::exchange(begin, end), end, true);
        }
    }
    std::vector<std::uint32_t> nodes;
    for (const State state : found_) {
        if (std::exchange(lastFloodAt_[state / kHeadings], floods_) != floods_) {
            nodes.push_back(state / kHeadings);
        }
    }
    return nodes;
}

} // namespace clearway
