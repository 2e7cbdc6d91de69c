#pragma once

#include "core/collapse/clear_width.h"
#include "core/collapse/collapse.h"

/// The collapse alone, over many earthquakes.
namespace clearway {

struct RiskSettings {
    CollapseSettings collapse;
    /// The key of the first earthquake. The others take the next replicate numbers.
    RandomKey key;
    std::size_t replicates = 100;
    /// Debris counts from this depth, which stops a vehicle (Domaneschi et al. 2019).
    double debrisDepth_m = 0.3;
    /// What a fire engine needs.
    double neededWidth_m = 3.5;
};

/// Open ground whose chance of lying under debris is between two figures.
struct ChanceBand {
    Shape shape;
    double low_pct = 0;
    double high_pct = 0;
};

struct BuildingRisk {
    double collapse_pct = 0;
    double facade_pct = 0;
};

/// The clear width of a stretch, or of a street at its tightest.
struct WidthLeft {
    double before_m = 0;
    double median_m = 0;
    /// One earthquake in ten leaves no more.
    double low_m = 0;
    /// The share of earthquakes that leave less than is needed.
    double shut_pct = 0;
    /// The street was too narrow even before the earthquake.
    bool wasShut = false;

    [[nodiscard]] bool isMostlyShut() const { return shut_pct >= 50; }
};

struct StreetRisk {
    WidthLeft whole;
    std::vector<WidthLeft> stretches;
};

struct DebrisRisk {
    std::vector<ChanceBand> chance;
    /// How finely the chance was counted.
    double cell_m = 0;
    /// Buildings and streets are in the order of the inputs.
    std::vector<BuildingRisk> buildings;
    std::vector<StreetRisk> streets;
};

/// There must be a building, and each street must have a stretch. Throws as `collapse` does.
DebrisRisk assessRisk(std::span<const Building> buildings, std::span<const Carriageway> streets,
                      const RiskSettings& settings, const Progress& progress);

} // namespace clearway
