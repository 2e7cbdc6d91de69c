#pragma once

#include "core/city/design.h"
#include "core/replicate/intact_city.h"
#include "core/replicate/stages.h"

#include <functional>
#include <memory>

namespace clearway {

struct AccessGround;

/// Makes a stream for the samples of one run, as for SampleStore. Any thread may call it. Without one, or where it
/// gives null, the samples stay in memory.
using SpillMaker = std::function<std::shared_ptr<std::iostream>()>;

/// The pipeline of every run:
///
///     city -> earthquake -> design -> ground -> access
///                                            -> routes -> crowd -> samples -> hulls and measures
///
/// A replicate is one earthquake and one crowd. It keeps the stages that come before the design, so that any number
/// of designs can be tried on it. It is for one thread at a time, and throws InputError and Cancelled.
class Replicate {
public:
    /// The city must outlive it. `ruins` is for a variant of another replicate, whose earthquake need not be repeated.
    Replicate(IntactCity& city, RunSettings settings, const Progress& progress, const Ruins* ruins = nullptr);

    [[nodiscard]] const RunSettings& settings() const { return settings_; }
    [[nodiscard]] const Scene& scene() const { return scene_; }
    [[nodiscard]] const Ruins& ruins() const { return ruins_; }

    /// The same earthquake and the same people, in the city as a design's works leave it. That is this replicate itself
    /// where there are none. It lasts until other works are asked for. The functions below turn to it by themselves.
    Replicate& under(const Design& design, const Progress& progress);

    /// Null where access is not worked out. The second is the same city's, and outlives the replicate.
    std::shared_ptr<const AccessGround> accessGround(const Progress& progress);
    CityAccess* cityAccess() { return city_.access(settings_.access, settings_.wheelchairSlope_pct); }
    /// Adds the access, and its notices, to a result of `walk`.
    void addAccess(const Design& design, RunResult& result, const Progress& progress);

    /// From the design to the samples, or only to the barriers where nobody walks. The result does not depend on the
    /// designs that were walked before.
    RunResult walk(const Design& design, const SpillMaker& spill, const Progress& progress);
    /// From the samples on. It changes only `analysis`, `necks`, `notices` and `times`, so another thread may read the
    /// rest meanwhile. It is for the replicate that `under` gives.
    void analyse(RunResult& result, const Progress& progress) const;
    /// Walks, adds the access, and analyses.
    RunResult run(const Design& design, const SpillMaker& spill, const Progress& progress);

private:
    Replicate(Replicate& unaltered, const Works& works, const Progress& progress);

    void mapTheGround(const Progress& progress);

    IntactCity& city_;
    const Scene& scene_;
    /// Those that are done in its scene.
    Works works_;
    RunSettings settings_;
    /// Before the earthquake, and after it.
    Trips planned_;
    Trips trips_;
    Ruins ruins_;
    /// The ground after the earthquake, before any design is added.
    std::vector<Barrier> barriers_;
    Shape walkable_;
    ShapeIndex walkableIndex_;
    /// What stops only wheelchairs, and the ground that it leaves them. Both are empty for a crowd that has none.
    std::vector<Barrier> wheelBarriers_;
    std::optional<Shape> wheelable_;
    GroundCost cost_;
    /// A first walk with an empty design takes it. A walk fills its router with detours, so none is reused.
    std::unique_ptr<Router> unusedRouter_;
    std::shared_ptr<const AccessGround> accessGround_;
    std::unique_ptr<Replicate> altered_;
    std::vector<StageTime> times_;
};

Surroundings surroundingsOf(const Scene& scene, const RunResult& result);

} // namespace clearway
