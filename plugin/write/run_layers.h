#pragma once

#include "core/replicate/run.h"
#include "plugin/study/suffixed_package.h"

namespace clearway {

/// Adds its analysis to a run that has been walked, and writes every layer and table but `run_info` and the ruins,
/// which all layouts share. What needs no analysis is written while the hulls are drawn.
void analyseAndWrite(const SuffixedPackage& package, const Scene& scene, const RunSettings& settings, RunResult& result,
                     const Progress& progress);

} // namespace clearway
