#pragma once

#include "core/collapse/collapse.h"

namespace clearway {

/// Each building's damage from the shaking alone: as stated, or drawn. Stronger shaking never lessens a draw.
std::vector<BuildingDamage> assessDamage(std::span<const Building> buildings, const CollapseSettings& settings,
                                         RandomKey key);

/// Means over all earthquakes, before any building strikes another.
struct ExpectedDamage {
    /// Those that collapse count as damaged too.
    double damaged_pct = 0;
    double collapsed_pct = 0;
};

ExpectedDamage expectedDamage(std::span<const Building> buildings, const CollapseSettings& settings);

/// Weighs the strikes of one round of falls, and raises the damage of those struck hard enough.
class PoundingModel {
public:
    /// Keeps a view of the buildings.
    PoundingModel(std::span<const Building> buildings, Pounding rule) : buildings_(buildings), rule_(rule) {}

    [[nodiscard]] bool mayHarmAny() const;
    /// Adds the strikes that are worth listing to the ruins. Gives the buildings whose damage rose.
    std::vector<BuildingId> apply(std::vector<Strike> strikes, Ruins& ruins) const;

private:
    [[nodiscard]] bool mayHarm(const BuildingDamage& from, BuildingId struck) const;

    IdSpan<BuildingId, const Building> buildings_;
    Pounding rule_;
};

} // namespace clearway
