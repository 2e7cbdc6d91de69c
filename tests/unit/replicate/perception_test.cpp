#include "tests/unit/support/runs.h"

#include <gtest/gtest.h>

namespace clearway {
namespace {

using namespace testing;

/// Two people who meet at the corner of whatever stands in the north-west.
Trial meetingAtACorner() {
    Trial trial(box(-15, -15, 15, 15), {disc({12, -0.5}, 1), disc({0.5, -12}, 1)});
    trial.scene.origins = {{.position = {-8, -0.5}, .site = SiteId(0), .speed_ms = 1.3},
                           {.position = {0.5, 8}, .site = SiteId(1), .speed_ms = 1.3}};
    trial.settings.crowd.explain = true;
    return trial;
}

double firstWarning(const Trial& trial) {
    double first = kInfinity;
    for (const Encounter& encounter : trial.run().record.encounters) {
        first = encounter.with == Hazard::Person ? std::min<double>(first, encounter.time_s) : first;
    }
    return first;
}

TEST(Perception, AWallHidesOnlyWhatIsLowerThanIt) {
    Trial trial = meetingAtACorner();
    trial.scene.obstacles = {{box(-15, 0, 0, 15), 0.5}};
    EXPECT_LT(firstWarning(trial), 4.5);
    trial.scene.obstacles[0].height_m = 6;
    EXPECT_GT(firstWarning(trial), 5.3);
}

TEST(Perception, ACarHidesSeatedPeopleOrIfAskedEverybody) {
    Trial trial = meetingAtACorner();
    trial.cars = {{box(-15, 0, 0, 15), 1.4}};
    EXPECT_LT(firstWarning(trial), 4.5);
    trial.settings.crowd.carsHideEverything = true;
    EXPECT_GT(firstWarning(trial), 5.3);
    trial.settings.crowd.carsHideEverything = false;
    trial.settings.population.ranges.height_m = Range{1.3, 1.3};
    EXPECT_GT(firstWarning(trial), 5.3);
}

TEST(Perception, TheRecordExplainsAHeadOnMeeting) {
    Trial trial(box(-30, -10, 30, 10), {disc({25, 0}, 1), disc({-25, 0}, 1)});
    trial.scene.origins = {{.position = {-10, 0}, .site = SiteId(0), .speed_ms = 1.3},
                           {.position = {10, 0}, .site = SiteId(1), .speed_ms = 1.3}};
    trial.settings.crowd.explain = true;
    const RunResult result = trial.run();
    ASSERT_FALSE(result.record.encounters.empty());
    const Encounter& first = result.record.encounters.front();
    EXPECT_EQ(first.person, PersonId(0));
    EXPECT_EQ(first.other, PersonId(1));
    EXPECT_NEAR(first.angle_deg, 0, 8);
    EXPECT_NEAR(first.closingSpeed_ms, 2.6, 0.15);
    EXPECT_TRUE(std::ranges::any_of(samplesOf(result), &Sample::isThreatened));
}

TEST(Perception, NobodySeesBehindThem) {
    Trial trial(box(-10, -10, 60, 10), {box(55, -10, 60, 10)});
    trial.scene.origins = {{.position = {5, 0}, .speed_ms = 0.6}, {.position = {-5, 0}, .speed_ms = 1.8}};
    trial.settings.crowd.explain = true;
    const RunResult result = trial.run();
    ASSERT_FALSE(result.record.encounters.empty());
    EXPECT_TRUE(std::ranges::all_of(result.record.encounters,
                                    [](const Encounter& seen) { return seen.person == PersonId(1); }));
    EXPECT_LT(arrivalOf(result, 1), 60 / 1.8 + 2) << "the faster walker overtakes";
}

TEST(Perception, ALoneWalkerIsClearOnceUpToSpeedAndRecordsEachGoal) {
    Trial trial(box(-30, -30, 30, 30), {disc({5, 25}, 1)});
    trial.addBuilding(box(-30, 0, 0, 30), 10);
    trial.scene.origins = {{.position = {-25, -5}}};
    trial.settings.crowd.explain = true;
    const RunResult result = trial.run();
    for (const Sample& sample : samplesOf(result)) {
        EXPECT_TRUE(sample.time_s == 0.5F || sample.isClear() == (sample.time_s > 0)) << sample.time_s;
    }
    ASSERT_EQ(result.record.waypoints.size(), 2U);
    EXPECT_EQ(result.record.waypoints[0].position, Vec2(0, 0));
    EXPECT_EQ(result.record.waypoints[0].tier, GoalTier::Corner);
    EXPECT_EQ(result.record.waypoints[1].tier, GoalTier::Site);
}

TEST(Perception, AQueueFallsOutsideTheClearZonesThoughAnEarlyWalkerPaintsItClear) {
    Trial trial(box(-60, -10, 40, 10), {box(35, -10, 40, 10)});
    trial.cars = {{box(0, -10, 1.8, -0.35)}, {box(0, 0.35, 1.8, 10)}};
    trial.addCrowd(120, {{-58, -9}, {-25, 9}});
    const RunResult result = trial.run();
    const auto covers = [](const std::vector<Hull>& hulls, Vec2 point) {
        return std::ranges::any_of(hulls, [&](const Hull& hull) { return contains({hull.polygon}, point); });
    };
    EXPECT_TRUE(covers(result.analysis.hulls, {-2, 0}));
    EXPECT_FALSE(covers(result.analysis.clearZones, {-2, 0}));
    EXPECT_TRUE(covers(result.analysis.clearZones, {20, 0}));
}

} // namespace
} // namespace clearway
