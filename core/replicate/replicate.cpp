#include "core/replicate/replicate.h"

#include "core/analysis/necks.h"
#include "core/base/ranges.h"
#include "core/behaviour/behaviours.h"
#include "core/behaviour/ties.h"
#include "core/city/occupancy.h"
#include "core/collapse/damage.h"
#include "core/geometry/shape_set.h"
#include "core/replicate/city_access.h"
#include "core/replicate/findings.h"
#include "core/replicate/ground.h"
#include "core/replicate/wanted_speed.h"

namespace clearway {
namespace {

void planRoutes(std::span<const Person> people, Router& router, const Progress& progress) {
    std::map<Router::Request, std::vector<Vec2>> origins;
    for (const Person& person : people) {
        if (person.site) {
            origins[routeOf(person)].push_back(person.start);
        }
    }
    router.prepare(origins, progress);
}

void recordThoseWhoStay(const Trips& trips, CrowdRecord& record) {
    for (std::size_t index = 0; index < trips.people.size(); ++index) {
        if (!trips.people[index].site) {
            record.journeys[index].outcome = trips.trapped[index] ? Outcome::Trapped : Outcome::CutOff;
        }
    }
}

/// All the ground that people walk on, or that a vehicle sweeps from the streets round it.
Box groundInUse(const Scene& scene) {
    constexpr double kBeyondArea_m = 30;
    return bounds(scene.area).grown(kBeyondArea_m);
}

/// Only the retrofitted buildings draw their damage again. The others keep theirs, also where a strike had caused it.
Ruins ruinsUnder(const Works& works, const Scene& altered, const Ruins& usual, const RunSettings& settings,
                 const Progress& progress) {
    std::vector<Building> buildings = altered.buildings;
    std::vector<BuildingDamage> states = assessDamage(buildings, settings.collapse, settings.key);
    bool isChanged = false;
    for (std::size_t index = 0; index < buildings.size(); ++index) {
        states[index] = retrofitOf(buildings[index], works) != nullptr ? states[index] : usual.buildings[index];
        buildings[index].damage = states[index].damage;
        isChanged = isChanged || states[index].damage != usual.buildings[index].damage;
    }
    CollapseSettings unstruck = settings.collapse;
    unstruck.pounding = Pounding::Off;
    Ruins ruins = isChanged ? collapse(buildings, unstruck, settings.key, progress, groundInUse(altered)) : usual;
    for (std::size_t index = 0; index < buildings.size(); ++index) {
        states[index].mode = ruins.buildings[index].mode;
    }
    ruins.buildings = std::move(states);
    return ruins;
}

void addNecks(const Scene& scene, RunResult& result, const Progress& progress) {
    const auto speeds_ms = transformed(result.people, [](const Person& person) { return person.traits.speed_ms; });
    const HoldUps found = findHoldUps(result.record.samples, speeds_ms, wantedSpeedIn(scene, result), progress);
    const ShapeSet rubble(transformed(result.ruins.rubble, &RubbleBand::shape));
    const auto isOnRubble = [&rubble](Vec2 point) { return rubble.contains(point); };
    result.necks = necksOf(found.queues, {result.walkable, result.barriers, scene.streets, isOnRubble}, progress);
    if (!found.standstills.empty()) {
        result.notices.push_back(noticeOnStandstills(scene, found.standstills));
    }
}

} // namespace

Replicate::Replicate(IntactCity& city, RunSettings settings, const Progress& progress, const Ruins* ruins)
    : city_(city), scene_(city.scene()), settings_(std::move(settings)) {
    Stages stages(progress, times_);
    if (settings_.walks) {
        stages.run("Placing people", 0.15, [&](const Progress&) {
            planned_ = city.planTrips(settings_.population, settings_.profile, settings_.key);
            drawTies(planned_.people, settings_.behaviour, settings_.key);
        });
    }
    stages.run("Collapsing buildings", 0.85, [&](const Progress& stage) {
        ruins_ = ruins != nullptr
                     ? *ruins
                     : collapse(scene_.buildings, settings_.collapse, settings_.key, stage, groundInUse(scene_));
    });
    stages.run("Mapping the open ground", 1, [&](const Progress& stage) { mapTheGround(stage); });
}

Replicate::Replicate(Replicate& unaltered, const Works& works, const Progress& progress)
    : city_(unaltered.city_.with(works)), scene_(city_.scene()), works_(works), settings_(unaltered.settings_),
      planned_(unaltered.planned_), ruins_(ruinsUnder(works, scene_, unaltered.ruins_, settings_, progress)),
      times_(unaltered.times_) {
    if (settings_.walks && !works.sites.empty()) {
        city_.reassignSites(planned_);
    }
    mapTheGround(progress);
}

Replicate& Replicate::under(const Design& design, const Progress& progress) {
    if (design.works == works_) {
        return *this;
    }
    if (!altered_ || altered_->works_ != design.works) {
        altered_.reset(new Replicate(*this, design.works, progress.part(0, 0)));
    }
    return *altered_;
}

std::shared_ptr<const AccessGround> Replicate::accessGround(const Progress& progress) {
    if (const CityAccess* access = cityAccess(); access != nullptr && !accessGround_) {
        accessGround_ = std::make_shared<AccessGround>(access->city, ruins_, progress);
    }
    return accessGround_;
}

void Replicate::addAccess(const Design& design, RunResult& result, const Progress& progress) {
    Replicate& own = under(design, progress);
    Stages(progress, result.times).run("Finding the ways in", 1, [&](const Progress& stage) {
        CityAccess* city = own.cityAccess();
        if (city != nullptr) {
            const Presence cars = carsOf(design, settings_.key);
            const AccessTrial trial(*own.accessGround(stage), city->parked(design, stage));
            result.access = accessOf(trial, cars, city->before(design, cars, stage), stage);
        }
        std::ranges::copy(noticesOnAccess(own.scene_, city != nullptr ? &city->city : nullptr, result.access),
                          std::back_inserter(result.notices));
    });
}

void Replicate::mapTheGround(const Progress& progress) {
    barriers_ = barriersAfter(scene_, ruins_);
    barriers_.insert(barriers_.end(), city_.cliffs().begin(), city_.cliffs().end());
    if (!settings_.walks) {
        return;
    }
    trips_ = planned_;
    walkable_ = groundLeft(scene_.area, barriers_);
    if (std::ranges::any_of(trips_.people, [](const Person& person) { return travellerOf(person.traits).isWheeled; })) {
        wheelBarriers_ = barriersToWheels(scene_, ruins_, city_.slopes(), settings_.wheelchairSlope_pct);
        wheelable_ = wheelBarriers_.empty() ? std::nullopt : std::optional(groundLeft(walkable_, wheelBarriers_));
    }
    cost_ = groundCostAfter(scene_, ruins_, city_.slopes(), settings_.crowd.roadDislike);
    unusedRouter_ = std::make_unique<Router>(walkable_, scene_.sites, cost_, progress, wheelable_);
    walkableIndex_ = unusedRouter_->walkable();
    applyEarthquake(trips_, scene_, ruins_, *unusedRouter_, settings_.key, progress);
    if (settings_.population.assignment == Assignment::Capacity) {
        shareSites(trips_, scene_, *unusedRouter_, progress);
    }
}

RunResult Replicate::walk(const Design& design, const SpillMaker& spill, const Progress& progress) {
    if (Replicate& altered = under(design, progress); &altered != this) {
        return altered.walk(design, spill, progress);
    }
    RunResult result{.spill = spill && settings_.walks ? spill() : nullptr,
                     .ruins = ruins_,
                     .barriers = barriers_,
                     .walkable = walkable_,
                     .floorCapacity = floorCapacity(scene_),
                     .times = times_};
    const std::vector<Barrier> added = barriersOf(design, settings_.key);
    result.barriers.insert(result.barriers.end(), added.begin(), added.end());
    if (!settings_.walks) {
        result.notices = noticesOnRuins(ruins_);
        return result;
    }
    Stages stages(progress, result.times);
    Trips trips = trips_;
    std::unique_ptr<Router> router = std::move(unusedRouter_);
    stages.run("Finding routes", 0.15, [&](const Progress& stage) {
        std::optional<Shape> wheelable = wheelable_;
        if (!added.empty()) {
            result.walkable = groundLeft(result.walkable, added);
            wheelable = wheelable ? std::optional(groundLeft(*wheelable, added)) : std::nullopt;
            router.reset();
        }
        if (!router) {
            router = std::make_unique<Router>(result.walkable, scene_.sites, cost_, stage, wheelable);
        }
        fitAmongCars(trips, *router, walkableIndex_, stage.part(0, 0.3));
        planRoutes(trips.people, *router, stage.part(0.3, 1));
    });
    stages.run("Walking", 1, [&](const Progress& stage) {
        const std::vector<Barrier> walls = withHeapsInBands(result.barriers, result.ruins);
        std::vector<Barrier> wheelWalls = wheelBarriers_;
        if (!wheelWalls.empty()) {
            wheelWalls.insert(wheelWalls.end(), walls.begin(), walls.end());
        }
        const std::vector<Barrier> fallen = fallenBuildings(scene_, ruins_);
        result.record =
            walkWithBehaviours({scene_, walls, fallen, wheelWalls}, trips.people, *router, settings_.crowd,
                               settings_.behaviour, settings_.profile, settings_.key, stage, result.spill.get());
        recordThoseWhoStay(trips, result.record);
    });
    result.people = std::move(trips.people);
    result.sites = reportOnSites(scene_, result, transformed(planned_.people, &Person::site), *router, walkableIndex_);
    result.notices = noticesOn(scene_, result, trips.doors, settings_);
    return result;
}

void Replicate::analyse(RunResult& result, const Progress& progress) const {
    Stages(progress, result.times).run("Drawing hulls", 1, [&](const Progress& stage) {
        if (settings_.walks) {
            result.analysis = clearway::analyse(result.record, surroundingsOf(scene_, result),
                                                settings_.crowd.duration_s, settings_.analysis, stage);
            addNecks(scene_, result, stage);
        }
    });
    result.analysis.fates.engine_pct = result.access.engine_pct;
    result.analysis.fates.wheel_pct = result.access.wheel_pct;
    result.analysis.fates.noRoom = peopleWithoutRoom(scene_, result.sites);
    result.analysis.summary = summarise(result.analysis.fates);
}

RunResult Replicate::run(const Design& design, const SpillMaker& spill, const Progress& progress) {
    constexpr double kWalkShare = 0.65;
    constexpr double kAccessShare = 0.75;
    RunResult result = walk(design, spill, progress.part(0, kWalkShare));
    addAccess(design, result, progress.part(kWalkShare, kAccessShare));
    under(design, progress).analyse(result, progress.part(kAccessShare, 1));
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
