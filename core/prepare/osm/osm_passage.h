#pragma once

#include "core/geometry/shape_index.h"
#include "core/prepare/osm/osm_city.h"

namespace clearway {

/// Steps and gates are mapped as lines and nodes, mostly with no width. Drawn too narrow, they would leave a way
/// round that is not there, so they take the width of the passage that they stand in.
class PassageWalls {
public:
    /// Of the buildings and the obstacles that the city has so far.
    explicit PassageWalls(const OsmCity& city);

    [[nodiscard]] bool touches(Vec2 point, double reach_m) const;
    /// The ground of a stretch of way, widened on each side into a wall that is close by.
    [[nodiscard]] Shape spanning(const Segment& stretch, double width_m) const;

private:
    [[nodiscard]] double reach_m(const Segment& stretch, Vec2 side, double least_m) const;

    ShapeIndex walls_;
};

/// A stretch of this length in the direction of a way, with its middle at one of the way's nodes.
Segment stretchAround(Vec2 node, const OsmElement& way, double length_m);

} // namespace clearway
