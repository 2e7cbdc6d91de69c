#include "core/base/random.h"
#include "core/study/paired.h"

#include <gtest/gtest.h>

#include <cmath>
#include <vector>

namespace clearway {
namespace {

constexpr int kStudies = 2000;

std::vector<double> made(Random& random, int pairs, double mean, double deviation) {
    std::vector<double> differences(static_cast<std::size_t>(pairs));
    for (double& difference : differences) {
        difference = random.normal(mean, deviation);
    }
    return differences;
}

/// The share of made studies in which every interval holds the truth, which is 3.
template <typename Make>
double coverage(int comparisons, const Make& make) {
    Random random({}, "coverage");
    int covered = 0;
    for (int study = 0; study < kStudies; ++study) {
        bool all = true;
        for (int comparison = 0; comparison < comparisons; ++comparison) {
            const Estimate estimate = estimateOf(make(random), comparisons);
            all = all && *estimate.low() <= 3 && 3 <= *estimate.high();
        }
        covered += all ? 1 : 0;
    }
    return static_cast<double>(covered) / kStudies;
}

Estimate between(double low, double high) {
    return {.pairs = 10, .mean = (low + high) / 2, .halfWidth = (high - low) / 2};
}

TEST(Paired, MatchesStudentsTable) {
    const std::vector<double> differences{1, 2, 3, 4, 5};
    EXPECT_DOUBLE_EQ(estimateOf(differences, 1).mean, 3);
    EXPECT_NEAR(*estimateOf(differences, 1).halfWidth, 2.776 * std::sqrt(0.5), 1e-3);
    EXPECT_NEAR(*estimateOf(differences, 5).halfWidth, 4.604 * std::sqrt(0.5), 1e-3);
}

TEST(Paired, IntervalsCoverTheTruth95TimesIn100) {
    for (const int pairs : {3, 12, 30}) {
        EXPECT_NEAR(coverage(1, [&](Random& random) { return made(random, pairs, 3, 8); }), 0.95, 0.015) << pairs;
    }
}

TEST(Paired, ManyLayoutsAreAllCovered95TimesIn100) {
    EXPECT_NEAR(coverage(6, [](Random& random) { return made(random, 12, 3, 8); }), 0.95, 0.015);
}

TEST(Paired, SkewedDifferencesAreCoveredAsOften) {
    const auto exponential = [](Random& random) {
        std::vector<double> differences(30);
        for (double& difference : differences) {
            difference = -3 * std::log(1 - random.uniform());
        }
        return differences;
    };
    EXPECT_NEAR(coverage(1, exponential), 0.95, 0.015);
}

TEST(Paired, ABadEarthquakeInTenIsCoveredAsOften) {
    const auto seldomBad = [](Random& random) {
        std::vector<double> differences = made(random, 30, 1, 1);
        for (double& difference : differences) {
            difference += random.chance(0.1) ? 20 : 0;
        }
        return differences;
    };
    EXPECT_NEAR(coverage(1, seldomBad), 0.95, 0.015);
}

TEST(Paired, SkewWidensOnlyTheSideOfTheLongTail) {
    // The mean is 1 and its error 1, the skewness is 0.75, and t is 3.182.
    const Estimate rising = estimateOf(std::vector{0.0, 0.0, 0.0, 4.0}, 1);
    EXPECT_NEAR(*rising.low(), 1 - 3.182, 1e-3);
    EXPECT_NEAR(*rising.high(), 1 + 3.182 + 0.75 * (2 * 3.182 * 3.182 + 1) / 12, 2e-3);
    EXPECT_DOUBLE_EQ(*estimateOf(std::vector{0.0, 0.0, 0.0, -4.0}, 1).low(), -*rising.high());
    EXPECT_EQ(callOf(rising, 5, Goal::Lower), Call::TooClose);
}

TEST(Paired, CallsHeedZeroAndTheMargin) {
    EXPECT_EQ(callOf(between(1, 4), 5, Goal::Lower), Call::Equivalent);
    EXPECT_EQ(callOf(between(1, 11), 5, Goal::Lower), Call::Worse);
    EXPECT_EQ(callOf(between(1, 11), 5, Goal::Higher), Call::Better);
    EXPECT_EQ(callOf(between(-11, -1), 5, Goal::Lower), Call::Better);
    EXPECT_EQ(callOf(between(1, 7), 5, Goal::Lower), Call::TooClose);
    EXPECT_EQ(callOf(between(-1, 20), 5, Goal::Lower), Call::TooClose);
}

TEST(Paired, OnePairSettlesNothing) {
    const Estimate one = estimateOf(std::vector{100.0}, 1);
    EXPECT_FALSE(one.low());
    EXPECT_EQ(callOf(one, 5, Goal::Lower), Call::TooClose);
    EXPECT_FALSE(pairsToSettle(one, 5));
}

TEST(Paired, SaysHowManyMorePairsWouldSettleACall) {
    // With a deviation of 20, the half width falls under 10 at 18 pairs, and under 5 at 64.
    Estimate open{.pairs = 10, .mean = 10, .deviation = 20, .halfWidth = 14.3};
    EXPECT_EQ(pairsToSettle(open, 5), 8);
    open.mean = 0;
    EXPECT_EQ(pairsToSettle(open, 5), 54);
    open.mean = 5;
    EXPECT_FALSE(pairsToSettle(open, 5));
    open.mean = 50;
    EXPECT_FALSE(pairsToSettle(open, 5));
}

} // namespace
} // namespace clearway
