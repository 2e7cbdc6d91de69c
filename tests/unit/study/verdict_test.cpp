#include "core/study/verdict.h"

#include <gtest/gtest.h>

namespace clearway {
namespace {

const StudyPlan kTwoLayouts{.layouts = {{"a", {}}, {"b", {}}}};

/// From the baseline's and the other's value in each replicate.
std::vector<Replicate> made(Measure measure, const std::vector<std::array<std::optional<double>, 2>>& values) {
    std::vector<Replicate> replicates;
    for (const auto& pair : values) {
        Replicate replicate{replicates.size(), {}};
        for (const std::optional<double> value : pair) {
            Scores& scores = replicate.layouts.emplace_back()[Group::Everybody];
            scores = {.people = 100, .values = {90, 0, 100, 200, 10, std::nullopt, 500}};
            scores[measure] = value;
        }
        replicates.push_back(replicate);
    }
    return replicates;
}

TEST(Verdict, PairsTheReplicatesAndSharesTies) {
    const Verdict verdict(kTwoLayouts, made(Measure::MeanTime, {{100, 80}, {500, 481}, {300, 279}, {700, 680}}));
    EXPECT_EQ(verdict.of(1, Measure::MeanTime).call, Call::Better);
    EXPECT_DOUBLE_EQ(verdict.of(1, Measure::MeanTime).difference->mean, -20);
    EXPECT_EQ(verdict.of(1, Measure::MeanTime).wins_pct, 100);
    EXPECT_EQ(verdict.of(0, Measure::MeanTime).mean, 400);
    EXPECT_EQ(verdict.of(1, Measure::OnTime).wins_pct, 50);
    EXPECT_FALSE(verdict.of(0, Measure::MeanTime).call);
    EXPECT_FALSE(verdict.of(1, Measure::HullArea).call);
    EXPECT_FALSE(verdict.of(1, Measure::Road).mean);
}

TEST(Verdict, ALayoutThatCutsOffMoreIsNeverBetter) {
    std::vector<Replicate> replicates = made(Measure::MeanTime, {{100, 80}, {500, 481}, {300, 279}});
    replicates[1].layouts[1][Group::Everybody][Measure::CutOff] = 1;
    const Judgement judgement = Verdict(kTwoLayouts, replicates).of(1, Measure::MeanTime);
    EXPECT_EQ(judgement.call, Call::TooClose);
    EXPECT_TRUE(judgement.isWithheld);
}

TEST(Verdict, ACrowdThatNeverArrivesCountsAsTheDuration) {
    const Verdict verdict(kTwoLayouts, made(Measure::NearlyAllTime, {{200, 100}, {200, std::nullopt}}));
    EXPECT_EQ(verdict.of(1, Measure::NearlyAllTime).mean, 500);
    EXPECT_EQ(verdict.of(1, Measure::NearlyAllTime).capped, 1);
    const Verdict never(kTwoLayouts, made(Measure::NearlyAllTime, {{}, {}, {}}));
    EXPECT_EQ(never.of(1, Measure::NearlyAllTime).call, Call::TooClose);
}

TEST(Verdict, StoppingTheMostExposedIsNoGain) {
    const Fates open{
        .mobilities = {Mobility::Walker, Mobility::Wheelchair},
        .journeys = {{.outcome = Outcome::Arrived, .end_s = 50}, {.outcome = Outcome::Arrived, .end_s = 400}},
        .exposures = {{5, 1}, {300, 200}}};
    Fates shut = open;
    shut.journeys[1] = {.outcome = Outcome::CutOff};
    shut.exposures[1] = {0, 0};
    const std::vector<Scores> scores = scoresOf(std::vector{open, shut}, std::nullopt, 900, 300);
    for (const Measure measure : {Measure::Facade, Measure::Road, Measure::OnTime}) {
        EXPECT_EQ(scores[0][measure], scores[1][measure]);
    }
    EXPECT_EQ(scores[0][Measure::MeanTime], 225);
    EXPECT_EQ(scores[1][Measure::MeanTime], 475);
    EXPECT_EQ(scoresOf(std::vector{open, shut}, Mobility::Wheelchair, 900, 300)[1][Measure::CutOff], 1);
    EXPECT_EQ(scoresOf(std::vector{open, shut}, Mobility::Slow, 900, 300)[1], Scores());
}

TEST(Verdict, TheTypicalReplicateLiesNearestToTheMeans) {
    const std::vector<Replicate> replicates = made(Measure::MeanTime, {{100, 80}, {310, 290}, {500, 480}});
    EXPECT_EQ(typicalReplicate(kTwoLayouts, replicates).number, 1);
}

} // namespace
} // namespace clearway
