#pragma once

#include "core/collapse/collapse.h"
#include "core/collapse/piece.h"
#include "core/collapse/skyline.h"

namespace clearway {

/// Pours the fallen pieces into heaps, and fills in `debris`, `rubble` and `impassable`. `ruins.buildings` must be
/// final.
void pileUp(std::vector<Wreck> wrecks, const Skyline& standing, const CollapseSettings& settings, Ruins& ruins,
            const Progress& progress);

} // namespace clearway
