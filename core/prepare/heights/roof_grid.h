#pragma once

#include "core/geometry/shape_index.h"

namespace clearway {

/// What a survey's point is known to have struck.
enum class Surface : std::uint8_t { Foliage, Unknown, Ground, Building };

/// The points over one footprint, kept as the lowest and highest in each of a bounded number of cells.
class RoofGrid {
public:
    explicit RoofGrid(const Box& bounds);

    void add(Vec2 position, double z_m, Surface surface);

    /// The share of the footprint that has a point in its own cell or the next.
    [[nodiscard]] double cover(const ShapeIndex& footprint) const;
    /// The level that 90 % of the roof's area lies under, leaving out trees and stray points.
    [[nodiscard]] std::optional<double> level_m() const;

private:
    struct Cell {
        float low = std::numeric_limits<float>::infinity();
        float high = -std::numeric_limits<float>::infinity();
        bool isBuilding = false;
        bool hasFoliage = false;

        [[nodiscard]] bool isSolid() const { return low <= high; }
        [[nodiscard]] bool isSeen() const { return isSolid() || hasFoliage; }
    };

    template <typename Test>
    [[nodiscard]] int countAround(int column, int row, const Test& test) const;
    [[nodiscard]] std::size_t number(int column, int row) const;
    [[nodiscard]] double steepestRise_m() const;
    [[nodiscard]] bool isSmooth(const Cell& cell) const;
    [[nodiscard]] bool isOpenRoof(int column, int row) const;

    Vec2 corner_;
    double cell_m_ = 1;
    int columns_ = 1;
    int rows_ = 1;
    /// Empty until the first point.
    std::vector<Cell> cells_;
};

} // namespace clearway
