#pragma once

#include "core/access/vehicle.h"
#include "core/city/design.h"
#include "core/replicate/trips.h"

#include <mutex>

namespace clearway {

class CityAccess;

/// The city as it stood, with no cars. It is mapped when it is first needed, and serves every replicate. Threads may
/// share it.
class IntactCity {
public:
    /// The scene must outlive it.
    IntactCity(const Scene& scene, Progress progress);
    ~IntactCity();

    [[nodiscard]] const Scene& scene() const { return scene_; }

    /// Null on flat ground.
    [[nodiscard]] const Slopes* slopes() const { return slopes_ ? &*slopes_ : nullptr; }
    [[nodiscard]] const std::vector<Barrier>& cliffs() const { return cliffs_; }

    /// Draws the people, and gives each cohort the site that is nearest for most of it.
    Trips planTrips(const PopulationSettings& settings, Profile profile, RandomKey key);

    /// Gives the cohorts of another city's trips their sites in this one.
    void reassignSites(Trips& trips);

    /// The same city once a design's works are done. Its doors stay where they are.
    IntactCity& with(const Works& works);
    /// Null for a city with no buildings, or too large a one. Every call must give the same settings.
    CityAccess* access(const AccessSettings& settings, double steepest_pct);

private:
    struct Altered {
        Works works;
        std::unique_ptr<Scene> scene;
        std::unique_ptr<IntactCity> city;
    };

    void map();
    Doors doors();

    const Scene& scene_;
    Progress progress_;
    std::optional<Slopes> slopes_;
    std::vector<Barrier> cliffs_;
    GroundCost cost_;
    /// The router searches when it is first asked, so replicates take turns.
    std::mutex mutex_;
    std::optional<Router> router_;
    std::optional<Pavement> pavement_;
    Doors doors_;
    std::vector<Altered> altered_;
    /// Of a city that `with` made.
    IntactCity* unaltered_ = nullptr;
    std::vector<Shape> pavements_;
    std::mutex accessMutex_;
    std::unique_ptr<CityAccess> access_;
};

} // namespace clearway
