#pragma once

#include "core/study/record.h"

/// Turns a tally into maps of classes. The classes are fixed, so any two maps of a theme can be read side by side.
namespace clearway {

/// Each is a mean over the replicates.
enum class Theme : std::uint8_t {
    /// The share of replicates in which a place is in a hull, in percent.
    HullChance,
    /// People to a square metre.
    PeakDensity,
    /// Seconds lost, by all people together, to a square metre.
    Delay,
    /// People who start in the cell.
    CutOff,
    /// As HullChance, where the place is also within reach of what falls from a standing wall.
    FalseSafety,
};

/// The places whose value is at least `low`, and under `high`. A value of zero is in no band.
struct PlaceBand {
    double low = 0;
    double high = 0;
    Shape shape;
};

/// One theme under one design, or its change from the baseline.
struct PlaceMap {
    Theme theme;
    std::size_t design = 0;
    bool isChange = false;
    std::vector<PlaceBand> bands;
};

/// Every theme for every design.
std::vector<PlaceMap> placeMapsOf(const StudyRecord& record, const Progress& progress);

/// Where a design's hulls differ from the baseline's.
struct HullChange {
    Shape lost;
    Shape gained;
};

HullChange hullChangeOf(const Shape& hulls, const Shape& baseline, const Progress& progress);

/// Every class from the lowest up, also those that are empty.
std::vector<PlaceBand> mapOf(Theme theme, const PlaceTally& tally, std::size_t replicates, const Progress& progress);

/// Three classes of fall and three of rise. Smaller changes are in none.
std::vector<PlaceBand> changeMapOf(Theme theme, const PlaceTally& tally, const PlaceTally& baseline,
                                   std::size_t replicates, const Progress& progress);

} // namespace clearway
