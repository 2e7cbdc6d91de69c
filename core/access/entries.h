#pragma once

#include "core/city/scene.h"

namespace clearway {

/// An entry that is further than this from every street is no entry.
inline constexpr double kFurthestEntry_m = 10;

/// The ground that a vehicle's wheels may stand on.
Shape drivableGround(const Scene& scene);

struct Entries {
    std::vector<Vec2> points;
    /// None is given and no street leaves the area, so the outermost ends of the streets stand in.
    bool areGuessed = false;
};

/// Points on the drivable ground, near which a vehicle may start.
Entries entriesOf(const Scene& scene, const Shape& drivable);

} // namespace clearway
