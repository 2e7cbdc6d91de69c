#pragma once

#include "core/city/population.h"
#include "core/collapse/collapse.h"
#include "core/routing/router.h"

#include <mutex>

/// Who sets out from where, and for which site: before the earthquake, after it, and among the cars.
namespace clearway {

struct Trips {
    std::vector<Person> people;
    std::vector<bool> trapped;
    /// Empty where the user placed the people.
    Doors doors;
};

/// The city as it stood, with no cars. It is mapped when it is first needed, and serves every replicate. Threads may
/// share it.
class IntactCity {
public:
    /// The scene must outlive it.
    IntactCity(const Scene& scene, Progress progress);

    [[nodiscard]] const Scene& scene() const { return scene_; }

    /// Draws the people, and gives each cohort the site that is nearest for most of it.
    Trips planTrips(const PopulationSettings& settings, Profile profile, RandomKey key);

private:
    void map();

    const Scene& scene_;
    Progress progress_;
    GroundCost evenGround_;
    /// The router searches when it is first asked, so replicates take turns.
    std::mutex mutex_;
    /// The router, the pavement and the doors stay empty where the user placed the people.
    std::optional<Router> router_;
    std::optional<Pavement> pavement_;
    Doors doors_;
};

/// Finds the victims, sends people to a door that is still open, and to another site where theirs is out of reach.
/// `router` knows the rubble and no cars, so all this is the same under every design.
void applyEarthquake(Trips& trips, const Scene& scene, const Ruins& ruins, Router& router, RandomKey key,
                     const Progress& progress);

/// Moves starts from under the cars, and leaves a site only to those who can reach one.
void fitAmongCars(Trips& trips, Router& router, const ShapeIndex& withoutCars, const Progress& progress);

} // namespace clearway
