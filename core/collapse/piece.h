#pragma once

#include "core/base/id.h"
#include "core/geometry/shape.h"

#include <numbers>

namespace clearway {

inline constexpr double kGravity_ms2 = 9.81;
/// Rubble as a share of a building's gross volume: between FEMA 325's 0.33 and Argyroudis's 0.5.
inline constexpr double kRubbleShare = 0.4;
/// Our own round figure for loose masonry and concrete.
inline constexpr double kRubbleDensity_tm3 = 1;
/// The tangent of the angle of repose, 30 degrees (Argyroudis 2015).
inline constexpr double kReposeSlope = std::numbers::inv_sqrt3;
/// A lower building falls as one of this height.
inline constexpr double kLeastHeight_m = 2;

/// A fragment on its way: a convex shape in plan with a height interval.
struct Piece {
    BuildingId building;
    Ring outline;
    /// The volume of the rubble that it becomes.
    double volume_m3 = 0;
    double bottom_m = 0;
    double top_m = 0;
    Vec2 velocity;
    double spin_rads = 0;
    /// When it landed, or at last when it came to rest.
    double time_s = 0;
    /// From its place in the building to its outline.
    Vec2 travel;
    double landed_s = 0;
};

/// The pieces of one connected part of a building.
using Wreck = std::vector<Piece>;

} // namespace clearway
