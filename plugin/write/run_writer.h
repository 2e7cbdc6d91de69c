#pragma once

#include "core/analysis/speed_paths.h"
#include "plugin/base/log.h"
#include "plugin/write/layer_writer.h"

/// The layers of one run, but for `run_info`.
namespace clearway {

/// What all layouts share.
void writeRuins(GeoPackage& package, std::span<const Building> buildings, std::span<const Subject> sources,
                const Ruins& ruins);

/// All that does not need the run's analysis.
void writeWalks(const Destination& to, const Scene& scene, const RunResult& run, const WalkStretches& stretches,
                const Progress& progress);

/// The samples, waypoints and encounters.
void writeExplanations(const Destination& to, const CrowdRecord& record, const Progress& progress);

void writeAnalysis(const Destination& to, const Scene& scene, const RunResult& run,
                   const std::vector<double>& alphas_m);

} // namespace clearway
