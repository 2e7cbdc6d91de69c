#include "core/prepare/heights/roof_grid.h"

#include "core/base/quantile.h"

namespace clearway {
namespace {

constexpr double kLeastCell_m = 1;
constexpr double kMostCellsAcross = 48;
constexpr double kRoofPercentile = 0.9;
/// The rise over run of a 56 degree roof. Points that differ by more within a cell are a wall or a tree.
constexpr double kSteepestPitch = 1.5;
/// A better kind of cell is used alone where it makes up this share of those that have points.
constexpr double kEnoughOfTheRoof = 0.25;

} // namespace

RoofGrid::RoofGrid(const Box& bounds) : corner_(bounds.low) {
    if (!bounds.isEmpty()) {
        const Vec2 size = bounds.size();
        cell_m_ = std::max(kLeastCell_m, std::sqrt(size.x * size.y) / kMostCellsAcross);
        columns_ = std::max(1, static_cast<int>(std::ceil(size.x / cell_m_)));
        rows_ = std::max(1, static_cast<int>(std::ceil(size.y / cell_m_)));
    }
}

void RoofGrid::add(Vec2 position, double z_m, Surface surface) {
    cells_.resize(number(0, rows_));
    const Vec2 place = (position - corner_) / cell_m_;
    Cell& cell = cells_[number(std::clamp(static_cast<int>(place.x), 0, columns_ - 1),
                               std::clamp(static_cast<int>(place.y), 0, rows_ - 1))];
    if (surface == Surface::Building && !cell.isBuilding) {
        cell = {.isBuilding = true};
    }
    if (cell.isBuilding && surface != Surface::Building) {
        return;
    }
    if (surface == Surface::Foliage) {
        cell.hasFoliage = true;
        return;
    }
    cell.low = std::min(cell.low, static_cast<float>(z_m));
    cell.high = std::max(cell.high, static_cast<float>(z_m));
}

template <typename Test>
int RoofGrid::countAround(int column, int row, const Test& test) const {
    int count = 0;
    for (int y = std::max(row - 1, 0); y <= std::min(row + 1, rows_ - 1); ++y) {
        for (int x = std::max(column - 1, 0); x <= std::min(column + 1, columns_ - 1); ++x) {
            count += test(cells_[number(x, y)]) ? 1 : 0;
        }
    }
    return count;
}

double RoofGrid::cover(const ShapeIndex& footprint) const {
    if (cells_.empty()) {
        return 0;
    }
    double inside = 0;
    double covered = 0;
    for (int row = 0; row < rows_; ++row) {
        for (int column = 0; column < columns_; ++column) {
            if (footprint.contains(corner_ + Vec2{column + 0.5, row + 0.5} * cell_m_)) {
                ++inside;
                covered += countAround(column, row, [](const Cell& cell) { return cell.isSeen(); }) > 0 ? 1 : 0;
            }
        }
    }
    return inside > 0 ? covered / inside : 1;
}

std::optional<double> RoofGrid::level_m() const {
    std::vector<double> classed;
    std::vector<double> open;
    std::vector<double> underTrees;
    for (int row = 0; row < rows_ && !cells_.empty(); ++row) {
        for (int column = 0; column < columns_; ++column) {
            const Cell& cell = cells_[number(column, row)];
            const double middle = (cell.low + cell.high) / 2;
            if (cell.isBuilding) {
                classed.push_back(isSmooth(cell) ? middle : cell.high);
            } else if (isOpenRoof(column, row)) {
                open.push_back(middle);
            }
            if (cell.isSolid()) {
                underTrees.push_back(isSmooth(cell) ? middle : cell.low);
            }
        }
    }
    const double enough = std::max(1.0, kEnoughOfTheRoof * static_cast<double>(underTrees.size()));
    for (const std::vector<double>* levels : {&classed, &open, &underTrees}) {
        if (static_cast<double>(levels->size()) >= enough) {
            return nearestRank(*levels, kRoofPercentile);
        }
    }
    return std::nullopt;
}

std::size_t RoofGrid::number(int column, int row) const {
    return static_cast<std::size_t>(row) * static_cast<std::size_t>(columns_) + static_cast<std::size_t>(column);
}

double RoofGrid::steepestRise_m() const {
    return kSteepestPitch * cell_m_;
}

bool RoofGrid::isSmooth(const Cell& cell) const {
    return cell.isSolid() && cell.high - cell.low <= steepestRise_m();
}

/// A roof goes on into most of the cells around it, and a tree's crown does not.
bool RoofGrid::isOpenRoof(int column, int row) const {
    const Cell& own = cells_[number(column, row)];
    const auto continues = [&](const Cell& cell) {
        return isSmooth(cell) && !cell.hasFoliage && std::abs(cell.low - own.low) <= steepestRise_m();
    };
    if (!continues(own)) {
        return false;
    }
    const int alike = countAround(column, row, continues);
    return alike > 2 && 3 * alike >= 2 * countAround(column, row, [](const Cell& cell) { return cell.isSeen(); });
}

} // namespace clearway
