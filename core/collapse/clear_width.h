#pragma once

#include "core/geometry/shape_index.h"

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

/// Something that narrows streets. Threads may share it.
class Obstruction {
public:
    explicit Obstruction(const Shape& shape);

    /// Adds the outline of the part that lies within a convex ring.
    void addOutlineWithin(const Ring& convex, std::vector<Segment>& outline) const;

private:
    std::vector<Segment> edges_;
    CellIndex cells_;
    ShapeIndex index_;
};

/// The diameter of the largest disc that can get from one end of the stretch to the other between its kerbs.
double clearWidth_m(const Stretch& stretch, std::initializer_list<const Obstruction*> obstructions);

} // namespace clearway
