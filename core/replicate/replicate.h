#pragma once

#include "core/city/design.h"
#include "core/replicate/stages.h"
#include "core/replicate/trips.h"

#include <functional>
#include <memory>

namespace clearway {

/// Makes a stream for the samples of one run, as for SampleStore. Any thread may call it. Without one, or where it
/// gives null, the samples stay in memory.
using SpillMaker = std::function<std::shared_ptr<std::iostream>()>;

/// The pipeline of every run:
///
///     city -> earthquake -> design -> ground -> routes -> crowd -> samples -> hulls and measures
///
/// A replicate is one earthquake and one crowd. It keeps the stages that come before the design, so that any number
/// of designs can be tried on it. It is for one thread at a time, and throws InputError and Cancelled.
class Replicate {
public:
    /// The city must outlive it. `ruins` is for a variant of another replicate, whose earthquake need not be repeated.
    Replicate(IntactCity& city, RunSettings settings, const Progress& progress, const Ruins* ruins = nullptr);

    [[nodiscard]] const RunSettings& settings() const { return settings_; }
    [[nodiscard]] const Ruins& ruins() const { return ruins_; }

    /// From the design to the samples. The result does not depend on the designs that were walked before.
    RunResult walk(const Design& design, const SpillMaker& spill, const Progress& progress);
    /// From the samples on. It changes only `analysis` and `times`, so another thread may read the rest meanwhile.
    void analyse(RunResult& result, const Progress& progress) const;
    /// Walks, and then analyses.
    RunResult run(const Design& design, const SpillMaker& spill, const Progress& progress);

private:
    void mapTheGround(const Progress& progress);

    const Scene& scene_;
    RunSettings settings_;
    Trips trips_;
    /// By person, the site that they meant to go to before the earthquake.
    std::vector<std::optional<SiteId>> plannedSites_;
    Ruins ruins_;
    /// The ground after the earthquake, before any design is added.
    std::vector<Barrier> barriers_;
    Shape walkable_;
    ShapeIndex walkableIndex_;
    GroundCost cost_;
    /// A first walk with an empty design takes it. A walk spends its router's memory for detours, so none is reused.
    std::unique_ptr<Router> unusedRouter_;
    std::vector<StageTime> times_;
};

Surroundings surroundingsOf(const Scene& scene, const RunResult& result);

} // namespace clearway
