#pragma once

#include "core/base/progress.h"
#include "core/city/scene.h"

namespace clearway {

/// Beside every carriageway, this much is public whatever stands there.
inline constexpr double kPublicPavement_m = 3;
/// A narrower gap belongs to the street if it lies before a frontage, and to the houses if it lies between them.
inline constexpr double kWidestForecourt_m = 8;

/// What is known of a district's ground. The shapes may overlap.
struct GroundEvidence {
    Shape area;
    /// From kerb to kerb.
    std::vector<Shape> carriageways;
    /// Paths, squares, parks and car parks.
    std::vector<Shape> publicPlaces;
    /// Buildings, garden walls and all else that a street may reach up to.
    std::vector<Shape> frontages;
};

/// Yards, gardens, courtyards and the slits between houses. The polygons run on under the buildings and end behind
/// their fronts, so that few of their corners lie where people walk.
Shape privateGroundOf(const GroundEvidence& evidence, const Progress& progress = {});

/// A route along a wall would seem to escape ground that was drawn just up to that wall, or to the area's edge. So this
/// gives the same ground, run on a little under whatever bounds it.
Shape runOnUnderWalls(const Shape& ground, const Scene& scene);

} // namespace clearway
