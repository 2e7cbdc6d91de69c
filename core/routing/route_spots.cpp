#include "core/routing/route_spots.h"

#include <numeric>

namespace clearway {

RouteSpots::RouteSpots(const Passages& open, const GroundCost& ground, std::vector<Entrance> ends)
    : passages(&open), cost(&ground), entrances(std::move(ends)), first(open.map().triangles().size() + 1) {
    const auto place = [&](Vec2 position, MapIndex entrance) {
        // A spot exactly on a portal would see neither of its triangles whole.
        const Vec2 nudged = position + Vec2{1.3e-6, 0.7e-6};
        if (const MapIndex triangle = open.map().locate(nudged); triangle != kNowhere) {
            all.push_back({nudged, triangle, entrance});
        }
    };
    for (MapIndex entrance = 0; entrance < entrances.size(); ++entrance) {
        place(entrances[entrance].span.at(0.5), entrance);
    }
    for (const Vec2 point : ground.turningPoints()) {
        place(point, kNowhere);
    }
    std::ranges::stable_sort(all, {}, &Spot::triangle);
    first[0] = static_cast<MapIndex>(open.corners().size());
    for (const Spot& placed : all) {
        ++first[placed.triangle + 1];
    }
    std::partial_sum(first.begin(), first.end(), first.begin());
}

} // namespace clearway
