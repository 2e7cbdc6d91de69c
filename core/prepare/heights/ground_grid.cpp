#include "core/prepare/heights/ground_grid.h"

#include "core/base/quantile.h"

#include <Eigen/Cholesky>

namespace clearway {
namespace {

constexpr double kCell_m = 2;
/// The ground is sought in ever wider rings, since a house in a terrace may have none at its walls.
constexpr std::array kRings_m{3.0, 6.0, 12.0, 24.0};
constexpr double kReach_m = kRings_m.back();
constexpr std::size_t kEnoughCells = 6;

/// The ground plane leaves this share of the cells below it: more than noise and canals fill, less than open ground
/// does.
constexpr double kShareBelowGround = 0.15;
/// Cells farther from that plane are not ground. A car's roof is 1.5 m up.
constexpr double kGroundBand_m = 1.2;

struct Level {
    Vec2 offset;
    double z_m = 0;
    double fromWall_m = 0;
};

Eigen::Vector3d termsOf(const Level& level) {
    return {1, level.offset.x, level.offset.y};
}

/// Quantile regression by reweighted least squares (Schlossmacher 1973), which follows a slope and ignores outliers.
Eigen::Vector3d lowPlane(std::span<const Level> levels) {
    constexpr int kRounds = 40;
    constexpr double kLeastResidual_m = 0.05;
    Eigen::Vector3d plane = Eigen::Vector3d::Zero();
    for (int round = 0; round < kRounds; ++round) {
        Eigen::Matrix3d normal = Eigen::Matrix3d::Zero();
        Eigen::Vector3d moment = Eigen::Vector3d::Zero();
        for (const Level& level : levels) {
            const Eigen::Vector3d terms = termsOf(level);
            const double above = level.z_m - plane.dot(terms);
            const double pull = above > 0 ? kShareBelowGround : 1 - kShareBelowGround;
            const double weight = round == 0 ? 1 : pull / std::max(std::abs(above), kLeastResidual_m);
            normal += weight * terms * terms.transpose();
            moment += weight * level.z_m * terms;
        }
        plane = normal.ldlt().solve(moment);
    }
    return plane;
}

std::vector<Level> likelyGround(std::vector<Level> levels) {
    if (levels.size() < kEnoughCells) {
        return {};
    }
    const Eigen::Vector3d plane = lowPlane(levels);
    std::erase_if(levels,
                  [&](const Level& level) { return std::abs(level.z_m - plane.dot(termsOf(level))) > kGroundBand_m; });
    return levels;
}

std::optional<double> medianOfNearest(std::span<const Level> levels) {
    std::vector<double> nearest;
    for (const double ring_m : kRings_m) {
        nearest.clear();
        for (const Level& level : levels) {
            if (level.fromWall_m <= ring_m) {
                nearest.push_back(level.z_m);
            }
        }
        if (nearest.size() >= kEnoughCells) {
            break;
        }
    }
    return nearest.empty() ? std::nullopt : std::optional(nearestRank(nearest, 0.5));
}

std::int64_t steps(double metres, double step_m) {
    return static_cast<std::int64_t>(std::floor(metres / step_m));
}

} // namespace

GroundGrid::GroundGrid(std::span<const Box> footprints) {
    for (const Box& footprint : footprints) {
        if (footprint.isEmpty()) {
            continue;
        }
        const Box reach = footprint.grown(kReach_m);
        const TileKey first = tileOf(reach.low);
        const TileKey last = tileOf(reach.high);
        for (auto row = first.first; row <= last.first; ++row) {
            for (auto column = first.second; column <= last.second; ++column) {
                tiles_.try_emplace({row, column});
            }
        }
    }
}

std::vector<Box> GroundGrid::tiles() const {
    constexpr double kSide_m = kCell_m * kTileCells;
    std::vector<Box> boxes;
    for (const auto& [key, tile] : tiles_) {
        const Vec2 low = Vec2{static_cast<double>(key.second), static_cast<double>(key.first)} * kSide_m;
        boxes.push_back({low, low + Vec2{kSide_m, kSide_m}});
    }
    return boxes;
}

void GroundGrid::addGround(Vec2 position, double z_m) {
    lower(&Cell::ground, position, z_m);
}

void GroundGrid::addUnknown(Vec2 position, double z_m) {
    lower(&Cell::unknown, position, z_m);
}

std::optional<GroundLevel> GroundGrid::around(const ShapeIndex& footprint, const Box& bounds) const {
    std::vector<Level> ground;
    std::vector<Level> unknown;
    const Box reach = bounds.grown(kReach_m);
    for (auto row = steps(reach.low.y, kCell_m); row <= steps(reach.high.y, kCell_m); ++row) {
        for (auto column = steps(reach.low.x, kCell_m); column <= steps(reach.high.x, kCell_m); ++column) {
            const Vec2 centre = Vec2{static_cast<double>(column) + 0.5, static_cast<double>(row) + 0.5} * kCell_m;
            const Cell cell = cellAt(centre);
            const float lowest = std::isfinite(cell.ground) ? cell.ground : cell.unknown;
            const auto wall = std::isfinite(lowest) ? footprint.nearestOnOutline(centre, kReach_m) : std::nullopt;
            if (wall) {
                (std::isfinite(cell.ground) ? ground : unknown)
                    .push_back({centre - bounds.centre(), lowest, distance(centre, *wall)});
            }
        }
    }
    if (const auto classed = medianOfNearest(ground)) {
        return GroundLevel{*classed, false};
    }
    if (const auto estimated = medianOfNearest(likelyGround(std::move(unknown)))) {
        return GroundLevel{*estimated, true};
    }
    return std::nullopt;
}

GroundGrid::TileKey GroundGrid::tileOf(Vec2 position) {
    return {steps(position.y, kCell_m * kTileCells), steps(position.x, kCell_m * kTileCells)};
}

std::size_t GroundGrid::cellOf(Vec2 position) {
    const auto within = [](double metres) { return static_cast<std::size_t>(steps(metres, kCell_m)) % kTileCells; };
    return within(position.y) * kTileCells + within(position.x);
}

void GroundGrid::lower(float Cell::* level, Vec2 position, double z_m) {
    const auto found = tiles_.find(tileOf(position));
    if (found == tiles_.end()) {
        return;
    }
    if (!found->second) {
        found->second = std::make_unique<Tile>();
    }
    float& lowest = found->second->at(cellOf(position)).*level;
    lowest = std::min(lowest, static_cast<float>(z_m));
}

GroundGrid::Cell GroundGrid::cellAt(Vec2 position) const {
    const auto found = tiles_.find(tileOf(position));
    return found == tiles_.end() || !found->second ? Cell{} : found->second->at(cellOf(position));
}

} // namespace clearway
