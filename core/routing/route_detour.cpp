#include "core/routing/route_field.h"

#include <unordered_map>

namespace clearway {
namespace {

/// A way round is sought as far off as it could pay, in squares of this side.
constexpr double kSquare_m = 20;

} // namespace

RouteField::Region::Region(std::span<const Place> places) {
    std::unordered_map<Square, double, Square::Hash> stakes;
    for (const Place& place : places) {
        double& stake_m = stakes[Square::of(place.position, kSquare_m)];
        stake_m = std::max(stake_m, place.stake_m);
    }
    for (const auto& [middle, stake_m] : stakes) {
        const int reach = static_cast<int>(std::ceil(std::clamp(stake_m, kSquare_m, kFurthestDetour_m) / kSquare_m));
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

const RouteField& RouteField::covering(std::span<const Place> places) const {
    const RouteField* field = this;
    for (const Place& place : places) {
        const MapIndex triangle = passages_->map().locate(place.position);
        const auto isBeyond = [&](std::size_t corner) {
            return field->labels_[passages_->cornerAt(triangle, corner)].cost > field->horizon_;
        };
        while (triangle != kNowhere && isBeyond(0) && isBeyond(1) && isBeyond(2)) {
            field = &field->wider();
        }
    }
    return *field;
}

RouteField::RouteField(const RouteField& usual, std::shared_ptr<const Delays> delays, std::span<const Place> places,
                       std::uint32_t number)
    : passages_(usual.passages_), cost_(usual.cost_), number_(number), spots_(usual.spots_), progress_(usual.progress_),
      labels_(usual.covering(places).labels_), usual_(&usual), delays_(std::move(delays)) {
    delayTheRoutes();
    const Region region(places);
    std::vector<MapIndex> near;
    for (MapIndex node = 0; node < labels_.size(); ++node) {
        if (costFrom(node) < kInfinity && region.holds(position(node))) {
            near.push_back(node);
        }
    }
    searchFrom(near, &region);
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
