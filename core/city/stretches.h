#pragma once

#include "core/geometry/shape.h"

namespace clearway {

/// A straight length of carriageway.
struct Stretch {
    Segment axis;
    double width_m = 0;
    /// How far the same straight runs on past each end. A squeeze that lies across the joint is seen from both sides.
    double overlapBefore_m = 0;
    double overlapAfter_m = 0;
};

using Carriageway = std::vector<Stretch>;

std::vector<Stretch> stretchesAlong(const Polyline& centreLine, double width_m);
/// For a carriageway that is drawn as an area: where two kerbs face each other. Junctions and squares get none.
std::vector<Stretch> stretchesWithin(const Shape& carriageway);

/// The stretches' axes, joined where one ends as the next begins.
std::vector<Polyline> linesOf(const Carriageway& street);

} // namespace clearway
