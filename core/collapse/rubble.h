#pragma once

#include "core/collapse/collapse.h"
#include "core/collapse/piece.h"
#include "core/collapse/skyline.h"

namespace clearway {

/// Pours the fallen pieces into heaps on the plots of the collapsed, and fills in `debris`, `rubble` and `impassable`.
void pileUp(std::vector<Wreck> wrecks, std::span<const BuildingId> collapsed, const Skyline& standing,
            const CollapseSettings& settings, Ruins& ruins, const Progress& progress);

} // namespace clearway
