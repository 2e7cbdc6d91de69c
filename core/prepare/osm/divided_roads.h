#pragma once

#include "core/geometry/shape_index.h"
#include "core/prepare/osm/street_blocks.h"

namespace clearway {

/// OpenStreetMap draws a divided road as one-way streets side by side. This bans parking at the kerbs that face each
/// other, but for those whose parking is mapped.
void banInnerKerbs(std::span<Block> blocks, const ShapeIndex& walls);

} // namespace clearway
