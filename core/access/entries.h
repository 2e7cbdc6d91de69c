#pragma once

#include "core/city/scene.h"

namespace clearway {

/// An entry that is further than this from every street is no entry.
inline constexpr double kFurthestEntry_m = 10;
/// A street along the area's edge keeps its whole width, so the streets are taken this far beyond it.
inline constexpr double kStreetsBeyondArea_m = 8;

/// The ground that a vehicle's wheels may stand on.
Shape drivableGround(const Scene& scene);

/// A point on the drivable ground, over which a vehicle may start.
struct Entry {
    Vec2 place;
    /// Into the street. It is zero for an entry that the user placed.
    Vec2 inward;
};

struct Entries {
    std::vector<Entry> points;
    /// None is given and no street leaves the area, so the outermost ends of the streets stand in.
    bool areGuessed = false;
    /// The ends of streets that stop just short of the area's edge, and are no entries.
    std::vector<Vec2> nearMisses;
};

Entries entriesOf(const Scene& scene, const Shape& drivable);

} // namespace clearway
