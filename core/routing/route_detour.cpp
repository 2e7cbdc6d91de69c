#include "core/routing/route_field.h"

#include <unordered_set>

namespace clearway {
namespace {

/// A way round is sought this far from the gap, which takes in the next street on each side.
constexpr double kDetourReach_m = 150;

/// Tells which nodes' routes pass a gap. Routes merge, so each leg is tested once.
class RoutesThrough {
public:
    RoutesThrough(const RouteField& field, const Segment& gap) : field_(field), gap_(gap) {}

    bool includes(MapIndex node) {
        std::vector<MapIndex> walked;
        bool passes = false;
        for (; !passes && field_.next(node) != kNowhere; node = field_.next(node)) {
            if (const auto found = known_.find(node); found != known_.end()) {
                passes = found->second;
                break;
            }
            walked.push_back(node);
            const Vec2 here = field_.trackTo(node, field_.position(node)).to;
            passes = passesThrough(field_.trackTo(field_.next(node), here), gap_);
        }
        for (const MapIndex earlier : walked) {
            known_.emplace(earlier, passes);
        }
        return passes;
    }

private:
    const RouteField& field_;
    Segment gap_;
    std::unordered_map<MapIndex, bool> known_;
};

} // namespace

RouteField::RouteField(const RouteField& usual, Portal gap, const Progress& progress, std::uint32_t number)
    : passages_(usual.passages_), cost_(usual.cost_), number_(number), spots_(usual.spots_), usual_(&usual),
      root_(&usual.root()), shunned_(usual.shunned_) {
    const Segment span = passages_->triangle(gap.triangle).side(gap.side);
    shunned_.push_back(span);
    const Disc near{span.at(0.5), kDetourReach_m};
    RoutesThrough blocked(usual, span);
    std::vector<MapIndex> kept;
    for (const MapIndex node : nodesIn(near, gap.triangle)) {
        if (blocked.includes(node)) {
            changed_.emplace(node, Label{});
        } else if (usual.costFrom(node) < kInfinity) {
            kept.push_back(node);
        }
    }
    searchFrom(kept, near, progress);
}

/// Those that can be reached from a triangle without leaving the disc, in ascending order.
std::vector<MapIndex> RouteField::nodesIn(const Disc& disc, MapIndex triangle) const {
    std::vector<MapIndex> nodes;
    std::unordered_set<MapIndex> reached{triangle};
    for (std::vector<MapIndex> open{triangle}; !open.empty();) {
        const MapIndex here = open.back();
        open.pop_back();
        for (MapIndex node = spots_->first[here]; node < spots_->first[here + 1]; ++node) {
            nodes.push_back(node);
        }
        for (std::size_t side = 0; side < 3; ++side) {
            nodes.push_back(passages_->cornerAt(here, side));
            const MapIndex beyond = passages_->through({here, side}).triangle;
            if (beyond != kNowhere && disc.meets(passages_->triangle(here).side(side)) &&
                reached.insert(beyond).second) {
                open.push_back(beyond);
            }
        }
    }
    std::ranges::sort(nodes);
    nodes.erase(std::ranges::unique(nodes).begin(), nodes.end());
    return nodes;
}

const RouteField::Label& RouteField::labelOnDetour(MapIndex node) const {
    const RouteField* field = this;
    for (; field->usual_ != nullptr; field = field->usual_) {
        if (const auto found = field->changed_.find(node); found != field->changed_.end()) {
            return found->second;
        }
    }
    return field->labels_[node];
}

} // namespace clearway
