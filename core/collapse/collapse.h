#pragma once

#include "core/base/progress.h"
#include "core/base/random.h"
#include "core/site/scene.h"

#include <span>

namespace clearway {

struct CollapseSettings {
    /// Rubble at least this deep cannot be crossed.
    double blockingDepth_m = 0.5;
};

struct BuildingDamage {
    Damage damage = Damage::None;
};

/// A settled piece of a building, convex in plan.
struct Fragment {
    std::size_t building = 0;
    Ring outline;
    double volume_m3 = 0;
    double top_m = 0;
};

/// A connected part of a heap between two depths. Bands overlap neither one another nor a standing building.
struct RubbleBand {
    Shape shape;
    /// The band's mean.
    double depth_m = 0;
    bool passable = true;
};

struct Ruins {
    /// In the order of the scene's buildings.
    std::vector<BuildingDamage> buildings;
    std::vector<Fragment> debris;
    std::vector<RubbleBand> rubble;
};

/// Decides which buildings fall, and lets them. Cars play no part, so every layout gets the same earthquake.
Ruins collapse(std::span<const Building> buildings, const CollapseSettings& settings, RandomKey key,
               const Progress& progress);

} // namespace clearway
