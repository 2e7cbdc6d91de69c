#pragma once

#include "core/geometry/grid.h"

namespace clearway {

/// Where the values at the cells' centres, interpolated, are at least `level`. Those on the grid's border must be
/// less. The shape is valid, and has no island or hole smaller than `leastArea_m2`.
Shape contourAt(const Grid& grid, std::span<const float> values, double level, double leastArea_m2);

/// Moves no edge by more than the tolerance. It goes ring by ring, because GEOS takes quadratic time over thousands
/// at once. So each polygon is valid, but two may overlap.
std::vector<Polygon> thinned(const Shape& contour, double tolerance_m);

} // namespace clearway
