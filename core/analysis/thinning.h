#pragma once

#include "core/analysis/alpha_shape.h"
#include "core/analysis/sample_pass.h"

#include <optional>

namespace clearway {

using SampleFilter = std::function<bool(const Sample&)>;

struct WantedSamples {
    /// Several threads may call it at once.
    SampleFilter includes;
    /// How many they are, if that is known. It saves passes.
    std::optional<std::size_t> count;
};

/// Adds those of the wanted samples that could shape a hull. For every alpha from the smallest up, the alpha shape is
/// then that of all the wanted samples and all that were added before: no edge moves. Their number grows with the
/// hulls' outline, not with the crowd.
void addThinned(Triangulation& triangulation, SampleReader& samples, const WantedSamples& wanted,
                double smallestAlpha_m, const Progress& progress = {});

} // namespace clearway
