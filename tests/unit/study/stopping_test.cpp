#include "core/base/random.h"
#include "core/base/ranges.h"
#include "core/study/stopping.h"

#include <gtest/gtest.h>

#include <cmath>

namespace clearway {
namespace {

constexpr int kStudies = 1000;
/// Two standard errors of a rate of 5 % over so many studies.
constexpr double kSlack = 0.014;
constexpr std::size_t kMost = 240;

/// Each has a mean of 0 and a deviation of 1.
using Noise = double (*)(Random&);

double normal(Random& random) {
    return random.normal(0, 1);
}

double exponential(Random& random) {
    return -std::log(1 - random.uniform()) - 1;
}

double lognormal(Random& random) {
    const double mean = std::exp(1.5 * 1.5 / 2);
    return (std::exp(random.normal(0, 1.5)) / mean - 1) / std::sqrt(mean * mean - 1);
}

double seldomBad(Random& random) {
    const double usual = random.normal(-2, 1);
    return (usual + (random.chance(0.1) ? 20 : 0)) / std::sqrt(37);
}

/// Made differences with a known mean. As in a real study, a replicate is the same however often it is asked for.
struct MadeStudy {
    Noise noise;
    double truth;
    double margin;
    Random random;
    std::vector<double> differences;

    Estimate at(const StudyLook& look) {
        while (differences.size() < look.replicates) {
            differences.push_back(truth + noise(random));
        }
        return estimateOf(std::span(differences).first(look.replicates), 1, look.errorRate);
    }

    Estimate untilSettled(std::size_t most) {
        Estimate estimate;
        for (const StudyLook& look : looksUpTo(most)) {
            estimate = at(look);
            if (isClearOfMargin(estimate, margin)) {
                break;
            }
        }
        return estimate;
    }

    /// The truth is zero, or else at the margin or beyond it.
    [[nodiscard]] bool isFalseCall(const Estimate& estimate) const {
        const Call call = callOf(estimate, margin, Goal::Lower);
        const Call right = truth == 0 ? Call::Equivalent : truth > 0 ? Call::Worse : Call::Better;
        return call != Call::TooClose && call != right;
    }
};

/// Over many studies.
double meanOf(Noise noise, double truth, double margin, const std::function<double(MadeStudy&)>& figure) {
    double sum = 0;
    for (std::uint64_t number = 0; number < kStudies; ++number) {
        MadeStudy study{noise, truth, margin, Random({}, "stopping", number)};
        sum += figure(study);
    }
    return sum / kStudies;
}

double falseCalls(Noise noise, double truth, double margin) {
    return meanOf(noise, truth, margin, [](MadeStudy& study) { return study.isFalseCall(study.untilSettled(kMost)); });
}

TEST(Stopping, LooksDoubleAndLeaveRoomForTheLast) {
    const auto sizes = [](std::size_t most) { return transformed(looksUpTo(most), &StudyLook::replicates); };
    using Sizes = std::vector<std::size_t>;
    EXPECT_EQ(sizes(1), Sizes{1});
    EXPECT_EQ(sizes(44), Sizes{44});
    EXPECT_EQ(sizes(45), (Sizes{30, 45}));
    EXPECT_EQ(sizes(121), (Sizes{30, 60, 121}));
    EXPECT_EQ(sizes(240), (Sizes{30, 60, 120, 240}));
}

TEST(Stopping, TheLooksTogetherSpendTheErrorOfOneStudy) {
    for (const std::size_t most : {1, 30, 45, 100, 241, kMostPairs}) {
        EXPECT_NEAR(sumOf(looksUpTo(most), &StudyLook::errorRate), 0.05, 1e-12) << most;
        for (const StudyLook& look : looksUpTo(most)) {
            EXPECT_EQ(errorRateAt(look.replicates, most), look.errorRate);
        }
    }
}

TEST(Stopping, ACallWhoseIntervalHoldsTheMarginIsNotSettled) {
    const Estimate worse{.pairs = 30, .mean = 6, .halfWidth = 2};
    EXPECT_EQ(callOf(worse, 5, Goal::Lower), Call::Worse);
    EXPECT_FALSE(isClearOfMargin(worse, 5));
    EXPECT_TRUE(isClearOfMargin(worse, 3));
    EXPECT_TRUE(isClearOfMargin(worse, 8));
    EXPECT_FALSE(isClearOfMargin({.pairs = 29, .mean = 6, .halfWidth = 2}, 3));
}

TEST(Stopping, AHeavyTailDelaysOnlyTheCallThatItThreatens) {
    const Estimate heavy{.pairs = 30, .mean = 6, .skewness = 3, .halfWidth = 2};
    EXPECT_TRUE(isClearOfMargin(heavy, 3));
    EXPECT_FALSE(isClearOfMargin(heavy, 8));
    EXPECT_TRUE(isClearOfMargin(heavy, 12));
}

TEST(Stopping, FalseCallsAtZeroStayWithin5In100) {
    // No margin is the worst case.
    EXPECT_LT(falseCalls(normal, 0, 0), 0.05 + kSlack);
    EXPECT_LT(falseCalls(exponential, 0, 0), 0.05 + kSlack);
}

TEST(Stopping, FalseCallsAtTheMarginStayWithin5In100) {
    EXPECT_LT(falseCalls(normal, 1, 1), 0.025 + kSlack);
    EXPECT_LT(falseCalls(exponential, 1, 1), 0.025 + kSlack);
    EXPECT_LT(falseCalls(exponential, -1, 1), 0.025 + kSlack);
    EXPECT_LT(falseCalls(seldomBad, 1, 1), 0.05 + kSlack);
}

TEST(Stopping, AHeavyTailMisleadsItNoMoreThanAStudyOfFixedSize) {
    const double fixed = meanOf(lognormal, 1, 1, [](MadeStudy& it) { return it.isFalseCall(it.at({kMost})); });
    EXPECT_LT(falseCalls(lognormal, 1, 1), fixed + kSlack);
}

TEST(Stopping, AClearDifferenceEndsTheStudyEarly) {
    const auto replicates = [](MadeStudy& study) { return study.untilSettled(kMost).pairs; };
    EXPECT_LT(meanOf(normal, 0, 1, replicates), 35);
    EXPECT_LT(meanOf(normal, 2, 1, replicates), 35);
}

TEST(Stopping, TheAdviceOnAStudyThatIsTooCloseAddsNextToNoFalseCalls) {
    const auto asAdvised = [](MadeStudy& study) {
        const Estimate first = study.at({30});
        const std::optional<int> more = pairsToSettle(first, study.margin);
        // Capped, to keep the test quick.
        const auto most = [&] {
            return std::min<std::size_t>(mostReplicatesToSettle(first, study.margin, *more), 300);
        };
        return study.isFalseCall(more ? study.untilSettled(most()) : first);
    };
    EXPECT_LT(meanOf(normal, 0, 0.2, asAdvised), 0.05 + kSlack);
    EXPECT_LT(meanOf(normal, 0.5, 0.5, asAdvised), 0.05 + kSlack);
}

} // namespace
} // namespace clearway
