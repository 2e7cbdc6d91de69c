#pragma once

#include "core/analysis/analysis.h"

namespace clearway {

/// For each person, the time that their samples stand for near standing walls and in the carriageway.
std::vector<Exposure> exposures(const CrowdRecord& record, const Surroundings& surroundings,
                                const Progress& progress = {});

} // namespace clearway
