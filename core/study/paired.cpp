#include "core/study/paired.h"

#include <boost/math/distributions/students_t.hpp>

#include <numeric>

namespace clearway {
namespace {

constexpr double kErrorRate = 0.05;

double halfWidthOf(double deviation, int pairs, int comparisons) {
    const boost::math::students_t student(pairs - 1);
    return quantile(complement(student, kErrorRate / (2 * comparisons))) * deviation / std::sqrt(pairs);
}

} // namespace

Estimate estimateOf(std::span<const double> differences, int comparisons) {
    Estimate estimate{.pairs = static_cast<int>(differences.size()), .comparisons = comparisons};
    estimate.mean = std::accumulate(differences.begin(), differences.end(), 0.0) / estimate.pairs;
    if (estimate.pairs > 1) {
        double squares = 0;
        for (const double difference : differences) {
            squares += (difference - estimate.mean) * (difference - estimate.mean);
        }
        estimate.deviation = std::sqrt(squares / (estimate.pairs - 1));
        estimate.halfWidth = halfWidthOf(estimate.deviation, estimate.pairs, comparisons);
    }
    return estimate;
}

Call callOf(const Estimate& estimate, double margin, Goal goal) {
    if (!estimate.halfWidth) {
        return Call::TooClose;
    }
    const double size = std::abs(estimate.mean);
    if (size + *estimate.halfWidth <= margin) {
        return Call::Equivalent;
    }
    if (size > *estimate.halfWidth && size > margin) {
        return (estimate.mean > 0) == (goal == Goal::Higher) ? Call::Better : Call::Worse;
    }
    return Call::TooClose;
}

std::optional<int> pairsToSettle(const Estimate& estimate, double margin) {
    const auto isOpenWith = [&](int pairs) {
        Estimate then = estimate;
        then.halfWidth = halfWidthOf(estimate.deviation, pairs, estimate.comparisons);
        return callOf(then, margin, Goal::Lower) == Call::TooClose;
    };
    if (!estimate.halfWidth || !isOpenWith(estimate.pairs) || isOpenWith(kMostPairs)) {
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

} // namespace clearway
