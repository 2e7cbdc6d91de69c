#pragma once

#include "core/routing/lattice.h"
#include "core/routing/route_follower.h"

namespace clearway {

/// One person's progress along a route of a lattice.
class Trail {
public:
    Trail() = default;
    explicit Trail(Polyline points);

    /// Towards the furthest point within the look-ahead to which the body can walk straight. Empty for somebody who has
    /// strayed from the trail, and needs another.
    std::optional<Guidance> guide(Vec2 position, double radius_m, const Lattice& lattice, double lookAhead_m);

    [[nodiscard]] const Polyline& points() const { return points_; }

private:
    Polyline points_;
    std::size_t reached_ = 0;
    /// From the point reached to the end.
    double remaining_m_ = 0;
    bool isNew_ = true;
};

} // namespace clearway
