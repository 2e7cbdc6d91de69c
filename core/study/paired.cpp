#include "core/study/paired.h"

#include "core/base/ranges.h"
#include "core/geometry/vec2.h"

#include <boost/math/distributions/students_t.hpp>

#include <cmath>
#include <numeric>

namespace clearway {
namespace {

/// Cochran's rule of thumb: a mean is near enough to normal from this many values for each squared unit of skewness.
constexpr double kPairsPerSquaredSkewness = 25;

/// A few bad earthquakes make most of a difference, and Student's interval alone then falls short on their side.
/// The tail is the first term of the Cornish-Fisher expansion of t. It only ever widens, since skew is hard to measure.
Estimate withInterval(Estimate estimate, int pairs) {
    const double eachSide = estimate.errorRate / (2 * estimate.comparisons);
    const double t = quantile(complement(boost::math::students_t(pairs - 1), eachSide));
    const double standardError = estimate.deviation / std::sqrt(pairs);
    estimate.pairs = pairs;
    estimate.halfWidth = t * standardError;
    estimate.tail = estimate.skewness * (2 * t * t + 1) / (6 * std::sqrt(pairs)) * standardError;
    return estimate;
}

double sumOfPowers(std::span<const double> values, double centre, double unit, int power) {
    return sumOf(values, [&](double value) { return std::pow((value - centre) / unit, power); });
}

} // namespace

Estimate estimateOf(std::span<const double> differences, int comparisons, double errorRate) {
    Estimate estimate{
        .pairs = static_cast<int>(differences.size()), .comparisons = comparisons, .errorRate = errorRate};
    estimate.mean = sumOf(differences) / estimate.pairs;
    if (estimate.pairs == 1) {
        return estimate;
    }
    estimate.deviation = std::sqrt(sumOfPowers(differences, estimate.mean, 1, 2) / (estimate.pairs - 1));
    // Equal differences can leave a deviation of rounding alone, whose skew means nothing.
    if (std::ranges::min(differences) < std::ranges::max(differences) && estimate.deviation > 0) {
        estimate.skewness = sumOfPowers(differences, estimate.mean, estimate.deviation, 3) / estimate.pairs;
    }
    return withInterval(estimate, estimate.pairs);
}

Call callOf(const Estimate& estimate, double margin, Goal goal) {
    if (estimate.pairs < kLeastPairs) {
        return Call::TooClose;
    }
    const double low = estimate.low().value_or(-kInfinity);
    const double high = estimate.high().value_or(kInfinity);
    if (low >= -margin && high <= margin) {
        return Call::Equivalent;
    }
    if ((low > 0 || high < 0) && std::abs(estimate.mean) > margin) {
        return (estimate.mean > 0) == (goal == Goal::Higher) ? Call::Better : Call::Worse;
    }
    return Call::TooClose;
}

bool cutsOffMore(const Estimate& moreCutOff) {
    return moreCutOff.low().value_or(0) > 0 || moreCutOff.mean > measureNamed(kCutOff).margin;
}

bool hasHeavyTail(const Estimate& estimate) {
    return estimate.pairs < kPairsPerSquaredSkewness * estimate.skewness * estimate.skewness;
}

std::optional<int> pairsToSettle(const Estimate& estimate, double margin) {
    if (estimate.pairs < kLeastPairs) {
        return kLeastPairs - estimate.pairs;
    }
    const auto isOpenWith = [&](int pairs) {
        return callOf(withInterval(estimate, pairs), margin, Goal::Lower) == Call::TooClose;
    };
    if (!isOpenWith(estimate.pairs) || isOpenWith(kMostPairs)) {
        return std::nullopt;
    }
    int open = estimate.pairs;
    int settled = kMostPairs;
    while (settled - open > 1) {
        const int middle = std::midpoint(open, settled);
        (isOpenWith(middle) ? open : settled) = middle;
    }
    return settled - estimate.pairs;
}

double rarestShareSeen(std::size_t replicates) {
    return 1 - std::pow(kErrorRate, 1 / static_cast<double>(replicates));
}

} // namespace clearway
