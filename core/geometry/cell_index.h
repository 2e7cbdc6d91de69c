#pragma once

#include "core/base/prefetch.h"
#include "core/geometry/vec2.h"

#include <cstdint>
#include <span>
#include <vector>

namespace clearway {

/// Finds boxes or segments by place, as lists of their numbers in square cells. It does not change once built, so
/// threads may share it. Cells grow beyond the size asked for where the extent would need millions.
class CellIndex {
public:
    CellIndex() = default;
    CellIndex(std::span<const Box> boxes, double cellSize);
    /// A segment is listed in each cell that it comes within `reach` of.
    CellIndex(std::span<const Segment> segments, double cellSize, double reach = 0);

    /// What is listed in the point's own cell, in ascending order.
    [[nodiscard]] std::span<const std::uint32_t> at(Vec2 point) const {
        return extent_.contains(point) ? cell(column(point.x), row(point.y)) : std::span<const std::uint32_t>{};
    }

    /// Makes a later `at` wait less for memory.
    void prefetchCell(Vec2 point) const {
        if (extent_.contains(point)) {
            prefetch(&starts_[number(column(point.x), row(point.y))]);
        }
    }

    /// Each item that may overlap the box, once, in ascending order.
    [[nodiscard]] std::vector<std::uint32_t> near(const Box& box) const;

    /// Whether any item may overlap the box.
    [[nodiscard]] bool hasAnyNear(const Box& box) const {
        if (!extent_.overlaps(box)) {
            return false;
        }
        for (int y = row(box.low.y); y <= row(box.high.y); ++y) {
            if (!cells(column(box.low.x), column(box.high.x), y).empty()) {
                return true;
            }
        }
        return false;
    }

    /// Visits each item that may overlap the box, some of them more than once.
    template <typename Visit>
    void forEachNear(const Box& box, const Visit& visit) const {
        forEachListNear(box,
                        [&](std::span<const std::uint32_t> list) { std::ranges::for_each(list, std::cref(visit)); });
    }

    /// The same, a row of cells at a time. Each list is a part of `lists()`.
    template <typename Visit>
    void forEachListNear(const Box& box, const Visit& visit) const {
        if (!extent_.overlaps(box)) {
            return;
        }
        const int first = column(box.low.x);
        const int last = column(box.high.x);
        for (int y = row(box.low.y), lastRow = row(box.high.y); y <= lastRow; ++y) {
            visit(cells(first, last, y));
        }
    }

    /// The lists of all cells, end to end.
    [[nodiscard]] std::span<const std::uint32_t> lists() const { return items_; }

    /// Visits each item that may touch the segment, some of them more than once.
    template <typename Visit>
    void forEachAlong(const Segment& segment, const Visit& visit) const {
        forEachListAlong(segment, 0,
                         [&](std::span<const std::uint32_t> list) { std::ranges::for_each(list, std::cref(visit)); });
    }

    /// The same, of all that may be within reach of it, a row of cells at a time.
    template <typename Visit>
    void forEachListAlong(const Segment& segment, double reach, const Visit& visit) const {
        forEachRowAlong(segment, reach, [&](int first, int last, int y) { visit(cells(first, last, y)); });
    }

    /// What is listed in one cell of an index that is not empty.
    [[nodiscard]] std::span<const std::uint32_t> cell(int x, int y) const { return cells(x, x, y); }

    /// The first cell starts at its low corner.
    [[nodiscard]] const Box& extent() const { return extent_; }
    [[nodiscard]] double cellSize() const { return cellSize_; }
    [[nodiscard]] int columns() const { return columns_; }
    [[nodiscard]] int rows() const { return rows_; }
    [[nodiscard]] int column(double x) const {
        return static_cast<int>(std::clamp((x - extent_.low.x) * cellsPerMetre_, 0.0, columns_ - 1.0));
    }
    [[nodiscard]] int row(double y) const {
        return static_cast<int>(std::clamp((y - extent_.low.y) * cellsPerMetre_, 0.0, rows_ - 1.0));
    }
    [[nodiscard]] std::size_t number(int x, int y) const {
        return static_cast<std::size_t>(y) * static_cast<std::size_t>(columns_) + static_cast<std::size_t>(x);
    }

private:
    template <typename ForEachRow>
    void fill(std::size_t items, double cellSize, const ForEachRow& forEachRowOf);

    template <typename Visit>
    void forEachRowAlong(const Segment& segment, double reach, const Visit& visit) const {
        const Box box = bounds(segment).grown(reach);
        if (!extent_.overlaps(box)) {
            return;
        }
        const int firstRow = row(box.low.y);
        const int lastRow = row(box.high.y);
        const Vec2 run = segment.to - segment.from;
        const double slack = reach + 1e-6;
        const double west = box.low.x - 1e-6;
        const double east = box.high.x + 1e-6;
        if (firstRow == lastRow || std::abs(run.y) < 1e-6) {
            for (int y = firstRow; y <= lastRow; ++y) {
                visit(column(west), column(east), y);
            }
            return;
        }
        const double slope = run.x / run.y;
        const double halfWidth = std::abs(slope) * (cellSize_ / 2 + slack) + slack;
        for (int y = firstRow; y <= lastRow; ++y) {
            const double middle = segment.from.x + slope * (extent_.low.y + (y + 0.5) * cellSize_ - segment.from.y);
            visit(column(std::clamp(middle - halfWidth, west, east)),
                  column(std::clamp(middle + halfWidth, west, east)), y);
        }
    }

    [[nodiscard]] std::span<const std::uint32_t> cells(int first, int last, int y) const {
        return {items_.data() + starts_[number(first, y)], items_.data() + starts_[number(last, y) + 1]};
    }

    Box extent_;
    double cellSize_ = 1;
    double cellsPerMetre_ = 1;
    int columns_ = 1;
    int rows_ = 1;
    std::vector<std::uint32_t> starts_;
    std::vector<std::uint32_t> items_;
};

} // namespace clearway
