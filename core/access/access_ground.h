#pragma once

#include "core/access/access_city.h"
#include "core/collapse/collapse.h"

namespace clearway {

/// The city after one earthquake, before any car is added. Threads may share it.
struct AccessGround {
    /// The city must outlive it. Empty ruins leave the city as it stood.
    AccessGround(const AccessCity& ofCity, const Ruins& ruins, const Progress& progress);

    const AccessCity& city;
    /// The rubble.
    std::vector<Solids> solids;
    ShutGround ground;
    std::vector<State> entryStates;
    /// By building: where a hose must get to, which is its walls or its own heap, and where its wheelchairs start.
    Targets walls;
    Targets doorsteps;
    /// By building. It is 0 for one that fell, or that lies outside the area.
    std::vector<double> standingAreas_m2;
};

} // namespace clearway
