#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

namespace clearway {

/// The value of the nearest rank. There must be at least one.
inline double nearestRank(std::vector<double> values, double share) {
    const auto rank = values.begin() + std::lround(share * static_cast<double>(values.size() - 1));
    std::ranges::nth_element(values, rank);
    return *rank;
}

} // namespace clearway
