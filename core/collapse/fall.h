#pragma once

#include "core/collapse/collapse.h"
#include "core/collapse/piece.h"
#include "core/collapse/skyline.h"

namespace clearway {

struct Fall {
    /// Each wreck's pieces where they came to rest, clear of every standing wall. `bottom_m` is the height of the
    /// roof on which one lies, or 0.
    std::vector<Wreck> wrecks;
    /// One for each pair of buildings, with its impulse and place alone.
    std::vector<Strike> strikes;
};

/// Lets the pieces fall among the standing buildings. Wrecks that can meet share a world, and worlds run in parallel.
Fall letFall(std::vector<Wreck> wrecks, const Skyline& standing, RandomKey key, const Progress& progress);

} // namespace clearway
