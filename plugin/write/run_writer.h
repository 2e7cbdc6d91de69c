#pragma once

#include "core/analysis/speed_paths.h"
#include "plugin/base/log.h"
#include "plugin/write/layer_writer.h"

/// The layers of one run, but for `run_info`.
namespace clearway {

/// What all layouts share, but for one with a retrofit.
void writeRuins(const Destination& to, std::span<const Building> buildings, std::span<const Subject> sources,
                const Ruins& ruins);

/// The barriers, the walkable ground and the sites.
void writeGround(const Destination& to, const Scene& scene, const RunResult& run);

/// The ground, and all else that does not need the run's analysis.
void writeWalks(const Destination& to, const Scene& scene, const RunResult& run, const WalkStretches& stretches,
                const Progress& progress);

/// The samples, waypoints and encounters.
void writeExplanations(const Destination& to, const CrowdRecord& record, const Progress& progress);

void writeAnalysis(const Destination& to, const Scene& scene, const RunResult& run,
                   const std::vector<double>& alphas_m);

void writeSummary(const Destination& to, const Summary& summary);

} // namespace clearway
