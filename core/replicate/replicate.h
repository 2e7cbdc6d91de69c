#pragma once

#include "core/replicate/stages.h"
#include "core/replicate/trips.h"

namespace clearway {

/// The city and its people after one earthquake, with no cars: all that the layouts of a replicate share.
/// For one thread at a time.
class Aftermath {
public:
    /// The scene must outlive it.
    Aftermath(const Scene& scene, const RunSettings& settings, Trips planned, Ruins ruins, const Progress& progress);

    /// A run, but for its analysis. It does not depend on the layouts that were walked before. `spill` is as for
    /// SampleStore.
    RunResult walkAmong(std::span<const Car> cars, Stages& stages, std::iostream* spill);

private:
    const Scene& scene_;
    RunSettings settings_;
    Trips trips_;
    std::vector<std::optional<std::size_t>> plannedSites_;
    Ruins ruins_;
    std::vector<Barrier> barriers_;
    Shape walkable_;
    GroundCost cost_;
    /// A first walk with no cars takes it. A walk spends its router's memory for detours, so no two share one.
    std::unique_ptr<Router> unusedRouter_;
    ShapeIndex withoutCars_;
};

Surroundings surroundingsOf(const Scene& scene, const RunResult& result);

} // namespace clearway
