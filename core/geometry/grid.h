#pragma once

#include "core/geometry/shape.h"

#include <span>

namespace clearway {

/// Numbers the square cells of a raster, row by row from the south-west. It holds no values.
class Grid {
public:
    /// Covers the box with a cell to spare all round. Cells grow beyond the size asked for where the box would need
    /// more than `mostCells`.
    Grid(const Box& box, double cell_m, double mostCells = 8e6);

    [[nodiscard]] double cell_m() const { return cell_m_; }
    [[nodiscard]] double cellArea_m2() const { return cell_m_ * cell_m_; }
    [[nodiscard]] std::size_t columns() const { return columns_; }
    [[nodiscard]] std::size_t rows() const { return rows_; }
    [[nodiscard]] std::size_t size() const { return columns_ * rows_; }

    /// The cell under the point, or else the nearest that is not on the border.
    [[nodiscard]] std::size_t cellAt(Vec2 point) const;
    [[nodiscard]] Vec2 centreOf(std::size_t cell) const {
        const std::size_t row = cell / columns_;
        return origin_ + Vec2{static_cast<double>(cell % columns_), static_cast<double>(row)} * cell_m_;
    }

    /// The cells whose centres lie inside, but for those on the border.
    [[nodiscard]] std::vector<std::size_t> cellsInside(const Ring& outer, std::span<const Ring> holes = {}) const;

private:
    double cell_m_;
    /// The centre of cell 0.
    Vec2 origin_;
    std::size_t columns_;
    std::size_t rows_;
};

} // namespace clearway
