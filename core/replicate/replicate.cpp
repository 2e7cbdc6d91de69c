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
            requests.insert(routeOf(person));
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

Replicate::Replicate(IntactCity& city, RunSettings settings, const Progress& progress, const Ruins* ruins)
    : scene_(city.scene()), settings_(std::move(settings)) {
    Stages stages(progress, times_);
    stages.run("Placing people", 0.15, [&](const Progress&) {
        trips_ = city.planTrips(settings_.population, settings_.profile, settings_.key);
        std::ranges::transform(trips_.people, std::back_inserter(plannedSites_), &Person::site);
        drawTies(trips_.people, settings_.behaviour, settings_.key);
    });
    stages.run("Collapsing buildings", 0.85, [&](const Progress& stage) {
        ruins_ = ruins != nullptr ? *ruins : collapse(scene_.buildings, settings_.collapse, settings_.key, stage);
    });
    stages.run("Mapping the open ground", 1, [&](const Progress& stage) { mapTheGround(stage); });
}

void Replicate::mapTheGround(const Progress& progress) {
    barriers_ = barriersAfter(scene_, ruins_);
    walkable_ = groundLeft(scene_.area, barriers_);
    cost_ = groundCostAfter(scene_, ruins_, settings_.crowd.roadDislike);
    unusedRouter_ = std::make_unique<Router>(walkable_, scene_.sites, cost_, progress);
    walkableIndex_ = unusedRouter_->walkable();
    applyEarthquake(trips_, scene_, ruins_, *unusedRouter_, settings_.key, progress);
}

RunResult Replicate::walk(const Design& design, const SpillMaker& spill, const Progress& progress) {
    RunResult result{.spill = spill ? spill() : nullptr,
                     .ruins = ruins_,
                     .barriers = barriers_,
                     .walkable = walkable_,
                     .floorCapacity = floorCapacity(scene_.buildings),
                     .times = times_};
    Stages stages(progress, result.times);
    Trips trips = trips_;
    std::unique_ptr<Router> router = std::move(unusedRouter_);
    stages.run("Finding routes", 0.15, [&](const Progress& stage) {
        if (const std::vector<Barrier> added = barriersOf(design, settings_.key); !added.empty()) {
            result.barriers.insert(result.barriers.end(), added.begin(), added.end());
            result.walkable = groundLeft(result.walkable, added);
            router.reset();
        }
        if (!router) {
            router = std::make_unique<Router>(result.walkable, scene_.sites, cost_, stage);
        }
        fitAmongCars(trips, *router, walkableIndex_, stage);
        planRoutes(trips.people, *router);
    });
    stages.run("Walking", 1, [&](const Progress& stage) {
        const std::vector<Barrier> walls = withHeapsInBands(result.barriers, result.ruins);
        const std::vector<Barrier> fallen = fallenBuildings(scene_, ruins_);
        result.record =
            walkWithBehaviours({scene_, walls, fallen}, trips.people, *router, settings_.crowd, settings_.behaviour,
                               settings_.profile, settings_.key, stage, result.spill.get());
        recordThoseWhoStay(trips, result.record);
    });
    result.people = std::move(trips.people);
    result.sites = reportOnSites(scene_, result, plannedSites_, *router);
    result.notices = noticesOn(scene_, result, trips.doors, settings_);
    return result;
}

void Replicate::analyse(RunResult& result, const Progress& progress) const {
    Stages(progress, result.times).run("Drawing hulls", 1, [&](const Progress& stage) {
        result.analysis = clearway::analyse(result.record, surroundingsOf(scene_, result), settings_.crowd.duration_s,
                                            settings_.analysis, stage);
    });
}

RunResult Replicate::run(const Design& design, const SpillMaker& spill, const Progress& progress) {
    constexpr double kWalkShare = 0.75;
    RunResult result = walk(design, spill, progress.part(0, kWalkShare));
    analyse(result, progress.part(kWalkShare, 1));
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
