#include "core/crowd/crowd_grid.h"

#include "core/geometry/lane_targets.h"

#include <bit>
#include <numeric>

namespace clearway {
namespace {

constexpr double kCellsToAPerson = 8;
constexpr std::uint64_t kLeastRows = 16;
/// The grid is square on the ground.
constexpr std::int64_t kColumnsToARow = 8;

std::int64_t rowsFor(std::size_t people) {
    const auto rows = std::sqrt(kCellsToAPerson * static_cast<double>(people) / kColumnsToARow);
    return static_cast<std::int64_t>(std::bit_ceil(std::max(static_cast<std::uint64_t>(rows), kLeastRows)));
}

} // namespace

CrowdGrid::CrowdGrid(std::size_t people)
    : rows_(rowsFor(people)), columns_(kColumnsToARow * rows_),
      starts_(static_cast<std::size_t>(rows_ * columns_) + 1) {}

void CrowdGrid::rebuild(Bodies bodies) {
    // Those who have gone are listed after the last cell, where no search looks.
    const std::size_t beyond = starts_.size() - 1;
    std::ranges::fill(starts_, 0);
    cells_.resize(bodies.size());
    std::ranges::transform(bodies, cells_.begin(), [&](const Body& body) {
        const Vec2 place = body.position;
        return static_cast<std::uint32_t>(place == kFarAway ? beyond : number(columnOf(place.x), rowOf(place.y)));
    });
    for (const std::uint32_t cell : cells_) {
        ++starts_[cell];
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    east_.resize(bodies.size() + kMostLanes);
    north_.resize(east_.size());
    heights_.resize(east_.size());
    slots_.resize(east_.size());
    positions_.resize(bodies.size());
    for (Slot slot; bodies.has(slot); ++slot) {
        const std::uint32_t at = --starts_[cells_[slot]];
        positions_[slot] = bodies[slot].position;
        east_[at] = static_cast<float>(positions_[slot].x);
        north_[at] = static_cast<float>(positions_[slot].y);
        heights_[at] = bodies[slot].height_m;
        slots_[at] = slot;
    }
}

} // namespace clearway
