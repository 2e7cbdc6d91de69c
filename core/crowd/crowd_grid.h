#pragma once

#include "core/crowd/body.h"

#include <span>
#include <vector>

namespace clearway {

/// Cell lists of the people who are outdoors. The grid wraps round, so its size follows the crowd and not the city.
class CrowdGrid {
public:
    /// Some people who lie together in the lists. A whole vector may be read past the last of them.
    struct Run {
        const float* east = nullptr;
        const float* north = nullptr;
        const float* heights = nullptr;
        const Slot* slots = nullptr;
        std::size_t count = 0;
    };

    explicit CrowdGrid(std::size_t people);

    void rebuild(Bodies bodies);

    /// Visits runs that hold everybody in the box once, and some who are not in it.
    template <typename Visit>
    void forEachRun(const Box& box, const Visit& visit) const {
        const std::int64_t firstColumn = columnOf(box.low.x);
        const std::int64_t firstRow = rowOf(box.low.y);
        const std::int64_t columns = std::min(columnOf(box.high.x) - firstColumn + 1, columns_);
        const std::int64_t rows = std::min(rowOf(box.high.y) - firstRow + 1, rows_);
        const std::int64_t beforeSeam = std::min(columns, columns_ - (firstColumn & (columns_ - 1)));
        const auto visitCells = [&](std::size_t first, std::int64_t count) {
            const std::uint32_t begin = starts_[first];
            const std::uint32_t end = starts_[first + static_cast<std::size_t>(count)];
            visit(Run{&east_[begin], &north_[begin], &heights_[begin], &slots_[begin], end - begin});
        };
        for (std::int64_t row = firstRow; row < firstRow + rows; ++row) {
            visitCells(number(firstColumn, row), beforeSeam);
            if (beforeSeam < columns) {
                visitCells(number(0, row), columns - beforeSeam);
            }
        }
    }

    /// Calls `visit(slot, offset)` for each person within reach.
    template <typename Visit>
    void forEachNear(Vec2 centre, double reach, const Visit& visit) const {
        forEachRun(boxAround(centre, reach), [&](const Run& run) {
            for (const Slot slot : std::span(run.slots, run.count)) {
                if (const Vec2 offset = positions_[slot] - centre; squaredLength(offset) <= reach * reach) {
                    visit(slot, offset);
                }
            }
        });
    }

private:
    /// A row's cells lie side by side in memory, so narrow cells cost nothing, and tall ones save rows.
    static constexpr Vec2 kCell_m{2, 8};
    /// Keeps cell numbers positive, so that a cast rounds them down.
    static constexpr double kFarWest_m = -0x1p30;

    static std::int64_t columnOf(double x) { return static_cast<std::int64_t>((x - kFarWest_m) / kCell_m.x); }
    static std::int64_t rowOf(double y) { return static_cast<std::int64_t>((y - kFarWest_m) / kCell_m.y); }
    [[nodiscard]] std::size_t number(std::int64_t column, std::int64_t row) const {
        return static_cast<std::size_t>((row & (rows_ - 1)) * columns_ + (column & (columns_ - 1)));
    }

    /// The numbers of rows and columns are powers of two, so that wrapping round is a bit mask.
    std::int64_t rows_;
    std::int64_t columns_;
    std::vector<std::uint32_t> starts_;
    /// In the order of the cells.
    std::vector<float> east_;
    std::vector<float> north_;
    std::vector<float> heights_;
    std::vector<Slot> slots_;
    IdVector<Slot, Vec2> positions_;
    IdVector<Slot, std::uint32_t> cells_;
};

} // namespace clearway
