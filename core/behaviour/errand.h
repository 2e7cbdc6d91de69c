#pragma once

#include "core/behaviour/lattice_maps.h"
#include "core/crowd/body.h"

namespace clearway {

/// One person's way to somebody who may move. It is planned on the lattice, which is quick, and on the corridor map
/// where the lattice has none.
class Errand {
public:
    /// Empty where there is no way.
    std::optional<Guidance> guide(Vec2 target, const Body& self, const Router::Request& route, LatticeMaps& maps);

private:
    /// Routes to a small site round the target.
    struct Corridor {
        AssemblySite site;
        ShapeIndex ground;
        RouteField field;
        RouteFollower follower;

        Corridor(Vec2 target, const Body& self, const RouteField& usual, const ShapeIndex& walkable);
    };

    void plan(Vec2 target, const Body& self, const Router::Request& route, LatticeMaps& maps);

    Vec2 plannedFor_{kInfinity, kInfinity};
    Trail trail_;
    std::unique_ptr<Corridor> corridor_;
};

} // namespace clearway
