#pragma once

#include <cstdint>
#include <optional>
#include <span>

/// What paired differences say. docs/comparing.md explains the method.
namespace clearway {

/// The mean of paired differences, and how far chance may have moved it.
struct Estimate {
    int pairs = 0;
    double mean = 0;
    double deviation = 0;
    /// How many differences are judged together. All their intervals hold at once, 95 times in 100.
    int comparisons = 1;
    /// Empty for a single pair.
    std::optional<double> halfWidth;

    [[nodiscard]] std::optional<double> low() const { return halfWidth ? mean - *halfWidth : halfWidth; }
    [[nodiscard]] std::optional<double> high() const { return halfWidth ? mean + *halfWidth : halfWidth; }
};

enum class Call : std::uint8_t { Equivalent, Better, Worse, TooClose };

enum class Goal : std::uint8_t { Lower, Higher, Neither };

/// A call that would take more pairs than this is not worth trying to settle.
inline constexpr int kMostPairs = 100'000;

/// Student's interval with Bonferroni's correction. There must be a difference.
Estimate estimateOf(std::span<const double> differences, int comparisons);

Call callOf(const Estimate& estimate, double margin, Goal goal);

/// How many more pairs would settle a call that is too close, if the mean and the spread stayed as they are.
std::optional<int> pairsToSettle(const Estimate& estimate, double margin);

} // namespace clearway
