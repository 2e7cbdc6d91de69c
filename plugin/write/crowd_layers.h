#pragma once

#include "core/replicate/run.h"
#include "plugin/study/suffixed_package.h"

namespace clearway {

/// It needs the run's analysis.
void writePeople(const SuffixedPackage& package, const Scene& scene, const RunResult& result);

/// Writes `behaviours`, `trajectories`, `speed_paths` and `threats`.
void writeWalks(const SuffixedPackage& package, const RunResult& result, const Progress& progress);

/// Writes `samples`, `waypoints` and `encounters`.
void writeExplanations(const SuffixedPackage& package, const CrowdRecord& record, const Progress& progress);

} // namespace clearway
