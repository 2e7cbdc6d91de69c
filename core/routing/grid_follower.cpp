#include "core/routing/grid_follower.h"

namespace clearway {

std::optional<Guidance> GridFollower::guide(Vec2 position, double radius_m, const Router::Request& route,
                                            LatticeMaps& maps) {
    constexpr double kLookAhead_m = 3;
    const Lattice& lattice = maps.lattice(route.traveller);
    const auto follow = [&] { return trail_.guide(position, radius_m, lattice, kLookAhead_m); };
    if (const std::optional<Guidance> guidance = route_ == route ? follow() : std::nullopt) {
        return guidance;
    }
    // One search from the site serves all as an estimate that is exact, so A* opens little but the route itself.
    const std::vector<Lattice::Cost>& costs = maps.costs(route);
    const auto estimate = [&costs](Lattice::Node node) { return costs[node]; };
    for (const Lattice::Node start : lattice.nodesAround(position)) {
        if (costs[start] != Lattice::kUnreached) {
            route_ = route;
            trail_ = Trail(maps.search().find(lattice, start, estimate).points);
            return follow();
        }
    }
    return std::nullopt;
}

} // namespace clearway
