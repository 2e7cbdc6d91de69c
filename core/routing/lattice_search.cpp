#include "core/routing/lattice_search.h"

#include <queue>
#include <tuple>
#include <utility>

namespace clearway {
namespace {

using Node = Lattice::Node;
using Cost = Lattice::Cost;

template <typename... Keys>
using LeastFirst = std::priority_queue<std::tuple<Keys...>, std::vector<std::tuple<Keys...>>, std::greater<>>;

} // namespace

std::vector<Node> nodesAt(std::span<const Entrance> entrances, const Lattice& lattice) {
    std::vector<Node> nodes;
    for (const Entrance& entrance : entrances) {
        const int pieces = 1 + static_cast<int>(2 * distance(entrance.span.from, entrance.span.to) / lattice.cell());
        for (int piece = 0; piece <= pieces; ++piece) {
            if (const auto around = lattice.nodesAround(entrance.span.at(static_cast<double>(piece) / pieces));
                !around.empty()) {
                nodes.push_back(around.front());
            }
        }
    }
    return nodes;
}

std::vector<Cost> costsTo(std::span<const Node> goals, const Lattice& lattice, const Progress& progress) {
    std::vector<Cost> costs(lattice.size(), Lattice::kUnreached);
    LeastFirst<Cost, Node> open;
    for (const Node goal : goals) {
        costs[goal] = 0;
        open.emplace(0, goal);
    }
    for (Node visited = 0; !open.empty(); ++visited) {
        const auto [cost, node] = open.top();
        open.pop();
        if (visited % Lattice::kNodesToACheck == 0) {
            progress.throwIfCancelled();
        }
        for (unsigned bearing = 0; bearing < Lattice::kBearings && cost == costs[node]; ++bearing) {
            if (!lattice.isOpen(node, bearing)) {
                continue;
            }
            const Node next = lattice.neighbour(node, bearing);
            if (const Cost total = cost + lattice.costOf(node, bearing); total < costs[next]) {
                costs[next] = total;
                open.emplace(total, next);
            }
        }
    }
    return costs;
}

LatticeSearch::Route LatticeSearch::find(const Lattice& lattice, Node start, const Estimate& estimate,
                                         const IsShut& isShut) {
    for (const Node node : std::exchange(touched_, {})) {
        costs_[node] = Lattice::kUnreached;
    }
    costs_.resize(lattice.size(), Lattice::kUnreached);
    arrivals_.resize(lattice.size());
    // Of equal totals the nearest to the goal goes first, or all of the many routes that tie would be tried.
    LeastFirst<Cost, Cost, Node> open;
    const auto reach = [&](Node node, Cost cost, unsigned bearing) {
        if (const Cost rest = estimate(node); rest != Lattice::kUnreached) {
            costs_[node] = cost;
            arrivals_[node] = static_cast<std::uint8_t>(bearing);
            touched_.push_back(node);
            open.emplace(cost + rest, rest, node);
        }
    };
    reach(start, 0, 0);
    while (!open.empty()) {
        const auto [total, rest, node] = open.top();
        open.pop();
        if (rest == 0) {
            return traceBack(lattice, start, node);
        }
        for (unsigned bearing = 0; bearing < Lattice::kBearings && total - rest == costs_[node]; ++bearing) {
            if (!lattice.isOpen(node, bearing)) {
                continue;
            }
            const Node next = lattice.neighbour(node, bearing);
            const Cost cost = costs_[node] + lattice.costOf(node, bearing);
            if (cost < costs_[next] && !(isShut && isShut(node, bearing))) {
                reach(next, cost, bearing);
            }
        }
    }
    return {};
}

LatticeSearch::Route LatticeSearch::traceBack(const Lattice& lattice, Node start, Node goal) const {
    Route route{{lattice.position(goal)}, {}};
    for (Node node = goal; node != start;) {
        const unsigned bearing = arrivals_[node];
        node = lattice.neighbour(node, Lattice::opposite(bearing));
        route.points.push_back(lattice.position(node));
        route.links.emplace_back(node, bearing);
    }
    std::ranges::reverse(route.points);
    std::ranges::reverse(route.links);
    return route;
}

} // namespace clearway
