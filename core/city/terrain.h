#pragma once

#include "core/geometry/grid.h"

#include <array>

namespace clearway {

/// The level of the bare ground. One with no levels is flat.
struct Terrain {
    Box box;
    double cell_m = 1;
    /// For each cell of the grid. Not a number where it is unknown.
    std::vector<float> levels_m;

    [[nodiscard]] Grid grid() const { return {box, cell_m}; }
};

/// The share of their speed on the level at which people walk a gradient, which is positive uphill.
double speedShareOnSlope(double gradient);

/// How a terrain slopes. Where its level is unknown, it counts as flat. Threads may share it.
class Slopes {
public:
    explicit Slopes(const Terrain& terrain);

    /// Points uphill. It is a mean over a few metres, so a kerb or a stray point is no slope, and leaves out cliffs.
    [[nodiscard]] Vec2 gradientAt(Vec2 point) const {
        const auto [east, north] = gradients_[grid_.cellAt(point)];
        return {east, north};
    }
    /// Ground too steep for anybody to walk, and high walls.
    [[nodiscard]] const Shape& cliffs() const { return cliffs_; }
    [[nodiscard]] Shape steeperThan(double gradient) const;

private:
    Grid grid_;
    std::vector<std::array<float, 2>> gradients_;
    Shape cliffs_;
};

} // namespace clearway
