#pragma once

#include "core/replicate/run.h"

/// What happens where, in whole numbers, so that replicates add up to the same tally in any order.
namespace clearway {

/// Cells are squares of this side, with a corner at the local origin.
inline constexpr double kPlaceCell_m = 2;
/// A fraction is tallied as a whole number of these.
inline constexpr double kTallyUnit = 0.001;

struct Place {
    std::int32_t row = 0;
    std::int32_t column = 0;

    friend auto operator<=>(const Place&, const Place&) = default;
};

/// Sums over replicates.
struct PlaceCounts {
    Place place;
    /// How often its centre was in a hull of the first alpha, and how often also within reach of a standing wall.
    std::int64_t inHull = 0;
    std::int64_t falselySafe = 0;
    /// People who start here and are cut off.
    std::int64_t cutOff = 0;
    /// In tally units: the peak of people to a square metre of open ground, and the seconds that people lost here.
    std::int64_t peakDensity = 0;
    std::int64_t lostTime = 0;

    friend bool operator==(const PlaceCounts&, const PlaceCounts&) = default;
};

/// In the order of the places, and only those where something happened.
using PlaceTally = std::vector<PlaceCounts>;

/// The tally of one analysed run.
PlaceTally tallyPlaces(const Scene& scene, const RunResult& result, const Progress& progress);

/// Adds `more`, so many times. -1 takes it away.
PlaceTally added(const PlaceTally& tally, const PlaceTally& more, int times = 1);

/// The time that a sample stands for, less what its distance would have taken at the preferred speed.
double lostTime_s(const Sample& sample, const Person& person);

} // namespace clearway
