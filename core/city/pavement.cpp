#include "core/city/pavement.h"

namespace clearway {
namespace {

/// A pavement's width where no frontage bounds it sooner.
constexpr double kWidestPavement_m = 8;
constexpr double kStripAlongBuildings_m = 4;
constexpr double kOffTheKerb_m = 0.3;
constexpr int kTries = 200;
constexpr int kTriesAnywhere = 20'000;

} // namespace

Pavement::Pavement(const Scene& scene, const ShapeIndex& walkable, OpenGroundTest isOpen)
    : walkable_(&walkable), isOpen_(std::move(isOpen)), carriageway_(scene.carriageway),
      width_m_(scene.carriageway.empty() ? kStripAlongBuildings_m : kWidestPavement_m) {
    const auto addKerb = [&](const Segment& kerb) {
        if (bounds(kerb).overlaps(walkable.extent())) {
            kerbs_.push_back(kerb);
            byLength_.add(distance(kerb.from, kerb.to));
        }
    };
    forEachEdge(scene.carriageway, addKerb);
    if (scene.carriageway.empty()) {
        for (const Building& building : scene.buildings) {
            forEachEdge(building.footprint, addKerb);
        }
    }
}

std::optional<Vec2> Pavement::draw(Random& random) const {
    for (int attempt = 0; attempt < kTries && byLength_.total() > 0; ++attempt) {
        const Segment& kerb = kerbs_[byLength_.draw(random)];
        const Vec2 outward = -leftOf(unit(kerb.to - kerb.from));
        const Vec2 edge = kerb.at(random.uniform()) + outward * 0.01;
        const Vec2 place = edge + outward * random.uniform(kOffTheKerb_m, width_m_);
        if (!carriageway_.contains(place) && walkable_->firstCrossing({edge, place}) > 1 && isOpen_(place)) {
            return place;
        }
    }
    return std::nullopt;
}

std::optional<Vec2> Pavement::drawAnywhere(Random& random) const {
    const Box& extent = walkable_->extent();
    for (int attempt = 0; attempt < kTriesAnywhere; ++attempt) {
        const Vec2 place{random.uniform(extent.low.x, extent.high.x), random.uniform(extent.low.y, extent.high.y)};
        if (isOpen_(place)) {
            return place;
        }
    }
    return std::nullopt;
}

} // namespace clearway
