#pragma once

#include "core/access/access_trial.h"

namespace clearway {

/// Bays that open a whole route when they are cleared together, and the buildings that this brings within reach.
struct Clearance {
    Bays bays;
    std::vector<std::uint32_t> buildings;
};

/// For each of the `wanted` buildings, few bays that would bring it within reach, if `mostBays` can. `ranks` says which
/// of two cars at a pinch should go, as for Tolls.
std::vector<Clearance> findClearances(const AccessTrial& trial, Traffic traffic, const Presence& cars,
                                      const std::vector<std::uint32_t>& wanted, const std::vector<std::size_t>& ranks,
                                      std::size_t mostBays, const Progress& progress);

} // namespace clearway
