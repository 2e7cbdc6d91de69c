#pragma once

#include "core/routing/lattice_maps.h"

namespace clearway {

/// One traveller's way to a target that may move. It is planned on the lattice, which is quick, and on the corridor map
/// where the lattice has none.
class Pursuit {
public:
    /// Empty where there is no way.
    std::optional<Guidance> guide(Vec2 target, Vec2 position, double radius_m, const Router::Request& route,
                                  LatticeMaps& maps);

private:
    /// Routes to a small site round the target.
    struct Corridor {
        AssemblySite site;
        ShapeIndex ground;
        RouteSpots spots;
        RouteField field;
        RouteFollower follower;

        Corridor(Vec2 target, double radius_m, const RouteField& usual, const ShapeIndex& walkable);
    };

    void plan(Vec2 target, Vec2 position, double radius_m, const Router::Request& route, LatticeMaps& maps);

    Vec2 plannedFor_{kInfinity, kInfinity};
    Trail trail_;
    std::unique_ptr<Corridor> corridor_;
};

} // namespace clearway
