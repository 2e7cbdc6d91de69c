#pragma once

#include "core/routing/entrances.h"
#include "core/routing/ground_cost.h"
#include "core/routing/passages.h"

namespace clearway {

/// The nodes of routes that are not corners: entrances, and the turning points of uneven ground. Their numbers follow
/// those of the corners. The fields of all sites share them.
struct RouteSpots {
    struct Spot {
        Vec2 position;
        MapIndex triangle = kNowhere;
        MapIndex entrance = kNowhere;
    };

    /// The passages and the cost must outlive the spots.
    RouteSpots(const Passages& open, const GroundCost& ground, std::vector<Entrance> ends);

    const Passages* passages;
    const GroundCost* cost;
    std::vector<Entrance> entrances;
    /// In order of triangle. The nodes of the spots in triangle t are first[t] up to first[t + 1].
    std::vector<Spot> all;
    std::vector<MapIndex> first;
};

} // namespace clearway
