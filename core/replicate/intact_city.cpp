#include "core/replicate/intact_city.h"

#include "core/base/errors.h"
#include "core/base/ranges.h"
#include "core/geometry/overlay.h"
#include "core/replicate/city_access.h"
#include "core/replicate/ground.h"

namespace clearway {
namespace {

/// A cohort's site is chosen by about this many of its members.
constexpr std::size_t kVotersInACohort = 32;

void assignCohortSites(std::span<Person> people, std::size_t sites, Router& router) {
    std::map<int, std::vector<Person*>> cohorts;
    for (Person& person : people) {
        cohorts[person.cohort.value_or(0)].push_back(&person);
    }
    for (const auto& [cohort, members] : cohorts) {
        IdVector<SiteId, int> votes(sites);
        for (std::size_t voter = 0; voter < members.size(); voter += 1 + members.size() / kVotersInACohort) {
            if (const auto nearest = router.nearestSite(members[voter]->start, anyAdult())) {
                ++votes[*nearest];
            }
        }
        const SiteId chosen(static_cast<std::size_t>(std::ranges::max_element(votes) - votes.begin()));
        std::ranges::for_each(members, [chosen](Person* member) { member->site = chosen; });
    }
}

} // namespace

IntactCity::IntactCity(const Scene& scene, Progress progress) : scene_(scene), progress_(std::move(progress)) {
    if (scene.sites.empty() || scene.area.empty()) {
        throw InputError("A run needs an area to walk in and at least one assembly site.");
    }
    if (!scene.terrain.levels_m.empty()) {
        cliffs_ = cliffsOf(scene, slopes_.emplace(scene.terrain));
    }
}

IntactCity::~IntactCity() = default;

void IntactCity::map() {
    if (pavement_) {
        return;
    }
    std::vector<Barrier> barriers = barriersBefore(scene_);
    barriers.insert(barriers.end(), cliffs_.begin(), cliffs_.end());
    cost_ = groundCostAfter(scene_, {}, slopes(), 0);
    router_.emplace(groundLeft(scene_.area, barriers), scene_.sites, cost_, progress_);
    const auto suits = [this](Vec2 point, const Traveller& traveller) {
        progress_.throwIfCancelled();
        return router_->walkable().holdsDisc(point, traveller.width_m / 2) &&
               router_->canReach(point, {.traveller = traveller});
    };
    const OpenGroundTest isOpen = [suits](Vec2 point) { return suits(point, anyAdult()); };
    // Public ground counts most. Then comes room for the widest, so that nobody starts in a slit that shuts them in.
    const DoorstepRank rank = [suits, yards = ShapeIndex(scene_.privateGround)](Vec2 point) {
        return (yards.contains(point) ? 0 : 2) + (suits(point, travellerOf({.radius_m = kWheelchairRadius_m})) ? 1 : 0);
    };
    doors_ = findDoors(scene_, isOpen, rank);
    pavement_.emplace(scene_, router_->walkable(), isOpen, rank);
}

Trips IntactCity::planTrips(const PopulationSettings& settings, Profile profile, RandomKey key) {
    Trips trips;
    if (scene_.origins.empty()) {
        const std::scoped_lock lock(mutex_);
        map();
        trips.doors = doors_;
        trips.people = drawPeople(scene_, doors_, *pavement_, settings, profile, key);
        assignCohortSites(trips.people, scene_.sites.size(), *router_);
    } else {
        trips.people = peopleAtOrigins(scene_.origins, settings, profile, key);
    }
    trips.trapped.assign(trips.people.size(), false);
    return trips;
}

void IntactCity::reassignSites(Trips& trips) {
    if (scene_.origins.empty()) {
        const std::scoped_lock lock(mutex_);
        map();
        assignCohortSites(trips.people, scene_.sites.size(), *router_);
    }
}

IntactCity& IntactCity::with(const Works& works) {
    const std::scoped_lock lock(mutex_);
    auto known = std::ranges::find(altered_, works, &Altered::works);
    if (known == altered_.end()) {
        auto scene = std::make_unique<Scene>(sceneWith(scene_, works));
        auto city = std::make_unique<IntactCity>(*scene, progress_);
        city->unaltered_ = this;
        city->pavements_ = works.pavements;
        known = altered_.insert(known, {works, std::move(scene), std::move(city)});
    }
    return *known->city;
}

Doors IntactCity::doors() {
    if (unaltered_ != nullptr) {
        return unaltered_->doors();
    }
    const std::scoped_lock lock(mutex_);
    map();
    return doors_;
}

CityAccess* IntactCity::access(const AccessSettings& settings, double steepest_pct) {
    const Vec2 size_km = bounds(scene_.area).size() / 1000;
    if (scene_.buildings.empty() || size_km.x * size_km.y > kLargestAccessArea_km2) {
        return nullptr;
    }
    const std::scoped_lock lock(accessMutex_);
    if (!access_) {
        GroundFacts facts{doors().ofBuilding, transformed(cliffs_, &Barrier::shape),
                          transformed(barriersToWheels(scene_, {}, slopes(), steepest_pct), &Barrier::shape),
                          unaltered_ != nullptr ? &unaltered_->scene_ : nullptr, pavements_};
        access_ = std::make_unique<CityAccess>(scene_, std::move(facts), settings, progress_);
    }
    return access_.get();
}

} // namespace clearway
