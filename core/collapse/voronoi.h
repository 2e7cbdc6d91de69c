#pragma once

#include "core/geometry/shape.h"

#include <span>

namespace clearway {

/// Each seed's cell within a convex frame, in the seeds' order. A cell may be empty. With no seeds, the frame.
std::vector<Ring> voronoiCells(std::span<const Vec2> seeds, const Ring& frame);

} // namespace clearway
