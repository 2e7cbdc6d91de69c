#include "core/city/population.h"

#include "core/base/errors.h"
#include "core/city/cohorts.h"
#include "core/city/occupancy.h"
#include "core/city/traits.h"

namespace clearway {
namespace {

/// Of the share who are outdoors by day. An assumption.
constexpr double kOutdoorsAtNight = 0.1;

/// A building with no `occupants` counts by its floor area, at the rate of those that have them.
WeightedChoice workplaces(const Scene& scene, const Doors& doors) {
    double counted = 0;
    double countedCapacity = 0;
    for (const Building& building : scene.buildings) {
        counted += building.occupants.value_or(0);
        countedCapacity += building.occupants ? floorCapacity(building) : 0;
    }
    const double rate = counted > 0 && countedCapacity > 0 ? counted / countedCapacity : 1;
    WeightedChoice choice;
    for (std::size_t index = 0; index < scene.buildings.size(); ++index) {
        const Building& building = scene.buildings[index];
        choice.add(doors.ofBuilding[index].empty() ? 0 : building.occupants.value_or(rate * floorCapacity(building)));
    }
    return choice;
}

Person atWork(std::size_t building, std::span<const Vec2> doors, Random& random) {
    return {.start = doors[random.index(doors.size())], .building = BuildingId(building)};
}

[[noreturn]] void refuseForWantOfGround() {
    throw InputError("Nobody can be placed: no assembly site can be reached from any door or pavement, even before the "
                     "earthquake. Put an assembly site on open ground inside the area.");
}

/// The way out of a building that has no door of its own leads through its nearest neighbour.
Vec2 nearestDoor(const Doors& doors, Vec2 point) {
    Vec2 best{kInfinity, kInfinity};
    for (const std::vector<Vec2>& ofOne : doors.ofBuilding) {
        for (const Vec2 door : ofOne) {
            best = squaredLength(door - point) < squaredLength(best - point) ? door : best;
        }
    }
    if (best.x == kInfinity) {
        refuseForWantOfGround();
    }
    return best;
}

/// Head counts that are asked for as such are of those who are indoors.
double shareOutdoors(const PopulationSettings& settings) {
    if (settings.size == CrowdSize::Count) {
        return 0;
    }
    return settings.streetShare * (settings.size == CrowdSize::Night ? kOutdoorsAtNight : 1);
}

std::vector<Person> byHeadCount(const Scene& scene, const Doors& doors, const Pavement& pavement,
                                const PopulationSettings& settings, RandomKey key) {
    const std::vector<std::int64_t> counts = headCounts(scene, settings.size);
    std::vector<Person> people;
    for (std::size_t index = 0; index < scene.buildings.size(); ++index) {
        std::vector<Vec2> waysOut = doors.ofBuilding[index];
        if (counts[index] > 0 && waysOut.empty()) {
            waysOut.push_back(nearestDoor(doors, centroid(scene.buildings[index].footprint)));
        }
        Random heads({}, "occupants", drawKey(scene.buildings, BuildingId(index)));
        for (std::int64_t head = 0; head < counts[index]; ++head) {
            const std::uint64_t ownKey = heads.bits();
            Random random(key, "start", ownKey);
            const bool isOutdoors = Random(key, "outdoors", ownKey).chance(shareOutdoors(settings));
            const std::optional<Vec2> place = isOutdoors ? pavement.draw(random) : std::nullopt;
            people.emplace_back(place ? Person{.start = *place} : atWork(index, waysOut, random)).key = ownKey;
        }
    }
    if (people.empty()) {
        throw InputError("No building in the study area holds anybody. Fill the buildings' field 'occupants', or set a "
                         "number of people.");
    }
    return people;
}

std::vector<Person> byWeight(const Scene& scene, const Doors& doors, const Pavement& pavement,
                             const PopulationSettings& settings, RandomKey key) {
    const WeightedChoice buildings = workplaces(scene, doors);
    std::vector<Person> people(static_cast<std::size_t>(settings.people));
    for (std::size_t index = 0; index < people.size(); ++index) {
        Random random(key, "start", index);
        const bool isOutdoors = random.chance(settings.streetShare) || buildings.total() <= 0;
        std::optional<Vec2> place = isOutdoors ? pavement.draw(random) : std::nullopt;
        if (!place && buildings.total() > 0) {
            const std::size_t building = buildings.draw(random);
            people[index] = atWork(building, doors.ofBuilding[building], random);
            continue;
        }
        place = place ? place : pavement.drawAnywhere(random);
        if (!place) {
            refuseForWantOfGround();
        }
        people[index].start = *place;
    }
    return people;
}

} // namespace

std::vector<Person> peopleAtOrigins(std::span<const Origin> origins, const PopulationSettings& settings,
                                    Profile profile, RandomKey key) {
    std::vector<Person> people;
    for (const Origin& origin : origins) {
        Traits traits = drawTraits(settings, profile, key, people.size());
        traits.speed_ms = origin.speed_ms.value_or(traits.speed_ms);
        traits.radius_m = origin.radius_m.value_or(traits.radius_m);
        people.push_back(
            {traits, origin.position, origin.delay_s, origin.cohort, origin.site, std::nullopt, origin.ties});
        people.back().keepsSite = origin.site.has_value();
    }
    return people;
}

std::vector<Person> drawPeople(const Scene& scene, const Doors& doors, const Pavement& pavement,
                               const PopulationSettings& settings, Profile profile, RandomKey key) {
    std::vector<Person> people =
        (settings.countsHeads() ? byHeadCount : byWeight)(scene, doors, pavement, settings, key);
    for (std::size_t index = 0; index < people.size(); ++index) {
        const std::uint64_t ownKey = drawKey(people, PersonId(index));
        people[index].traits = drawTraits(settings, profile, key, ownKey);
        people[index].delay_s = drawDelay(settings.delay, key, ownKey);
    }
    formCohorts(people, settings.cohorts);
    return people;
}

} // namespace clearway
