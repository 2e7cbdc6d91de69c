#pragma once

#include "core/city/population_settings.h"
#include "core/city/scene.h"

/// How many people the buildings hold. docs/method/people.md has the sources.
namespace clearway {

/// For each building, the share of its footprint that lies in the study area.
std::vector<double> sharesInArea(const Scene& scene);

/// In the whole building: its `occupants`, or else by day and by night what its floor area and its use give.
double occupantsOf(const Building& building, CrowdSize size);

/// For each building, its occupants in the study area. One that the edge cuts counts by its footprint's share.
std::vector<std::int64_t> headCounts(const Scene& scene, CrowdSize size);

/// How many people a building's floors would hold in a mixed district, whatever its use and the hour.
double floorCapacity(const Building& building);
/// The same of all floors in the study area.
double floorCapacity(const Scene& scene);

} // namespace clearway
