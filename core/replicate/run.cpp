#include "core/replicate/run.h"

#include "core/base/parallel.h"
#include "core/geometry/overlay.h"
#include "core/replicate/replicate.h"

namespace clearway {
namespace {

RunResult runStages(const Scene& scene, std::span<const Car> cars, const RunSettings& settings,
                    const Progress& progress, std::iostream* spill) {
    Stages stages(progress);
    Trips trips;
    Ruins ruins;
    std::optional<Aftermath> aftermath;

    stages.run("Placing people", 0.05, [&](const Progress& stage) {
        trips = IntactCity(scene, stage).planTrips(settings.population, settings.profile, settings.key);
    });
    stages.run("Collapsing buildings", 0.3, [&](const Progress& stage) {
        ruins = collapse(scene.buildings, settings.collapse, settings.key, stage);
    });
    stages.run("Mapping the open ground", 0.35, [&](const Progress& stage) {
        aftermath.emplace(scene, settings, std::move(trips), std::move(ruins), stage);
    });
    RunResult result = aftermath->walkAmong(cars, stages, spill);
    result.times = stages.times();
    return result;
}

} // namespace

RunResult simulate(const Scene& scene, std::span<const Car> cars, const RunSettings& settings, const Progress& progress,
                   std::iostream* spill) {
    RunResult result;
    withThreads(settings.threads, [&] {
        const InterruptibleOverlay interruptible(progress);
        result = runStages(scene, cars, settings, progress, spill);
    });
    return result;
}

void addAnalysis(RunResult& result, const Scene& scene, const RunSettings& settings, const Progress& progress) {
    Stages stages(progress);
    stages.run("Drawing hulls", 1, [&](const Progress& stage) {
        result.analysis =
            analyse(result.record, surroundingsOf(scene, result), settings.crowd.duration_s, settings.analysis, stage);
    });
    result.times.push_back(stages.times().front());
}

} // namespace clearway
