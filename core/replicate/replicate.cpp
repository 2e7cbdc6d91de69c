#include "core/replicate/replicate.h"

#include "core/behaviour/behaviours.h"
#include "core/behaviour/ties.h"
#include "core/replicate/findings.h"
#include "core/replicate/ground.h"

namespace clearway {
namespace {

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

} // namespace

Aftermath::Aftermath(const Scene& scene, const RunSettings& settings, Trips planned, Ruins ruins,
                     const Progress& progress)
    : scene_(scene), settings_(settings), trips_(std::move(planned)), ruins_(std::move(ruins)),
      barriers_(barriersAfter(scene, ruins_)), walkable_(groundLeft(scene.area, barriers_)),
      cost_(groundCostAfter(scene, ruins_, settings.crowd.roadDislike)),
      unusedRouter_(std::make_unique<Router>(walkable_, scene.sites, cost_, progress)),
      withoutCars_(unusedRouter_->walkable()) {
    std::ranges::transform(trips_.people, std::back_inserter(plannedSites_), &Person::site);
    drawTies(trips_.people, settings.behaviour, settings.key);
    sufferEarthquake(trips_, scene, ruins_, *unusedRouter_, settings.key, progress);
}

RunResult Aftermath::walkAmong(std::span<const Car> cars, Stages& stages, std::iostream* spill) {
    RunResult result{.ruins = ruins_,
                     .barriers = barriers_,
                     .walkable = walkable_,
                     .floorCapacity = floorCapacity(scene_.buildings)};
    Trips trips = trips_;
    std::unique_ptr<Router> router = std::move(unusedRouter_);

    stages.run("Finding routes", 0.45, [&](const Progress& stage) {
        if (const std::vector<Barrier> parked = barriersOf(cars); !parked.empty()) {
            result.barriers.insert(result.barriers.end(), parked.begin(), parked.end());
            result.walkable = groundLeft(result.walkable, parked);
            router.reset();
        }
        if (!router) {
            router = std::make_unique<Router>(result.walkable, scene_.sites, cost_, stage);
        }
        fitAmongCars(trips, *router, withoutCars_, stage);
        planRoutes(trips.people, *router);
    });
    stages.run("Walking", 1, [&](const Progress& stage) {
        const std::vector<Barrier> walls = withHeapsInBands(result.barriers, result.ruins);
        const std::vector<Barrier> fallen = fallenBuildings(scene_, ruins_);
        result.record = walkWithBehaviours({scene_, walls, fallen}, trips.people, *router, settings_.crowd,
                                           settings_.behaviour, settings_.profile, settings_.key, stage, spill);
        recordThoseWhoStay(trips, result.record);
    });

    result.people = std::move(trips.people);
    result.sites = reportOnSites(scene_, result, plannedSites_, *router);
    result.warnings = warningsOn(scene_, result, trips.doors, settings_);
    return result;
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

} // namespace clearway
