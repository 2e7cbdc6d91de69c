#pragma once

#include "core/collapse/collapse.h"

namespace clearway {

/// Rough seconds of one core, known before anything is run. docs/guide/compare.md sets them against runs.
struct RunCost {
    /// The collapse, which all designs share.
    double earthquake_s = 0;
    /// These two are spent again on each design.
    double access_s = 0;
    double walk_s = 0;
};

RunCost costOfRun(const Scene& scene, const CollapseSettings& collapse, double people, double duration_s);

} // namespace clearway
