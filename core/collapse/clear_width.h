#pragma once

#include "core/city/stretches.h"
#include "core/geometry/shape_index.h"

namespace clearway {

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
