#include "core/replicate/trips.h"

#include "core/geometry/overlay.h"
#include "core/replicate/free_place.h"
#include "core/replicate/ground.h"
#include "core/replicate/site_room.h"

namespace clearway {
namespace {

/// Where the earthquake leaves people no way to move.
class Wreckage {
public:
    Wreckage(const Scene& scene, const Ruins& ruins) : ruins_(ruins), heaps_(ruins.impassable) {
        std::vector<Shape> fallen;
        std::ranges::transform(fallenBuildings(scene, ruins), std::back_inserter(fallen), &Barrier::shape);
        fallen_ = ShapeIndex(united(fallen));
    }

    [[nodiscard]] bool hasFallen(BuildingId building) const {
        return ruins_.buildings[building.index()].damage == Damage::Collapse;
    }
    [[nodiscard]] bool buries(Vec2 point) const { return heaps_.contains(point) || fallen_.contains(point); }
    [[nodiscard]] bool blocksDoor(Vec2 door) const { return heaps_.touchesDisc(door, kBroadAdultRadius_m); }

private:
    const Ruins& ruins_;
    ShapeIndex heaps_;
    ShapeIndex fallen_;
};

/// Their usual door if it leads to a site, else one that does, else one that at least opens.
std::optional<Vec2> wayOut(Vec2 usual, const Traveller& traveller, std::span<const Vec2> doors,
                           const Wreckage& wreckage, Router& router, Random random) {
    const auto opens = [&](Vec2 door) { return !wreckage.blocksDoor(door); };
    const auto leadsOut = [&](const Traveller& whom) {
        return [&, whom](Vec2 door) { return opens(door) && router.canReach(door, {.traveller = whom}); };
    };
    const auto choose = [&](const auto& serves) -> std::optional<Vec2> {
        if (serves(usual)) {
            return usual;
        }
        std::vector<Vec2> others;
        std::ranges::copy_if(doors, std::back_inserter(others), serves);
        return others.empty() ? std::nullopt : std::optional(others[random.index(others.size())]);
    };
    std::optional<Vec2> best = traveller.isWheeled ? choose(leadsOut(traveller)) : std::nullopt;
    best = best ? best : choose(leadsOut(anyAdult()));
    return best ? best : choose(opens);
}

bool isTrapped(Person& person, const Scene& scene, const Doors& doors, const Wreckage& wreckage, Router& router,
               Random random) {
    if (!person.building) {
        return wreckage.buries(person.start);
    }
    const std::vector<Vec2>& ownDoors = doors.ofBuilding[person.building->index()];
    if (wreckage.hasFallen(*person.building)) {
        person.start =
            ownDoors.empty() ? interiorPoint(scene.buildings[person.building->index()].footprint) : person.start;
        return true;
    }
    const std::optional<Vec2> door =
        wayOut(person.start, travellerOf(person.traits), ownDoors, wreckage, router, random);
    person.start = door.value_or(person.start);
    return !door;
}

/// Keeps a person's site if they can reach it, and else takes the nearest that they can.
std::optional<SiteId> reachableSite(const Person& person, Router& router) {
    const Traveller traveller = travellerOf(person.traits);
    const bool hasRoom = router.walkable(traveller).holdsDisc(person.start, person.traits.radius_m - 1e-6);
    if (!hasRoom || !router.canReach(person.start, {.traveller = traveller})) {
        return std::nullopt;
    }
    const bool reachesOwn = person.site && router.canReach(person.start, routeOf(person));
    return reachesOwn ? person.site : router.nearestSite(person.start, traveller);
}

template <typename Visit>
void forEachSurvivor(Trips& trips, const Progress& progress, const Visit& visit) {
    for (std::size_t index = 0; index < trips.people.size(); ++index) {
        progress.throwIfCancelled();
        if (!trips.trapped[index]) {
            visit(trips.people[index]);
        }
    }
}

void standOnFreeGround(Trips& trips, Router& router, const ShapeIndex& sameSide, const Progress& progress) {
    StandingRoom room(kLargestRadius_m);
    forEachSurvivor(trips, progress, [&](Person& person) {
        person.start = nearestFreePlace(person.start, person.traits, router, sameSide);
        if (!person.building) {
            person.start = room.take(person.start, person.traits.radius_m, router.walkable(travellerOf(person.traits)));
        }
    });
}

} // namespace

void applyEarthquake(Trips& trips, const Scene& scene, const Ruins& ruins, Router& router, RandomKey key,
                     const Progress& progress) {
    const Wreckage wreckage(scene, ruins);
    for (std::size_t index = 0; index < trips.people.size(); ++index) {
        progress.throwIfCancelled();
        const Random random(key, "other door", drawKey(trips.people, PersonId(index)));
        trips.trapped[index] = isTrapped(trips.people[index], scene, trips.doors, wreckage, router, random);
    }
    standOnFreeGround(trips, router, router.walkable(), progress);
    forEachSurvivor(trips, progress, [&](Person& person) {
        if (const std::optional<SiteId> site = reachableSite(person, router)) {
            person.site = site;
        }
    });
}

void shareSites(Trips& trips, const Scene& scene, Router& router, const Progress& progress) {
    std::vector<Person*> unbound;
    std::vector<const Person*> bound;
    for (std::size_t index = 0; index < trips.people.size(); ++index) {
        Person& person = trips.people[index];
        if (trips.trapped[index] || !person.site || !router.canReach(person.start, routeOf(person))) {
            continue;
        }
        const bool namesIt = !scene.origins.empty() && scene.origins[index].site == person.site;
        person.keepsSite = true;
        namesIt ? bound.push_back(&person) : unbound.push_back(&person);
    }
    shareSitesByRoom(unbound, bound, scene, router, progress);
}

void fitAmongCars(Trips& trips, Router& router, const ShapeIndex& withoutCars, const Progress& progress) {
    standOnFreeGround(trips, router, withoutCars, progress);
    for (std::size_t index = 0; index < trips.people.size(); ++index) {
        progress.throwIfCancelled();
        trips.people[index].site = trips.trapped[index] ? std::nullopt : reachableSite(trips.people[index], router);
    }
}

} // namespace clearway
