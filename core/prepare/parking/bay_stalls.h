#pragma once

#include "core/prepare/parking/stall_space.h"

namespace clearway {

/// Divides a mapped space, strip or car park into stalls, and takes their space. Where `parking` is unknown, or the
/// polygon is too shallow for it, the polygon's depth decides how the cars stand.
std::vector<TurnedBox> fillBay(const Polygon& bay, Parking parking, const RegionalSizes& sizes, StallSpace& space);

} // namespace clearway
