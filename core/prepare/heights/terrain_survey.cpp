#include "core/prepare/heights/terrain_survey.h"

namespace clearway {
namespace {

constexpr double kCell_m = 1;
/// What is narrower than twice this stands on the ground and is no part of it: a car, a kiosk, a tree's crown.
constexpr double kClutterRadius_m = 5;

/// Each cell takes the least or the greatest of the known ones in a square round it.
void spread(std::vector<float>& levels, const Grid& grid, float (*pick)(float, float)) {
    const auto reach = static_cast<std::size_t>(kClutterRadius_m / grid.cell_m());
    for (const std::size_t step : {std::size_t{1}, grid.columns()}) {
        const std::vector<float> before = levels;
        for (std::size_t apart = 1; apart <= reach; ++apart) {
            for (std::size_t cell = 0; cell + apart * step < levels.size(); ++cell) {
                if (const std::size_t other = cell + apart * step;
                    step > 1 || cell % grid.columns() + apart < grid.columns()) {
                    levels[cell] = pick(levels[cell], before[other]);
                    levels[other] = pick(levels[other], before[cell]);
                }
            }
        }
    }
}

} // namespace

TerrainSurvey::TerrainSurvey(const Box& box, const Shape& footprints)
    : box_(box), grid_(box, kCell_m), footprints_(footprints), cells_(grid_.size()) {}

void TerrainSurvey::add(Vec2 position, double z_m, Surface surface) {
    if (!box_.contains(position)) {
        return;
    }
    Cell& cell = cells_[grid_.cellAt(position)];
    if (surface == Surface::Ground) {
        cell.groundSum_m += z_m;
        ++cell.groundPoints;
        hasGround_ = true;
    } else if (surface == Surface::Unknown && !hasGround_ && !footprints_.contains(position)) {
        cell.lowest_m = std::fmin(cell.lowest_m, static_cast<float>(z_m));
    }
}

Terrain TerrainSurvey::terrain() const {
    Terrain terrain{box_, kCell_m, std::vector<float>(cells_.size())};
    std::ranges::transform(cells_, terrain.levels_m.begin(), [this](const Cell& cell) {
        const float ground_m = cell.groundPoints > 0 ? static_cast<float>(cell.groundSum_m / cell.groundPoints) : NAN;
        return hasGround_ ? ground_m : cell.lowest_m;
    });
    if (isEstimated()) {
        // A morphological opening, which takes off the clutter and leaves an even slope as it is.
        spread(terrain.levels_m, grid_, [](float a, float b) { return std::fmin(a, b); });
        spread(terrain.levels_m, grid_, [](float a, float b) { return std::fmax(a, b); });
        for (std::size_t cell = 0; cell < cells_.size(); ++cell) {
            terrain.levels_m[cell] = std::isnan(cells_[cell].lowest_m) ? NAN : terrain.levels_m[cell];
        }
    }
    return terrain;
}

} // namespace clearway
