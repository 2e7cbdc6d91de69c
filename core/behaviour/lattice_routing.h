#pragma once

#include "core/behaviour/lattice_maps.h"
#include "core/crowd/behaviour_runner.h"

namespace clearway {

/// Whether somebody has made no headway for so long that they give up a route of a lattice.
bool hasLostHope(const Walker& walker);

/// Routing by the paper's A* on a grid, or by a navigation field. The corridor map leads over the last metres to the
/// site, and wherever the lattice has no route, so that nobody is cut off by how the cells happen to lie.
class LatticeRouting final : public Behaviour {
public:
    /// The maps must outlive it.
    LatticeRouting(RoutingModel model, LatticeMaps& maps, std::size_t people)
        : model_(model), maps_(maps), plans_(people) {}

    void influence(const Agent& agent, const CrowdSnapshot& now) override;

private:
    struct Plan {
        Router::Request route;
        Trail trail;
        bool isGivenUp = false;
    };

    std::optional<Guidance> byGrid(const Agent& agent, Plan& plan);

    RoutingModel model_;
    LatticeMaps& maps_;
    IdVector<PersonId, Plan> plans_;
};

} // namespace clearway
