#pragma once

#include <cstddef>

/// Well above any real district. What passes one is refused before the run starts.
namespace clearway {

/// Of the upright rectangle round the study area.
inline constexpr double kLargestArea_km2 = 100;
inline constexpr double kLongestSide_km = 25;
inline constexpr std::size_t kMostBuildings = 200'000;
/// Of any other input.
inline constexpr std::size_t kMostFeatures = 500'000;
inline constexpr int kMostPeople = 1'000'000;
inline constexpr std::size_t kMostLayouts = 20;
/// In one part of a study.
inline constexpr int kMostReplicates = 100'000;
/// The study area, where none is given, reaches this far beyond the inputs.
inline constexpr double kAreaMargin_m = 50;
inline constexpr double kDay_s = 86'400;
/// Counted as though everybody walked until the end.
inline constexpr double kMostSamples = 1e9;
inline constexpr double kMostWrittenSamples = 2e8;

} // namespace clearway
