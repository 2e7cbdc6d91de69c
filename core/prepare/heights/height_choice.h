#pragma once

#include "core/city/scene.h"
#include "core/prepare/heights/height_survey.h"

#include <string_view>

namespace clearway {

/// From the most trusted to the least.
enum class HeightSource : std::uint8_t { Lidar, Raster, Field, Levels, Assumed };

inline constexpr double kAssumedHeight_m = 3 * kStoreyHeight_m;
/// What measures less is a yard, or a plot that was empty when it was surveyed.
inline constexpr double kLeastMeasuredHeight_m = 2;
/// A survey that reaches less of a footprint may have seen only its porch.
inline constexpr double kLeastCover = 0.25;
/// A height from less of the roof than this may miss its highest part.
inline constexpr double kGoodCover = 0.75;

/// All that is known of one building's height.
struct HeightEvidence {
    MeasuredHeight lidar;
    MeasuredHeight raster;
    std::optional<double> typed_m;
    std::optional<double> storeys;
    /// Its height or its storeys are given as 0, which by itself may only mean that they are unknown.
    bool isRecordedAsFlat = false;
};

struct ChosenHeight {
    double height_m = 0;
    HeightSource source = HeightSource::Assumed;
    /// Of the survey that was used, or else of the one that reached the most.
    double cover = 0;
    bool isGroundEstimated = false;
};

ChosenHeight chooseHeight(const HeightEvidence& evidence, double assumed_m = kAssumedHeight_m);

/// For each footprint, whether a survey shows that nothing stands on it, and its record agrees. A survey alone may be
/// older than the building.
std::vector<bool> findBarePlots(std::span<const HeightEvidence> buildings);

/// The value of the field `height_src`.
std::string_view nameOf(HeightSource source);

/// How many times the recorded heights or storeys the measured heights are, at the median, where that is too far from
/// 1 for anything but a wrong unit.
std::optional<double> suspectScale(std::span<const HeightEvidence> buildings);
/// The same of the typed heights against the storeys.
std::optional<double> suspectTypedScale(std::span<const HeightEvidence> buildings);

} // namespace clearway
