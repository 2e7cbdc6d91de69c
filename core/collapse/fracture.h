#pragma once

#include "core/base/random.h"
#include "core/geometry/shape.h"

namespace clearway {

/// Breaks one footprint into Voronoi pieces, anew for each storey. Pieces are small along the walls, which decide
/// how far debris gets, and grow towards the middle. The pattern turns with the footprint.
class Fracture {
public:
    /// `size_m` is that of a piece by a wall.
    Fracture(const Polygon& footprint, double size_m);

    /// Convex pieces that do not overlap and that cover the footprint, but for splinters.
    [[nodiscard]] std::vector<Ring> storey(Random& random) const;

    /// The direction of the longest wall.
    [[nodiscard]] Vec2 bearing() const { return bearing_; }

private:
    struct Site {
        Vec2 place;
        double chance = 1;
    };

    Shape outline_;
    std::vector<Segment> walls_;
    Vec2 bearing_;
    /// The rectangle round the outline, along the bearing.
    Ring frame_;
    double size_m_;
    std::vector<Site> sites_;
};

/// Breaks a convex piece in two across its length, near its middle. Either half may be empty.
std::pair<Ring, Ring> halves(const Ring& convex, Random& random);

} // namespace clearway
