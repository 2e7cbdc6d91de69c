#include "core/city/terrain.h"

#include "core/geometry/contour.h"
#include "core/geometry/overlay.h"

#include <numbers>

namespace clearway {
namespace {

/// Steeper than stairs, and than loose earth can lie. On cells of 1 m it is also a wall over 1.6 m high.
constexpr double kCliffGradient = 0.8;
/// Gradients are averaged this far to each side.
constexpr double kSmoothing_m = 2;
/// A smaller patch is noise, or something to step round.
constexpr double kLeastPatch_m2 = 6;

/// Campbell et al. (2019), the 5th percentile, which is a walk: a Lorentz curve in the slope's angle.
double campbellSpeed_ms(double gradient) {
    const double angle_deg = std::atan(gradient) * 180 / std::numbers::pi;
    const double offPeak = (angle_deg + 1.527) / 14.041;
    return 36.813 / (std::numbers::pi * 14.041 * (1 + offPeak * offPeak)) + 0.320 - 0.00273 * angle_deg;
}

/// Each cell becomes the sum of those within `reach` cells along its row and its column.
void sumAround(std::vector<std::array<float, 3>>& cells, std::size_t columns, std::size_t reach) {
    for (const std::size_t step : {std::size_t{1}, columns}) {
        const std::vector<std::array<float, 3>> before = cells;
        for (std::size_t apart = step; apart <= reach * step; apart += step) {
            for (std::size_t cell = 0; cell + apart < cells.size(); ++cell) {
                for (std::size_t part = 0; part < 3; ++part) {
                    cells[cell][part] += before[cell + apart][part];
                    cells[cell + apart][part] += before[cell][part];
                }
            }
        }
    }
}

Shape whereAtLeast(const Grid& grid, std::span<const float> values, double level) {
    return united(thinned(contourAt(grid, values, level, kLeastPatch_m2), grid.cell_m() / 3));
}

/// The grid's border stays empty, as a contour needs it.
template <typename Visit>
void forEachInnerCell(const Grid& grid, const Visit& visit) {
    for (std::size_t row = 1; row + 1 < grid.rows(); ++row) {
        for (std::size_t column = 1; column + 1 < grid.columns(); ++column) {
            visit(row * grid.columns() + column);
        }
    }
}

} // namespace

double speedShareOnSlope(double gradient) {
    // A route search asks millions of times, so the curve is tabulated for each half per cent.
    constexpr double kStepsToOne = 200;
    static const auto kShares = [] {
        std::array<float, 2 * static_cast<std::size_t>(kStepsToOne) + 1> shares{};
        for (std::size_t step = 0; step < shares.size(); ++step) {
            // The curve's 1 % gain on a gentle descent is dropped, so that no ground is cheaper than the level.
            shares[step] = static_cast<float>(
                std::min(1.0, campbellSpeed_ms(static_cast<double>(step) / kStepsToOne - 1) / campbellSpeed_ms(0)));
        }
        return shares;
    }();
    return kShares[static_cast<std::size_t>((std::clamp(gradient, -1.0, 1.0) + 1 + 0.5 / kStepsToOne) * kStepsToOne)];
}

Slopes::Slopes(const Terrain& terrain) : grid_(terrain.grid()), gradients_(grid_.size()) {
    const std::vector<float>& levels_m = terrain.levels_m;
    const std::size_t row = grid_.columns();
    const auto span_m = static_cast<float>(2 * grid_.cell_m());
    std::vector<float> steepness(grid_.size());
    // The two parts of each gradient that counts, and a 1 to count it.
    std::vector<std::array<float, 3>> sums(grid_.size());
    forEachInnerCell(grid_, [&](std::size_t cell) {
        const float east = (levels_m[cell + 1] - levels_m[cell - 1]) / span_m;
        const float north = (levels_m[cell + row] - levels_m[cell - row]) / span_m;
        if (const float size = std::sqrt(east * east + north * north); std::isfinite(size)) {
            steepness[cell] = size;
            sums[cell] = size < kCliffGradient ? std::array{east, north, 1.0F} : sums[cell];
        }
    });
    cliffs_ = whereAtLeast(grid_, steepness, kCliffGradient);
    sumAround(sums, row, static_cast<std::size_t>(kSmoothing_m / grid_.cell_m()));
    forEachInnerCell(grid_, [&](std::size_t cell) {
        const auto [east, north, count] = sums[cell];
        gradients_[cell] = {east / std::max(count, 1.0F), north / std::max(count, 1.0F)};
    });
}

Shape Slopes::steeperThan(double gradient) const {
    std::vector<float> steepness(grid_.size());
    std::ranges::transform(gradients_, steepness.begin(),
                           [](const auto& it) { return std::sqrt(it[0] * it[0] + it[1] * it[1]); });
    // So that a ramp built to just the limit is not shut by rounding.
    constexpr double kRounding = 1e-3;
    return whereAtLeast(grid_, steepness, gradient + kRounding);
}

} // namespace clearway
