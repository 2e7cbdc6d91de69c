#pragma once

#include "core/crowd/record.h"

namespace clearway {

/// A part of a track that is walked at about one speed, and so can take one colour.
struct SpeedStretch {
    /// Indexes of the track's points, both included. A stretch starts where the one before it ends.
    std::size_t first = 0;
    std::size_t last = 0;
    /// The mean over time.
    double speed_ms = 0;
};

/// Stretches that cover the track, each of some length in plan. None for a track that goes nowhere.
std::vector<SpeedStretch> speedStretches(const Track& track);

} // namespace clearway
