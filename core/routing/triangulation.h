#pragma once

#include "core/routing/corridor_map.h"

namespace clearway {

/// The constrained Delaunay triangles of the ground that an odd number of the outlines enclose.
std::vector<CorridorMap::Triangle> triangulate(const std::vector<Ring>& outlines, const Progress& progress);

} // namespace clearway
