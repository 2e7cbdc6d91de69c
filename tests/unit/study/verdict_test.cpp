#include "core/study/verdict.h"

#include <gtest/gtest.h>

namespace clearway {
namespace {

const StudyPlan kTwoDesigns{.designs = {{"a", {}}, {"b", {}}}};

/// From the baseline's and the other's value in each replicate.
std::vector<ReplicateRecord> made(std::string_view measure,
                                  const std::vector<std::array<std::optional<double>, 2>>& values) {
    std::vector<ReplicateRecord> replicates;
    for (const auto& pair : values) {
        ReplicateRecord replicate{replicates.size(), {}};
        for (const std::optional<double> value : pair) {
            Summary& summary = replicate.designs.emplace_back().summaries[{}];
            summary = {.people = 100,
                       .values = {{"ontime_pct", 90},
                                  {"cut_off", 0},
                                  {"mean_s", 100},
                                  {"t95_s", 200},
                                  {"facade_s", 10},
                                  {"hull_m2", 500}}};
            summary.values.erase(std::string(measure));
            if (value) {
                summary.values.emplace(measure, *value);
            }
        }
        replicates.push_back(replicate);
    }
    return replicates;
}

/// The other design takes about 20 s less in each.
std::vector<ReplicateRecord> quicker(std::size_t count) {
    std::vector<std::array<std::optional<double>, 2>> values(count);
    for (std::size_t number = 0; number < count; ++number) {
        values[number] = {100, number % 2 == 0 ? 79 : 81};
    }
    return made(kMeanTime, values);
}

void cutOff(ReplicateRecord& replicate, double people) {
    replicate.designs[1].summaries[{}].values["cut_off"] = people;
}

StudyPlan stoppingBy(std::size_t most) {
    StudyPlan plan = kTwoDesigns;
    plan.stopping = {true, most};
    return plan;
}

TEST(Verdict, PairsTheReplicatesAndSharesTies) {
    const Verdict verdict(
        kTwoDesigns,
        made(kMeanTime,
             {{100, 80}, {500, 481}, {300, 279}, {700, 680}, {100, 80}, {500, 481}, {300, 279}, {700, 680}}));
    EXPECT_EQ(verdict.of(1, kMeanTime).call, Call::Better);
    EXPECT_DOUBLE_EQ(verdict.of(1, kMeanTime).difference->mean, -20);
    EXPECT_EQ(verdict.of(1, kMeanTime).wins_pct, 100);
    EXPECT_EQ(verdict.of(0, kMeanTime).mean, 400);
    EXPECT_EQ(verdict.of(1, "ontime_pct").wins_pct, 50);
    EXPECT_FALSE(verdict.of(0, kMeanTime).call);
    EXPECT_FALSE(verdict.of(1, "hull_m2").call);
    EXPECT_FALSE(verdict.of(1, "road_s").mean);
}

TEST(Verdict, ALayoutThatCutsOffMoreIsNeverBetter) {
    std::vector<ReplicateRecord> replicates = quicker(8);
    for (ReplicateRecord& replicate : replicates) {
        cutOff(replicate, 1);
    }
    const Judgement judgement = Verdict(kTwoDesigns, replicates).of(1, kMeanTime);
    EXPECT_EQ(judgement.call, Call::TooClose);
    EXPECT_TRUE(judgement.isWithheld);
}

TEST(Verdict, OnePersonInOneReplicateVetoesNothing) {
    std::vector<ReplicateRecord> replicates = quicker(8);
    cutOff(replicates[1], 1);
    EXPECT_EQ(Verdict(kTwoDesigns, replicates).of(1, kMeanTime).call, Call::Better);
}

TEST(Verdict, SevenReplicatesGiveNoCall) {
    const Judgement judgement = Verdict(kTwoDesigns, quicker(7)).of(1, kMeanTime);
    EXPECT_EQ(judgement.call, Call::TooClose);
    EXPECT_EQ(judgement.moreReplicates, 1);
}

TEST(Verdict, IsEmptyOnlyWithoutAnyMeasure) {
    std::vector<ReplicateRecord> replicates = quicker(8);
    for (ReplicateRecord& replicate : replicates) {
        replicate.designs[0].summaries[{}] = {.values = {{"ontime_pct", 50}}};
        replicate.designs[1].summaries[{}] = {.values = {{"ontime_pct", 90}}};
    }
    const Verdict verdict(kTwoDesigns, replicates);
    EXPECT_EQ(verdict.of(1, "ontime_pct").call, Call::Better);
    EXPECT_FALSE(verdict.of(1, kCutOff).difference);
    EXPECT_FALSE(verdict.of(1, "t95_s").mean);
    EXPECT_TRUE(Verdict(kTwoDesigns, replicates, {.kind = PeopleKind::Slow}).judgements().empty());
}

TEST(Verdict, AStudyThatStopsItselfReportsTheIntervalOfItsLook) {
    const auto halfWidth = [](const StudyPlan& plan) {
        return *Verdict(plan, quicker(30)).of(1, kMeanTime).difference->halfWidth;
    };
    // Student's t for 29 degrees of freedom at 5 %, and at the 1 % that 30 of 150 replicates may spend.
    EXPECT_NEAR(halfWidth(stoppingBy(150)) / halfWidth(kTwoDesigns), 2.756 / 2.045, 1e-3);
    EXPECT_EQ(halfWidth(stoppingBy(30)), halfWidth(kTwoDesigns));
}

TEST(Verdict, AStudyIsSettledOnlyWhenEveryDesignIs) {
    StudyPlan plan = stoppingBy(120);
    std::vector<ReplicateRecord> replicates = quicker(30);
    EXPECT_TRUE(isSettled(plan, replicates));
    plan.designs.push_back({"c", {}});
    for (ReplicateRecord& replicate : replicates) {
        replicate.designs.push_back(replicate.designs[1]);
        replicate.designs[2].summaries[{}].values["mean_s"] += 15;
    }
    EXPECT_FALSE(isSettled(plan, replicates));
}

TEST(Verdict, AVetoThatMayBeChanceKeepsAStudyGoing) {
    std::vector<ReplicateRecord> replicates = quicker(30);
    cutOff(replicates[0], 100);
    EXPECT_FALSE(isSettled(stoppingBy(120), replicates));
    for (ReplicateRecord& replicate : replicates) {
        cutOff(replicate, 2);
    }
    EXPECT_TRUE(isSettled(stoppingBy(120), replicates));
}

TEST(Verdict, AHeadlineThatIsNotKnownIsNeverSettled) {
    StudyPlan plan = stoppingBy(120);
    for (const char* headline : {"t95_s", "road_s"}) {
        plan.headline = headline;
        EXPECT_FALSE(isSettled(plan, made("t95_s", std::vector<std::array<std::optional<double>, 2>>(30))));
    }
}

TEST(Verdict, ACrowdThatNeverArrivesCountsAsTheDuration) {
    const Verdict verdict(kTwoDesigns, made("t95_s", {{200, 100}, {200, std::nullopt}}));
    EXPECT_EQ(verdict.of(1, "t95_s").mean, 500);
    EXPECT_EQ(verdict.of(1, "t95_s").capped, 1);
    const Verdict never(kTwoDesigns, made("t95_s", {{}, {}, {}, {}, {}, {}, {}, {}}));
    EXPECT_EQ(never.of(1, "t95_s").call, Call::TooClose);
}

TEST(Verdict, StoppingTheMostExposedIsNoGain) {
    const Fates open{{{Outcome::Arrived, 50, Exposure{5, 1}}, {Outcome::Arrived, 400, Exposure{300, 200}}}, 900, 300};
    Fates shut = open;
    shut.people[1] = {Outcome::CutOff};
    const auto summariesOf = [&](PeopleKind kind) {
        return pairedSummaries(std::vector{open, shut}, std::vector{Mobility::Walker, Mobility::Wheelchair}, kind);
    };
    const std::vector<Summary> scores = summariesOf(PeopleKind::Everybody);
    for (const std::string_view measure : {"facade_s", "road_s", "ontime_pct"}) {
        EXPECT_EQ(scores[0][measure], scores[1][measure]);
    }
    EXPECT_EQ(scores[0][kMeanTime], 225);
    EXPECT_EQ(scores[1][kMeanTime], 475);
    EXPECT_EQ(summariesOf(PeopleKind::Wheelchair)[1][kCutOff], 1);
    EXPECT_EQ(summariesOf(PeopleKind::Slow)[1], Summary());
}

TEST(Verdict, TheTypicalReplicateLiesNearestToTheMeans) {
    const std::vector<ReplicateRecord> replicates = made(kMeanTime, {{100, 80}, {310, 290}, {500, 480}});
    EXPECT_EQ(typicalReplicate(kTwoDesigns, replicates).number, 1);
}

} // namespace
} // namespace clearway
