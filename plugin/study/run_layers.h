#pragma once

#include "plugin/study/study_input.h"
#include "plugin/study/suffixed_package.h"

namespace clearway {

/// Writes every layer and table of a run but `run_info`.
void writeRun(GeoPackage& package, const Study& study, const RunSettings& settings, const RunResult& result,
              const Progress& progress);

/// The same but for the ruins, which all layouts share.
void writeLayoutRun(const SuffixedPackage& package, const Scene& scene, const RunSettings& settings,
                    const RunResult& result, const Progress& progress);

} // namespace clearway
