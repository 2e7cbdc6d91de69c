#pragma once

#include "core/analysis/measures.h"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>

/// What paired differences say. docs/method/comparing.md explains the method.
namespace clearway {

/// How often the intervals of a study may miss.
inline constexpr double kErrorRate = 0.05;
/// Fewer pairs say too little of their own spread, and give no call.
inline constexpr int kLeastPairs = 8;

/// The mean of paired differences, and how far chance may have moved it.
struct Estimate {
    int pairs = 0;
    double mean = 0;
    double deviation = 0;
    double skewness = 0;
    /// How many differences are judged together, and the chance that any of their intervals misses.
    int comparisons = 1;
    double errorRate = kErrorRate;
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
Estimate estimateOf(std::span<const double> differences, int comparisons, double errorRate = kErrorRate);

/// Too close from fewer than kLeastPairs.
Call callOf(const Estimate& estimate, double margin, Goal goal);

/// Whether a design may not be called better, from how many more people it cuts off than the baseline: more beyond
/// chance, however few, or more on average than the margin of `cut_off`, however unsure.
bool cutsOffMore(const Estimate& moreCutOff);

/// There are too few pairs for their skew, so the truth may lie beyond the interval on the side of the longer tail.
bool hasHeavyTail(const Estimate& estimate);

/// How many more pairs would settle a call that is too close, if the mean, the spread and the skew stayed as they are.
/// Of fewer than kLeastPairs, how many are lacking.
std::optional<int> pairsToSettle(const Estimate& estimate, double margin);

/// So many replicates include, 95 times in 100, what happens in at least this share of all earthquakes.
double rarestShareSeen(std::size_t replicates);

} // namespace clearway
