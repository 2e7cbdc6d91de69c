#include "core/behaviour/knowledge.h"

namespace clearway {
namespace {

/// From how far a heap is seen to block the way, and how much round it is taken in. Both are assumed.
constexpr double kNoticed_m = 30;
constexpr double kTakenIn_m = 8;
/// A heap within this range plus one cell is noticed even in dust or round a corner.
constexpr double kStumbled_m = 2;
constexpr double kEyeLevel_m = 1.6;
constexpr double kLookAhead_m = 6;
constexpr double kIndexCell_m = 8;
/// People who do not yet know of a blockage queue apart from those who have turned back.
constexpr std::uint32_t kUnawareStream = 1U << 30U;

} // namespace

LimitedKnowledge::LimitedKnowledge(LatticeMaps& maps, std::span<const Barrier> barriers, std::size_t people)
    : maps_(maps), beliefs_(people) {
    for (const Barrier& barrier : barriers) {
        if (barrier.kind != Hazard::Rubble && barrier.height_m > kEyeLevel_m) {
            forEachEdge(barrier.shape, [this](const Segment& edge) { screens_.push_back(edge); });
        }
    }
    screensByPlace_ = CellIndex(screens_, kIndexCell_m);
}

void LimitedKnowledge::influence(const Agent& agent, const CrowdSnapshot&) {
    Influence& influence = agent.influence;
    if (influence.goal) {
        return;
    }
    Belief& belief = beliefs_[agent.walker.person];
    if (belief.route != influence.route) {
        belief.route = influence.route;
        plan(agent, belief);
    }
    const auto follow = [&] {
        return belief.trail.guide(agent.body.position, agent.body.radius_m, maps_.lattice(belief.route.traveller),
                                  kLookAhead_m);
    };
    if (belief.blockage && !follow()) {
        plan(agent, belief);
    }
    agent.experience.surprises += belief.blockage && sees(agent, *belief.blockage) ? 1 : 0;
    while (belief.blockage && sees(agent, *belief.blockage)) {
        belief.blockagesSeen.push_back(*belief.blockage);
        plan(agent, belief);
    }
    if (agent.walker.hasLostHope()) {
        belief.blockage.reset();
    }
    if (belief.blockage) {
        influence.goal = follow();
        influence.stream = kUnawareStream | agent.walker.site.index();
    }
}

void LimitedKnowledge::plan(const Agent& agent, Belief& belief) {
    const Lattice& before = maps_.lattice(belief.route.traveller, Era::Before);
    const Lattice& after = maps_.lattice(belief.route.traveller);
    const std::vector<Lattice::Cost>& costs = maps_.costs(belief.route, Era::Before);
    const auto isKnownShut = [&](Lattice::Node node, unsigned bearing) {
        return !after.isOpen(node, bearing) && std::ranges::any_of(belief.blockagesSeen, [&](Vec2 seen) {
            return distance(seen, after.position(node)) < kTakenIn_m;
        });
    };
    belief.blockage.reset();
    belief.trail = {};
    const std::vector<Lattice::Node> starts = after.nodesAround(agent.body.position);
    if (starts.empty()) {
        return;
    }
    LatticeSearch::Route route =
        maps_.search().find(before, starts.front(), [&costs](Lattice::Node node) { return costs[node]; }, isKnownShut);
    const auto shut =
        std::ranges::find_if(route.links, [&](const auto& link) { return !after.isOpen(link.first, link.second); });
    if (shut != route.links.end()) {
        belief.blockage = after.position(shut->first);
        belief.trail = Trail(std::move(route.points));
    }
}

bool LimitedKnowledge::sees(const Agent& agent, Vec2 place) const {
    const Segment sightline{agent.body.position, place};
    const double range_m = distance(sightline.from, sightline.to);
    if (range_m < kStumbled_m + maps_.lattice(agent.influence.route.traveller).cell()) {
        return true;
    }
    bool isSeen = range_m < std::min(kNoticed_m, agent.influence.sight_m);
    if (isSeen) {
        screensByPlace_.forEachAlong(
            sightline, [&](std::uint32_t screen) { isSeen = isSeen && sightline.crossing(screens_[screen]) > 1; });
    }
    return isSeen;
}

} // namespace clearway
