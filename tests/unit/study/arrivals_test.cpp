#include "core/study/arrivals.h"

#include <gtest/gtest.h>

namespace clearway {
namespace {

/// Of a hundred people, so many arrive at this time.
DesignRun arriving(std::size_t count, double time_s, double duration_s) {
    std::vector<Journey> journeys(count, {.outcome = Outcome::Arrived, .end_s = time_s});
    journeys.resize(100, {.outcome = Outcome::Trapped});
    DesignRun run{.arrivals = arrivalsByStep(journeys, duration_s)};
    run.summaries[{}].people = 100;
    return run;
}

TEST(Arrivals, TheBandLeavesOutOneReplicateInTwentyAtEachEnd) {
    const StudyPlan plan{.settings = {.crowd = {.duration_s = 900}}, .deadline_s = 30};
    std::vector<ReplicateRecord> replicates;
    for (std::size_t count = 0; count <= 100; ++count) {
        replicates.push_back({count, {arriving(count, 10, 900), arriving(count, 40.2, 900)}});
    }
    const std::vector<ArrivalPoint> early = arrivalCurve(plan, replicates, 0);
    EXPECT_EQ(early[9].high_pct, 0);
    EXPECT_EQ(early[10].time_s, 10);
    EXPECT_DOUBLE_EQ(early[10].mean_pct, 50);
    EXPECT_EQ(early[10].low_pct, 5);
    EXPECT_EQ(early[10].high_pct, 95);
    EXPECT_EQ(early.back().time_s, 41);
    EXPECT_EQ(arrivalCurve(plan, replicates, 1)[40].mean_pct, 0);
}

TEST(Arrivals, ALongRunTakesLongerStepsAndEndsAtItsDuration) {
    const StudyPlan plan{.settings = {.crowd = {.duration_s = 1001}}, .deadline_s = 5000};
    const std::vector<ReplicateRecord> replicates{{0, {arriving(80, 1001, 1001)}}};
    const std::vector<ArrivalPoint> curve = arrivalCurve(plan, replicates, 0);
    EXPECT_EQ(curve[1].time_s, 2);
    EXPECT_EQ(curve.back().time_s, 1001);
    EXPECT_EQ(curve.back().mean_pct, 80);
}

} // namespace
} // namespace clearway
