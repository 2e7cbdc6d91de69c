#include "core/crowd/crowd_grid.h"

#include <bit>
#include <numeric>

namespace clearway {
namespace {

constexpr double kCellsToAPerson = 4;
constexpr std::uint64_t kLeastSide = 32;

std::int64_t sideFor(std::size_t people) {
    const auto side = static_cast<std::uint64_t>(std::sqrt(kCellsToAPerson * static_cast<double>(people)));
    return static_cast<std::int64_t>(std::bit_ceil(std::max(side, kLeastSide)));
}

} // namespace

CrowdGrid::CrowdGrid(std::size_t people)
    : side_(sideFor(people)), starts_(static_cast<std::size_t>(side_ * side_) + 1) {}

void CrowdGrid::rebuild(std::span<const std::uint32_t> present, std::span<const Body> bodies) {
    const auto cellHolding = [&](std::uint32_t person) {
        return number(cellOf(bodies[person].position.x), cellOf(bodies[person].position.y));
    };
    std::ranges::fill(starts_, 0);
    for (const std::uint32_t person : present) {
        ++starts_[cellHolding(person)];
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    entries_.resize(present.size());
    for (const std::uint32_t person : present) {
        entries_[--starts_[cellHolding(person)]] = {bodies[person].position, person};
    }
}

} // namespace clearway
