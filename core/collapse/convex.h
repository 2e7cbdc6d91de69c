#pragma once

#include "core/geometry/shape.h"

#include <optional>

/// Convex rings that run anticlockwise. Fragments are cut far too often for GEOS.
namespace clearway {

/// The part on the left of the line through `cut`. It may be empty.
Ring leftPart(const Ring& convex, const Segment& cut);
Ring rightPart(const Ring& convex, const Segment& cut);

/// The stretch of the segment that lies inside, unless it only grazes the outline.
std::optional<Segment> stretchInside(const Ring& convex, const Segment& segment);

/// The width of a strip, or half that of a square. Zero for an empty ring.
double slenderWidth(const Ring& convex);

/// Cuts off the least corners until at most so many are left, and none is nearly flat or nearly doubled.
Ring withFewerCorners(Ring convex, std::size_t most);

} // namespace clearway
