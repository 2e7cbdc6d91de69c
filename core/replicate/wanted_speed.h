#pragma once

#include "core/analysis/queues.h"
#include "core/replicate/run.h"

namespace clearway {

/// Allows for the situations and the families that slow or stop people, so that those count as no queue. The scene and
/// the result must outlive it.
WantedSpeed wantedSpeedIn(const Scene& scene, const RunResult& result);

} // namespace clearway
