#include "core/routing/pursuit.h"

namespace clearway {
namespace {

constexpr double kLookAhead_m = 6;
/// A plan is stale when its target has moved by this share of its range, and a step.
constexpr double kStaleShare = 0.3;
constexpr double kStep_m = 0.5;
constexpr int kSiteCorners = 8;

} // namespace

Pursuit::Corridor::Corridor(Vec2 target, double radius_m, const RouteField& usual, const ShapeIndex& walkable)
    : site{{}, disc(target, kStep_m, kSiteCorners)}, ground(site.shape),
      spots(usual.passages(), usual.cost(), findEntrances({&site, 1}, {&ground, 1}, walkable, radius_m)),
      field(spots, SiteId(0), {}, {}, 0), follower(field, radius_m, 0) {}

std::optional<Guidance> Pursuit::guide(Vec2 target, Vec2 position, double radius_m, const Router::Request& route,
                                       LatticeMaps& maps) {
    const Lattice& lattice = maps.lattice(route.traveller);
    const double range_m = distance(position, target);
    if (range_m < kLookAhead_m && lattice.isClear({position, target}, radius_m)) {
        return Guidance{.way = unit(target - position, {1, 0}), .remaining_m = range_m, .goal = target};
    }
    const auto follow = [&]() -> std::optional<Guidance> {
        if (!corridor_) {
            return trail_.guide(position, radius_m, lattice, kLookAhead_m);
        }
        const Guidance guidance = corridor_->follower.guide(position);
        return guidance.goal == position ? std::nullopt : std::optional(guidance);
    };
    const bool isStale = distance(plannedFor_, target) > kStaleShare * range_m + kStep_m;
    if (const std::optional<Guidance> guidance = isStale ? std::nullopt : follow()) {
        return guidance;
    }
    plan(target, position, radius_m, route, maps);
    return follow();
}

void Pursuit::plan(Vec2 target, Vec2 position, double radius_m, const Router::Request& route, LatticeMaps& maps) {
    plannedFor_ = target;
    trail_ = {};
    const Lattice& lattice = maps.lattice(route.traveller);
    const std::vector<Lattice::Node> starts = lattice.nodesAround(position);
    const std::vector<Lattice::Node> ends = lattice.nodesAround(target);
    // A trail that ends at hand has led as near as its nodes can.
    if (!corridor_ && !starts.empty() && !ends.empty() && starts.front() != ends.front()) {
        const auto estimate = [&](Lattice::Node node) { return lattice.leastCost(node, ends.front()); };
        trail_ = Trail(maps.search().find(lattice, starts.front(), estimate).points);
    }
    if (trail_.points().empty()) {
        corridor_ = std::make_unique<Corridor>(target, radius_m, maps.router().field(route),
                                               maps.router().walkable(route.traveller));
    }
}

} // namespace clearway
