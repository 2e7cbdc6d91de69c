#pragma once

#include "core/analysis/alpha_shape.h"
#include "core/crowd/samples.h"

namespace clearway {

using SampleFilter = std::function<bool(const Sample&)>;

/// Adds those of the wanted samples that could shape a hull. For every alpha from the smallest up, the alpha shape is
/// then that of all the wanted samples: no edge moves. Their number grows with the hulls' outline, not with the crowd.
/// Several threads may call `isWanted` at once.
void addThinned(Triangulation& triangulation, const SampleStore& samples, const SampleFilter& isWanted,
                double smallestAlpha_m, const Progress& progress = {});

} // namespace clearway
