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
    Estimate rising = estimateOf(std::vector{0.0, 0.0, 0.0, 4.0}, 1);
    EXPECT_NEAR(*rising.low(), 1 - 3.182, 1e-3);
    EXPECT_NEAR(*rising.high(), 1 + 3.182 + 0.75 * (2 * 3.182 * 3.182 + 1) / 12, 2e-3);
    EXPECT_DOUBLE_EQ(*estimateOf(std::vector{0.0, 0.0, 0.0, -4.0}, 1).low(), -*rising.high());
    rising.pairs = kLeastPairs; // so that the tail alone keeps it from being equivalent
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
    EXPECT_EQ(pairsToSettle(one, 5), 7);
}

TEST(Paired, FewerThanEightPairsGiveNoCall) {
    for (const auto& [difference, call] :
         {std::pair{-50.0, Call::Better}, {0.0, Call::Equivalent}, {50.0, Call::Worse}}) {
        for (std::size_t pairs = 2; pairs < 8; ++pairs) {
            const Estimate few = estimateOf(std::vector(pairs, difference), 1);
            EXPECT_EQ(callOf(few, 5, Goal::Lower), Call::TooClose);
            EXPECT_EQ(pairsToSettle(few, 5), 8 - pairs);
        }
        const Estimate enough = estimateOf(std::vector(8, difference), 1);
        EXPECT_EQ(callOf(enough, 5, Goal::Lower), call);
        EXPECT_FALSE(pairsToSettle(enough, 5));
    }
}

TEST(Paired, CuttingOffMoreIsJudgedByTheIntervalAndTheMargin) {
    const auto vetoes = [](std::size_t pairs, std::size_t struck, double more) {
        std::vector<double> differences(pairs);
        std::fill_n(differences.begin(), struck, more);
        return cutsOffMore(estimateOf(differences, 1));
    };
    EXPECT_FALSE(vetoes(8, 0, 0));
    EXPECT_FALSE(vetoes(8, 1, 1));
    EXPECT_FALSE(vetoes(30, 1, 1));
    EXPECT_FALSE(vetoes(30, 30, -2));
    EXPECT_TRUE(vetoes(30, 9, 1)) << "within the margin, but beyond chance";
    EXPECT_TRUE(vetoes(30, 1, 100)) << "within chance, but beyond the margin";
}

/// The shares of made studies that are warned of a heavy tail, and that miss the truth with no warning of that side.
std::pair<double, double> warnedAndSilentlyMissed(int pairs, double truth, double (*shape)(double normal)) {
    Random random({}, "heavy tails");
    double warned = 0;
    double missed = 0;
    for (int study = 0; study < kStudies; ++study) {
        std::vector<double> differences = made(random, pairs, 0, 1);
        std::ranges::transform(differences, differences.begin(), shape);
        const Estimate estimate = estimateOf(differences, 1);
        const double side = hasHeavyTail(estimate) ? estimate.skewness : 0;
        warned += side != 0 ? 1 : 0;
        missed += (truth > *estimate.high() && side <= 0) || (truth < *estimate.low() && side >= 0) ? 1 : 0;
    }
    return {warned / kStudies, missed / kStudies};
}

TEST(Paired, WhatAHeavyTailMakesTheIntervalMissIsWarnedOf) {
    const auto lognormal = [](double normal) { return std::exp(1.5 * normal); };
    for (const int pairs : {20, 30, 100}) {
        const auto [warned, missed] = warnedAndSilentlyMissed(pairs, std::exp(1.5 * 1.5 / 2), lognormal);
        EXPECT_GT(warned, 0.95) << pairs;
        EXPECT_LT(missed, 0.05) << pairs;
    }
}

TEST(Paired, LightTailsAreSeldomWarnedOf) {
    EXPECT_LT(warnedAndSilentlyMissed(30, 0, [](double normal) { return normal; }).first, 0.02);
    EXPECT_FALSE(hasHeavyTail(estimateOf(std::vector(10, 0.1), 1)));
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
