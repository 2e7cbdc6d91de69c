#pragma once

#include "core/study/run.h"
#include "plugin/io/geopackage.h"

namespace clearway {

/// Writes `people`, `trajectories` and `speed_paths`.
void writeWalks(GeoPackage& package, const Scene& scene, const RunResult& result, const Progress& progress);

/// Writes `samples`, `waypoints` and `encounters`.
void writeExplanations(GeoPackage& package, const CrowdRecord& record, const Progress& progress);

} // namespace clearway
