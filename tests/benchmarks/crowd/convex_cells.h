#pragma once

#include "core/geometry/shape.h"

namespace clearway::bench {

/// Cuts a shape into convex, anticlockwise cells that meet edge to edge, as a navigation mesh is made: triangles,
/// joined across their longest edges first.
std::vector<Ring> convexCells(const Shape& shape, std::size_t mostCorners);

} // namespace clearway::bench
