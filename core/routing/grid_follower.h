#pragma once

#include "core/routing/lattice_maps.h"

namespace clearway {

/// One traveller's way to a site by the paper's A* on a grid. NavigationField::guide is its like for a field.
class GridFollower {
public:
    /// Empty where the grid has no route.
    std::optional<Guidance> guide(Vec2 position, double radius_m, const Router::Request& route, LatticeMaps& maps);

private:
    Router::Request route_;
    Trail trail_;
};

} // namespace clearway
