#pragma once

#include "core/collapse/collapse.h"

namespace clearway {

/// Each building's damage from the shaking alone: as stated, or drawn. Stronger shaking never lessens a draw.
std::vector<BuildingDamage> assessDamage(std::span<const Building> buildings, double beta, RandomKey key);

/// Weighs the strikes of one round of falls, and raises the damage of those struck hard enough.
class PoundingModel {
public:
    /// Keeps a view of the buildings.
    PoundingModel(std::span<const Building> buildings, Pounding rule) : buildings_(buildings), rule_(rule) {}

    /// Adds the strikes that are worth listing to the ruins. Gives the buildings whose damage rose.
    std::vector<BuildingId> apply(std::vector<Strike> strikes, Ruins& ruins) const;

private:
    [[nodiscard]] bool mayHarm(const BuildingDamage& from, BuildingId struck) const;

    IdSpan<BuildingId, const Building> buildings_;
    Pounding rule_;
};

} // namespace clearway
