#include "core/analysis/measures.h"
#include "core/analysis/speed_paths.h"
#include "core/base/random.h"

#include <gtest/gtest.h>

namespace clearway {
namespace {

/// People who arrive after 10, 20, 30 ... seconds, and then the others.
Summary summaryOf(int arrivals, std::initializer_list<Outcome> others, double deadline_s = 900) {
    std::vector<Journey> journeys;
    std::vector<Exposure> exposures;
    for (int arrival = arrivals; arrival > 0; --arrival) {
        journeys.push_back({.outcome = Outcome::Arrived, .end_s = 10.0 * arrival});
        exposures.push_back({.facade_s = 2.0 * arrival, .road_s = 1});
    }
    for (const Outcome outcome : others) {
        journeys.push_back({.outcome = outcome});
        exposures.push_back({.facade_s = 500, .road_s = 500});
    }
    Fates fates = fatesOf(journeys, exposures, 900);
    fates.deadline_s = deadline_s;
    return summarise(fates);
}

TEST(Summary, TheMeanOfThoseWhoArriveLeavesOutTheTrappedAndTheCutOff) {
    const Summary summary = summaryOf(3, {Outcome::Trapped, Outcome::Trapped, Outcome::CutOff});
    EXPECT_EQ(summary[kMeanTime], 460);
    EXPECT_EQ(summary[kMeanArrival], 20);
    EXPECT_EQ(summary[kTrapped], 2);
    EXPECT_FALSE(summaryOf(0, {Outcome::Trapped})[kMeanArrival]);
}

TEST(Summary, EveryOutcomeCountsInEveryShare) {
    const Summary summary = summaryOf(4, {Outcome::CutOff, Outcome::Trapped, Outcome::Trapped, Outcome::EnRoute}, 20);
    EXPECT_EQ(summary.people, 8);
    EXPECT_EQ(summary.arrived, 4);
    EXPECT_EQ(summary.cutOff, 1);
    EXPECT_EQ(summary.trapped, 2);
    EXPECT_EQ(summary.enRoute, 1);
    EXPECT_EQ(summary["ontime_pct"], 25);
    EXPECT_EQ(summary["mean_s"], (100 + 4 * 900) / 8.0);
    EXPECT_EQ(summary["facade_s"], 5);
    EXPECT_EQ(summary["road_s"], 1);
}

TEST(Summary, NearlyAllLeavesOutOnlyTheTrapped) {
    EXPECT_EQ(summaryOf(20, {})["t95_s"], 190);
    EXPECT_EQ(summaryOf(19, {Outcome::CutOff})["t95_s"], 190);
    EXPECT_EQ(summaryOf(3, {Outcome::Trapped})["t95_s"], 30);
    EXPECT_FALSE(summaryOf(18, {Outcome::EnRoute})["t95_s"]);
}

TEST(Summary, WithNoArrivalThereIsNoExposure) {
    const Summary summary = summaryOf(0, {Outcome::Trapped});
    EXPECT_EQ(summary["mean_s"], 900);
    EXPECT_FALSE(summary["t95_s"]);
    EXPECT_FALSE(summary["facade_s"]);
}

/// A straight walk with a point each second, from runs of (points, speed).
Track walk(const std::vector<std::pair<std::size_t, float>>& runs) {
    Track track{.interval_s = 1, .firstTick = 1};
    float x = 0;
    for (const auto& [points, speed_ms] : runs) {
        for (std::size_t point = 0; point < points; ++point) {
            x += speed_ms;
            track.points.push_back({x, 0, speed_ms});
        }
    }
    track.end_s = static_cast<double>(track.points.size()) - 1;
    return track;
}

TEST(SpeedStretches, ASteadyWalkIsOneAndStandingIsNone) {
    const std::vector<SpeedStretch> stretches = speedStretches(walk({{100, 1.25F}}));
    ASSERT_EQ(stretches.size(), 1U);
    EXPECT_EQ(stretches[0].last, 99U);
    EXPECT_EQ(stretches[0].speed_ms, 1.25);
    EXPECT_TRUE(speedStretches(walk({{20, 0}})).empty());
    EXPECT_TRUE(speedStretches({}).empty());
}

TEST(SpeedStretches, AQueueShowsAsASlowStretch) {
    const std::vector<SpeedStretch> stretches = speedStretches(walk({{30, 1.5F}, {40, 0.25F}, {30, 1.5F}}));
    EXPECT_LE(stretches.size(), 5U);
    const SpeedStretch slowest = std::ranges::min(stretches, {}, &SpeedStretch::speed_ms);
    EXPECT_EQ(slowest.speed_ms, 0.25);
    EXPECT_GE(slowest.last - slowest.first, 37U);
}

TEST(SpeedStretches, CoverAnyTrackWithLinesThatHaveLength) {
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        Random random({seed}, "track");
        std::vector<std::pair<std::size_t, float>> runs{{2, 1}};
        for (int run = 0; run < 10; ++run) {
            runs.emplace_back(1 + random.index(8), random.chance(0.3) ? 0 : static_cast<float>(random.uniform(0, 2)));
        }
        const Track track = walk(runs);
        std::size_t reached = 0;
        for (const SpeedStretch& stretch : speedStretches(track)) {
            EXPECT_EQ(stretch.first, reached);
            EXPECT_GT(track.points[stretch.last].x, track.points[stretch.first].x);
            reached = stretch.last;
        }
        EXPECT_EQ(reached, track.points.size() - 1);
    }
}

} // namespace
} // namespace clearway
