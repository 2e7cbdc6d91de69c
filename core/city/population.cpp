#include "core/city/population.h"

#include "core/base/errors.h"
#include "core/base/ranges.h"
#include "core/city/cohorts.h"
#include "core/city/traits.h"

namespace clearway {
namespace {

/// Gross floor area for each occupant of a mixed district. An assumption: offices are denser and homes less so.
constexpr double kFloorToAPerson_m2 = 30;

double floorCapacity(const Building& building) {
    return building.floorArea_m2() / kFloorToAPerson_m2;
}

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

std::vector<Person> byHeadCount(const Scene& scene, const Doors& doors, RandomKey key) {
    std::vector<Person> people;
    for (std::size_t index = 0; index < scene.buildings.size(); ++index) {
        const Building& building = scene.buildings[index];
        const long count = building.footprint.empty() ? 0 : std::lround(building.occupants.value_or(0));
        std::vector<Vec2> waysOut = doors.ofBuilding[index];
        if (count > 0 && waysOut.empty()) {
            waysOut.push_back(nearestDoor(doors, centroid(building.footprint)));
        }
        Random heads({}, "occupants", drawKey(scene.buildings, BuildingId(index)));
        for (long head = 0; head < count; ++head) {
            const std::uint64_t ownKey = heads.bits();
            Random random(key, "start", ownKey);
            people.emplace_back(atWork(index, waysOut, random)).key = ownKey;
        }
    }
    if (people.empty()) {
        throw InputError(
            "PEOPLE is 0, which takes the buildings' field 'occupants' as head counts, but no building has "
            "any. Fill that field, or set a number of people.");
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

double floorCapacity(std::span<const Building> buildings) {
    return sumOf(buildings, [](const Building& building) { return floorCapacity(building); });
}

std::vector<Person> peopleAtOrigins(std::span<const Origin> origins, const PopulationSettings& settings,
                                    Profile profile, RandomKey key) {
    std::vector<Person> people;
    for (const Origin& origin : origins) {
        Traits traits = drawTraits(settings, profile, key, people.size());
        traits.speed_ms = origin.speed_ms.value_or(traits.speed_ms);
        traits.radius_m = origin.radius_m.value_or(traits.radius_m);
        people.push_back(
            {traits, origin.position, origin.delay_s, origin.cohort, origin.site, std::nullopt, origin.ties});
    }
    return people;
}

std::vector<Person> drawPeople(const Scene& scene, const Doors& doors, const Pavement& pavement,
                               const PopulationSettings& settings, Profile profile, RandomKey key) {
    std::vector<Person> people =
        settings.people > 0 ? byWeight(scene, doors, pavement, settings, key) : byHeadCount(scene, doors, key);
    for (std::size_t index = 0; index < people.size(); ++index) {
        const std::uint64_t ownKey = drawKey(people, PersonId(index));
        people[index].traits = drawTraits(settings, profile, key, ownKey);
        people[index].delay_s = drawDelay(settings.delay, key, ownKey);
    }
    formCohorts(people, settings.cohorts);
    return people;
}

} // namespace clearway
