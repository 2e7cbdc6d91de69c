#include "core/behaviour/lattice_routing.h"

namespace clearway {
namespace {

constexpr double kHopeless_s = 45;
constexpr double kLookAhead_m = 3;
/// Within this range of the site, plus two cells, the corridor map takes over.
constexpr double kLastStretch_m = 1;

} // namespace

bool hasLostHope(const Walker& walker) {
    return walker.wedged_s > kHopeless_s;
}

void LatticeRouting::influence(const Agent& agent, const CrowdSnapshot& now) {
    Influence& influence = agent.influence;
    if (influence.goal) {
        return;
    }
    Plan& plan = plans_[agent.walker.person];
    plan.isGivenUp = plan.isGivenUp || hasLostHope(agent.walker);
    std::optional<Guidance> guidance;
    if (!plan.isGivenUp) {
        guidance = model_ == RoutingModel::Grid
                       ? byGrid(agent, plan)
                       : maps_.field(influence.route).guide(agent.body.position, agent.body.radius_m);
    }
    if (!guidance) {
        agent.experience.offGrid_s += now.interval_s;
    } else if (guidance->remaining_m > kLastStretch_m + 2 * maps_.lattice(influence.route).cell()) {
        influence.goal = guidance;
    }
}

std::optional<Guidance> LatticeRouting::byGrid(const Agent& agent, Plan& plan) {
    const Router::Request& route = agent.influence.route;
    const Lattice& lattice = maps_.lattice(route);
    const auto follow = [&] {
        return plan.trail.guide(agent.body.position, agent.body.radius_m, lattice, kLookAhead_m);
    };
    if (const std::optional<Guidance> guidance = plan.route == route ? follow() : std::nullopt) {
        return guidance;
    }
    // One search from the site serves all as an estimate that is exact, so A* opens little but the route itself.
    const std::vector<Lattice::Cost>& costs = maps_.costs(route);
    const auto estimate = [&costs](Lattice::Node node) { return costs[node]; };
    for (const Lattice::Node start : lattice.nodesAround(agent.body.position)) {
        if (costs[start] != Lattice::kUnreached) {
            plan = {route, Trail(maps_.search().find(lattice, start, estimate).points)};
            return follow();
        }
    }
    return std::nullopt;
}

} // namespace clearway
