#include "core/routing/route_field.h"

namespace clearway {
namespace {

/// A way round is sought as far off as it could pay, in squares of this side. The furthest takes in the next street.
constexpr double kSquare_m = 20;
constexpr double kFurthest_m = 120;

} // namespace

RouteField::Region::Region(std::span<const Place> places) {
    std::unordered_map<Square, double, Square::Hash> stakes;
    for (const Place& place : places) {
        double& stake_m = stakes[Square::of(place.position, kSquare_m)];
        stake_m = std::max(stake_m, place.stake_m);
    }
    for (const auto& [middle, stake_m] : stakes) {
        const int reach = static_cast<int>(std::ceil(std::clamp(stake_m, kSquare_m, kFurthest_m) / kSquare_m));
        for (int east = -reach; east <= reach; ++east) {
            for (int north = -reach; north <= reach; ++north) {
                squares_.insert({middle.column + east, middle.row + north});
            }
        }
    }
}

bool RouteField::Region::holds(Vec2 point) const {
    return squares_.contains(Square::of(point, kSquare_m));
}

RouteField::RouteField(const RouteField& usual, std::shared_ptr<const Delays> delays, std::span<const Place> places,
                       const Progress& progress, std::uint32_t number)
    : passages_(usual.passages_), cost_(usual.cost_), number_(number), spots_(usual.spots_), labels_(usual.labels_),
      usual_(&usual), delays_(std::move(delays)) {
    delayTheRoutes();
    const Region region(places);
    std::vector<MapIndex> near;
    for (MapIndex node = 0; node < labels_.size(); ++node) {
        if (costFrom(node) < kInfinity && region.holds(position(node))) {
            near.push_back(node);
        }
    }
    searchFrom(near, &region, progress);
}

/// Routes merge, so each leg is weighed once.
void RouteField::delayTheRoutes() {
    constexpr float kUnknown = -1;
    delayed_m_.assign(labels_.size(), kUnknown);
    std::vector<MapIndex> walked;
    for (MapIndex start = 0; start < labels_.size(); ++start) {
        for (MapIndex node = start; node != kNowhere && delayed_m_[node] == kUnknown; node = next(node)) {
            walked.push_back(node);
        }
        for (; !walked.empty(); walked.pop_back()) {
            const MapIndex node = walked.back();
            delayed_m_[node] = next(node) == kNowhere ? 0 : delayBy(next(node), clearOf(node));
            labels_[node].cost += delayed_m_[node];
        }
    }
}

float RouteField::delayBy(MapIndex node, Vec2 from) const {
    return static_cast<float>(delays_->along(trackTo(node, from))) + delayed_m_[node];
}

double RouteField::undelayedCostBy(MapIndex node, Vec2 from) const {
    return costBy(node, from) - (delays_ ? delayBy(node, from) : 0);
}

} // namespace clearway
