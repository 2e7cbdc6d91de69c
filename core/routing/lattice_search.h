#pragma once

#include "core/base/progress.h"
#include "core/routing/entrances.h"
#include "core/routing/lattice.h"

namespace clearway {

/// The nodes next to some entrances.
std::vector<Lattice::Node> nodesAt(std::span<const Entrance> entrances, const Lattice& lattice);

/// For each node, the cost of the cheapest route to any goal.
std::vector<Lattice::Cost> costsTo(std::span<const Lattice::Node> goals, const Lattice& lattice,
                                   const Progress& progress);

/// A* (Hart, Nilsson and Raphael 1968). It keeps its memory from one search to the next.
class LatticeSearch {
public:
    /// The heuristic, a node's cost to the goal: never too high, 0 only at a goal, and kUnreached without a route.
    using Estimate = std::function<Lattice::Cost(Lattice::Node)>;
    /// Shuts links that the lattice has open.
    using IsShut = std::function<bool(Lattice::Node, unsigned bearing)>;

    struct Route {
        Polyline points;
        /// The links between the points, each as its first node and its bearing.
        std::vector<std::pair<Lattice::Node, unsigned>> links;
    };

    /// It has no points where there is no route.
    Route find(const Lattice& lattice, Lattice::Node start, const Estimate& estimate, const IsShut& isShut = {});

private:
    [[nodiscard]] Route traceBack(const Lattice& lattice, Lattice::Node start, Lattice::Node goal) const;

    std::vector<Lattice::Cost> costs_;
    /// The bearing by which each node was reached.
    std::vector<std::uint8_t> arrivals_;
    std::vector<Lattice::Node> touched_;
};

} // namespace clearway
