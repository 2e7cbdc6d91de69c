#pragma once

#include "core/analysis/measures.h"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>

/// What paired differences say. docs/method/comparing.md explains the method.
namespace clearway {

/// The mean of paired differences, and how far chance may have moved it.
struct Estimate {
    int pairs = 0;
    double mean = 0;
    double deviation = 0;
    double skewness = 0;
    /// How many differences are judged together. All their intervals hold at once, 95 times in 100.
    int comparisons = 1;
    /// The half width of Student's interval. Empty for a single pair.
    std::optional<double> halfWidth;
    /// How much further the interval reaches on the side of the longer tail. Negative is downwards.
    double tail = 0;

    [[nodiscard]] std::optional<double> low() const {
        return halfWidth ? mean - *halfWidth + std::min(tail, 0.0) : halfWidth;
    }
    [[nodiscard]] std::optional<double> high() const {
        return halfWidth ? mean + *halfWidth + std::max(tail, 0.0) : halfWidth;
    }
};

enum class Call : std::uint8_t { Equivalent, Better, Worse, TooClose };

/// A call that would take more pairs than this is not worth trying to settle.
inline constexpr int kMostPairs = 100'000;

/// Student's interval with Bonferroni's correction, widened for skew. There must be a difference.
Estimate estimateOf(std::span<const double> differences, int comparisons);

Call callOf(const Estimate& estimate, double margin, Goal goal);

/// How many more pairs would settle a call that is too close, if the mean, the spread and the skew stayed as they are.
std::optional<int> pairsToSettle(const Estimate& estimate, double margin);

/// So many replicates include, 95 times in 100, what happens in at least this share of all earthquakes.
double rarestShareSeen(std::size_t replicates);

} // namespace clearway
