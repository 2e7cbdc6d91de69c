#pragma once

#include "core/city/barrier.h"
#include "core/city/population.h"
#include "core/collapse/collapse.h"
#include "core/routing/router.h"

/// Who sets out from where, and for which site: before the earthquake, after it, and among the cars.
namespace clearway {

struct Trips {
    std::vector<Person> people;
    std::vector<bool> trapped;
    /// Empty where the user placed the people.
    Doors doors;
};

/// Finds the victims, sends people to a door that is still open, and to another site where theirs is out of reach.
/// `router` knows the rubble and no cars, so all this is the same under every design.
void applyEarthquake(Trips& trips, const Scene& scene, const Ruins& ruins, Router& router, RandomKey key,
                     const Progress& progress);

/// Shares the sites by their room among the survivors who name none. `router` is that of `applyEarthquake`.
void shareSites(Trips& trips, const Scene& scene, Router& router, const Progress& progress);

/// Moves starts from under the cars, and leaves a site only to those who can reach one.
void fitAmongCars(Trips& trips, Router& router, const ShapeIndex& withoutCars, const Progress& progress);

} // namespace clearway
