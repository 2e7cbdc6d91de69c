#pragma once

#include "core/study/run.h"
#include "plugin/study/suffixed_package.h"

namespace clearway {

/// Writes `people`, `trajectories` and `speed_paths`.
void writeWalks(const SuffixedPackage& package, const Scene& scene, const RunResult& result, const Progress& progress);

/// Writes `samples`, `waypoints` and `encounters`.
void writeExplanations(const SuffixedPackage& package, const CrowdRecord& record, const Progress& progress);

} // namespace clearway
