#pragma once

#include "plugin/study/study_input.h"

namespace clearway {

/// The map layers of a run, from the top of the legend down.
std::vector<ResultLayer> runLayers();

/// Writes every layer and table of a run but `run_info`.
void writeRun(GeoPackage& package, const Study& study, const RunSettings& settings, const RunResult& result,
              const Progress& progress);

} // namespace clearway
