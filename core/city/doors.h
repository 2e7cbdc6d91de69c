#pragma once

#include "core/city/scene.h"

#include <functional>

namespace clearway {

/// Whether a body has room at a point, and could walk from it to an assembly site.
using OpenGroundTest = std::function<bool(Vec2)>;

/// How well a point on open ground suits a door or a start, from 0 to kBestRank.
using DoorstepRank = std::function<int(Vec2)>;
inline constexpr int kBestRank = 3;

/// A door is the place just outside it.
inline constexpr double kDoorstep_m = 0.5;

struct Doors {
    /// For each building. One with no wall on open ground has none.
    std::vector<std::vector<Vec2>> ofBuilding;
    /// Indexes of the scene's doors that lie by no building's open wall.
    std::vector<std::size_t> unused;
};

/// The doors that the user placed, each moved to the nearest open wall; and for the other buildings, doors spread
/// evenly along the best of their open walls.
Doors findDoors(const Scene& scene, const OpenGroundTest& isOpen, const DoorstepRank& rank);

} // namespace clearway
