#pragma once

#include "core/analysis/analysis.h"
#include "core/behaviour/behaviour_settings.h"
#include "core/city/population_settings.h"
#include "core/collapse/collapse.h"
#include "core/crowd/barrier.h"
#include "core/crowd/crowd_settings.h"

namespace clearway {

/// Rises whenever a seed would give another result.
inline constexpr int kModelVersion = 1;

struct RunSettings {
    RandomKey key;
    /// 0 is all. The result is the same for any number.
    int threads = 0;
    Profile profile = Profile::Measured;
    PopulationSettings population;
    CollapseSettings collapse;
    CrowdSettings crowd;
    BehaviourSettings behaviour;
    AnalysisSettings analysis;
};

enum class SiteState : std::uint8_t { Open, Overfull, Closed };

struct SiteReport {
    int arrived = 0;
    /// How many can stand on what is left of it.
    int capacity = 0;
    /// Closed: buried, or with no way in.
    SiteState state = SiteState::Open;
};

struct StageTime {
    std::string stage;
    double seconds = 0;
};

struct RunResult {
    Ruins ruins;
    std::vector<Barrier> barriers;
    Shape walkable;
    /// With the start and the site that each really had. `record.journeys` is in the same order.
    std::vector<Person> people;
    CrowdRecord record;
    /// In the order of the scene's sites.
    std::vector<SiteReport> sites;
    Analysis analysis;
    /// How many people the buildings' floor area would hold.
    double floorCapacity = 0;
    /// Sentences for the user, on what limits this result.
    std::vector<std::string> warnings;
    std::vector<StageTime> times;
};

/// One earthquake and one parking layout, all but the analysis. Throws InputError and Cancelled. `spill` is as for
/// SampleStore.
RunResult simulate(const Scene& scene, std::span<const Car> cars, const RunSettings& settings,
                   const Progress& progress = {}, std::iostream* spill = nullptr);

/// Completes a run. It changes only `analysis` and `times`, so another thread may read the rest meanwhile. It
/// works with the caller's threads, as `withThreads` sets them.
void addAnalysis(RunResult& result, const Scene& scene, const RunSettings& settings, const Progress& progress = {});

} // namespace clearway
