#pragma once

#include "core/crowd/body.h"

#include <span>
#include <vector>

namespace clearway {

/// Cell lists of the people who are outdoors. The grid wraps round, so its size follows the crowd and not the city.
class CrowdGrid {
public:
    explicit CrowdGrid(std::size_t people);

    void rebuild(std::span<const std::uint32_t> present, std::span<const Body> bodies);

    /// Calls `visit(person, offset, squared distance)` for each person within reach.
    template <typename Visit>
    void forEachNear(Vec2 centre, double reach, const Visit& visit) const {
        const std::int64_t firstColumn = cellOf(centre.x - reach);
        const std::int64_t firstRow = cellOf(centre.y - reach);
        const std::int64_t columns = std::min(cellOf(centre.x + reach) - firstColumn + 1, side_);
        const std::int64_t rows = std::min(cellOf(centre.y + reach) - firstRow + 1, side_);
        const std::int64_t beforeSeam = std::min(columns, side_ - wrapped(firstColumn));
        const auto visitCells = [&](std::size_t first, std::int64_t count) {
            const std::uint32_t end = starts_[first + static_cast<std::size_t>(count)];
            for (std::uint32_t at = starts_[first]; at < end; ++at) {
                const Vec2 offset = entries_[at].position - centre;
                if (const double squared = squaredLength(offset); squared <= reach * reach) {
                    visit(entries_[at].person, offset, squared);
                }
            }
        };
        for (std::int64_t row = firstRow; row < firstRow + rows; ++row) {
            visitCells(number(firstColumn, row), beforeSeam);
            if (beforeSeam < columns) {
                visitCells(number(0, row), columns - beforeSeam);
            }
        }
    }

private:
    static constexpr double kCellSize_m = 2;
    /// Keeps cell numbers positive, so that a cast rounds them down.
    static constexpr double kFarWest_m = -0x1p30;

    struct Entry {
        Vec2 position;
        std::uint32_t person = 0;
    };

    static std::int64_t cellOf(double metres) { return static_cast<std::int64_t>((metres - kFarWest_m) / kCellSize_m); }
    [[nodiscard]] std::int64_t wrapped(std::int64_t cell) const { return cell & (side_ - 1); }
    [[nodiscard]] std::size_t number(std::int64_t column, std::int64_t row) const {
        return static_cast<std::size_t>(wrapped(row) * side_ + wrapped(column));
    }

    std::int64_t side_;
    std::vector<std::uint32_t> starts_;
    std::vector<Entry> entries_;
};

} // namespace clearway
