#include "core/crowd/crowd_grid.h"

#include "core/geometry/lane_targets.h"

#include <bit>
#include <numeric>

namespace clearway {
namespace {

constexpr std::size_t kLeastCellsToAPerson = 3;
constexpr std::size_t kLeastCells = 1024;
/// The grid is about square on the ground.
constexpr int kLog2ColumnsToARow = 2;

int log2CellsFor(std::size_t people) {
    return std::countr_zero(std::bit_ceil(std::max(kLeastCellsToAPerson * people, kLeastCells)));
}

} // namespace

CrowdGrid::CrowdGrid(std::size_t people)
    : rows_(std::int64_t{1} << ((log2CellsFor(people) + 1 - kLog2ColumnsToARow) / 2)),
      columns_((std::int64_t{1} << log2CellsFor(people)) / rows_),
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
