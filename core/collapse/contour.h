#pragma once

#include "core/collapse/grid.h"

namespace clearway {

/// Where the values at the cells' centres, interpolated, are at least `level`. Those on the grid's border must be
/// less. The shape is valid, and has no island or hole smaller than `leastArea_m2`.
Shape contourAt(const Grid& grid, std::span<const float> values, double level, double leastArea_m2);

} // namespace clearway
