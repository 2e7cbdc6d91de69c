#include "core/analysis/exposure.h"

#include "core/geometry/shape_index.h"

namespace clearway {
namespace {

/// What falls from a facade is taken to land within this share of its height.
constexpr double kFacadeReachShare = 0.5;
constexpr double kWallCell_m = 4;

} // namespace

Facades::Facades(std::span<const StandingBuilding> buildings) {
    std::vector<Box> reaches;
    for (const StandingBuilding& building : buildings) {
        const double reach_m = kFacadeReachShare * building.height_m;
        forEachEdge(building.footprint, [&](const Segment& foot) {
            walls_.push_back({foot, reach_m});
            reaches.push_back(bounds(foot).grown(reach_m));
        });
    }
    cells_ = CellIndex(reaches, kWallCell_m);
}

bool Facades::reach(Vec2 point) const {
    return std::ranges::any_of(cells_.at(point), [&](std::uint32_t index) {
        const Wall& wall = walls_[index];
        return squaredLength(wall.foot.nearestTo(point) - point) <= wall.reach_m * wall.reach_m;
    });
}

std::vector<Exposure> exposures(const CrowdRecord& record, const Surroundings& surroundings, const Progress& progress) {
    const Facades facades(surroundings.standing);
    const ShapeIndex carriageway = ShapeIndex::fine(surroundings.carriageway);
    const Exposure none{.road_s = surroundings.carriageway.empty() ? std::nullopt : std::optional(0.0)};
    std::vector<Exposure> found(record.journeys.size(), none);
    std::size_t read = 0;
    record.samples.forEachChunk([&](std::span<const Sample> chunk) {
        progress.advance(static_cast<double>(read) / static_cast<double>(record.samples.size()));
        read += chunk.size();
        for (const Sample& sample : chunk) {
            Exposure& exposure = found.at(sample.person.index());
            if (facades.reach(sample.position())) {
                exposure.facade_s += kAnalysisInterval_s;
            }
            if (exposure.road_s && carriageway.polygonAt(sample.position())) {
                *exposure.road_s += kAnalysisInterval_s;
            }
        }
    });
    return found;
}

} // namespace clearway
