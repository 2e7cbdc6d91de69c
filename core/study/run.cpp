#include "core/study/run.h"

#include "core/base/errors.h"
#include "core/base/parallel.h"
#include "core/crowd/crowd.h"
#include "core/geometry/overlay.h"
#include "core/study/findings.h"
#include "core/study/ground.h"

#include <chrono>
#include <utility>

namespace clearway {
namespace {

/// Names each stage to the user, and times it.
class Stages {
public:
    Stages(const Progress& progress, std::vector<StageTime>& times) : progress_(progress), times_(times) {}

    /// `until` is the share of a typical run that is done when the stage ends.
    template <typename Work>
    void run(std::string_view name, double until, const Work& work) {
        const auto start = std::chrono::steady_clock::now();
        const Progress part = progress_.part(std::exchange(done_, until), until, name);
        part.advance(0);
        work(part);
        times_.push_back(
            {std::string(name), std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count()});
    }

private:
    const Progress& progress_;
    std::vector<StageTime>& times_;
    double done_ = 0;
};

void planRoutes(std::span<const Person> people, Router& router) {
    std::set<Router::Request> requests;
    for (const Person& person : people) {
        if (person.site) {
            requests.insert({person.site, passageWidth(person.traits.radius_m)});
        }
    }
    router.prepare(requests);
}

void recordThoseWhoStay(const Trips& trips, CrowdRecord& record) {
    for (std::size_t index = 0; index < trips.people.size(); ++index) {
        if (!trips.people[index].site) {
            record.journeys[index].outcome = trips.trapped[index] ? Outcome::Trapped : Outcome::CutOff;
        }
    }
}

Surroundings surroundingsOf(const Scene& scene, const RunResult& result) {
    Surroundings surroundings{result.walkable, scene.carriageway, {}};
    for (const Barrier& barrier : result.barriers) {
        if (barrier.kind == Hazard::Building) {
            surroundings.standing.push_back({barrier.shape, barrier.height_m});
        }
    }
    return surroundings;
}

RunResult runStages(const Scene& scene, std::span<const Car> cars, const RunSettings& settings,
                    const Progress& progress, std::iostream* spill) {
    RunResult result{.floorCapacity = floorCapacity(scene.buildings)};
    Stages stages(progress, result.times);
    Trips trips;
    std::vector<std::optional<std::size_t>> plannedSites;
    GroundCost cost;
    std::unique_ptr<Router> router;

    stages.run("Placing people", 0.05, [&](const Progress& stage) {
        trips = planTrips(scene, settings.population, settings.profile, settings.key, stage);
        std::ranges::transform(trips.people, std::back_inserter(plannedSites), &Person::site);
    });
    stages.run("Collapsing buildings", 0.3, [&](const Progress& stage) {
        result.ruins = collapse(scene.buildings, settings.collapse, settings.key, stage);
    });
    stages.run("Mapping the open ground", 0.35, [&](const Progress& stage) {
        result.barriers = barriersAfter(scene, result.ruins);
        result.walkable = groundLeft(scene.area, result.barriers);
        cost = groundCostAfter(scene, result.ruins, settings.crowd.roadDislike);
        router = std::make_unique<Router>(result.walkable, scene.sites, cost, stage);
        sufferEarthquake(trips, scene, result.ruins, *router, settings.key, stage);
    });
    stages.run("Finding routes", 0.4, [&](const Progress& stage) {
        const ShapeIndex withoutCars = router->walkable();
        if (const std::vector<Barrier> parked = barriersOf(cars); !parked.empty()) {
            result.barriers.insert(result.barriers.end(), parked.begin(), parked.end());
            result.walkable = groundLeft(result.walkable, parked);
            router = std::make_unique<Router>(result.walkable, scene.sites, cost, stage);
        }
        fitAmongCars(trips, *router, withoutCars, stage);
        planRoutes(trips.people, *router);
    });
    stages.run("Walking", 0.85, [&](const Progress& stage) {
        const std::vector<Barrier> walls = withHeapsInBands(result.barriers, result.ruins);
        result.record = walk({scene.area, walls, scene.sites, trips.people}, *router, settings.crowd,
                             walkingConstants(settings.profile), settings.key, stage, spill);
        recordThoseWhoStay(trips, result.record);
    });
    stages.run("Drawing hulls", 1, [&](const Progress& stage) {
        result.analysis =
            analyse(result.record, surroundingsOf(scene, result), settings.crowd.duration_s, settings.analysis, stage);
    });

    result.people = std::move(trips.people);
    result.sites = reportOnSites(scene, result, plannedSites, *router);
    result.warnings = warningsOn(scene, result, trips.doors, settings);
    return result;
}

} // namespace

RunResult simulate(const Scene& scene, std::span<const Car> cars, const RunSettings& settings, const Progress& progress,
                   std::iostream* spill) {
    if (scene.sites.empty() || scene.area.empty()) {
        throw InputError("A run needs an area to walk in and at least one assembly site.");
    }
    RunResult result;
    withThreads(settings.threads, [&] {
        const InterruptibleOverlay interruptible(progress);
        result = runStages(scene, cars, settings, progress, spill);
    });
    return result;
}

} // namespace clearway
