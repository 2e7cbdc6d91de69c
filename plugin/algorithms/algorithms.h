#pragma once

#include "plugin/processing/algorithm.h"

#include <array>

namespace clearway {

std::unique_ptr<Algorithm> makeCheck();
std::unique_ptr<Algorithm> makeHeights();
std::unique_ptr<Algorithm> makeOsm();
std::unique_ptr<Algorithm> makeGround();
std::unique_ptr<Algorithm> makeParking();
std::unique_ptr<Algorithm> makeCollapse();
std::unique_ptr<Algorithm> makePathMetrics();
std::unique_ptr<Algorithm> makeHulls();
std::unique_ptr<Algorithm> makeSimulate();
std::unique_ptr<Algorithm> makeCompare();
std::unique_ptr<Algorithm> makeMerge();
std::unique_ptr<Algorithm> makeKerbs();
std::unique_ptr<Algorithm> makeReport();

/// All that the provider offers.
inline constexpr std::array kAlgorithms{
    &makeCheck,       &makeHeights,  &makeOsm,     &makeGround, &makeParking, &makeCollapse, &makeHulls,
    &makePathMetrics, &makeSimulate, &makeCompare, &makeMerge,  &makeKerbs,   &makeReport,
};

} // namespace clearway
