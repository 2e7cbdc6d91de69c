#include "core/base/errors.h"
#include "tests/unit/support/runs.h"

#include <gtest/gtest.h>

#include <set>

namespace clearway {
namespace {

using namespace testing;

TEST(Trips, PeopleStartAtDoorsAndOnPavementsInThirteenCohorts) {
    Trial trial = streetOfHouses(260);
    trial.settings.crowd.duration_s = 1;
    const RunResult result = trial.run();
    std::multiset<int> cohorts;
    int outdoors = 0;
    for (const Person& person : result.people) {
        cohorts.insert(person.cohort.value_or(0));
        outdoors += person.building ? 0 : 1;
        if (person.building) {
            const Shape& home = trial.scene.buildings[person.building->index()].footprint;
            EXPECT_NEAR(distance(person.start, nearestOnOutline(home, person.start)), 0.5, 0.01);
        } else {
            EXPECT_FALSE(contains(box(0, -5.5, 104.5, 5.5), person.start));
        }
    }
    EXPECT_NEAR(outdoors, 0.2 * 260, 20);
    for (int cohort = 1; cohort <= 13; ++cohort) {
        EXPECT_EQ(cohorts.count(cohort), 20U);
    }
}

TEST(Trips, NobodyIsPlacedInAClosedCourtyardButWhoeverIsPutThereIsCutOff) {
    Trial trial(box(0, 0, 70, 40), {box(60, 10, 70, 30)});
    trial.addBuilding(difference(box(10, 10, 30, 30), box(14, 14, 26, 26)), 9);
    trial.settings.population.people = 40;
    EXPECT_EQ(trial.run().analysis.summary.arrived, 40);
    trial.addCrowd(10, {{16, 16}, {24, 24}});
    EXPECT_EQ(trial.run().analysis.summary.cutOff, 10);
}

TEST(Trips, HeadCountsQueueAtAGivenDoor) {
    Trial trial(box(-10, -10, 60, 30), {box(50, 0, 60, 20)});
    trial.addBuilding(box(0, 0, 20, 20), 9);
    trial.scene.buildings[0].occupants = 40;
    trial.scene.doors = {{20, 10}, {45, 25}};
    trial.settings.population = {.people = 0, .delay = {.range_s = {0, 0}}};
    const RunResult result = trial.run();
    ASSERT_EQ(result.people.size(), 40U);
    EXPECT_LT(distance(result.people[0].start, {20, 10}), 0.75);
    const double lastOut = std::ranges::max(result.record.journeys, {}, &Journey::start_s).start_s.value_or(0);
    EXPECT_NEAR(39 / lastOut, 1.4, 0.4) << "people a second through one door";
    EXPECT_EQ(noticeOf(result, NoticeCode::DoorsUnused).value().figures, std::vector{1.0});
}

TEST(Trips, TheOccupantsOfAFallenHouseAreTrappedWhereTheyWere) {
    Trial trial = streetOfHouses(120);
    trial.settings.crowd.duration_s = 1;
    const RunResult before = trial.run();
    trial.scene.buildings[4].damage = Damage::Collapse;
    const RunResult after = trial.run();
    int victims = 0;
    for (std::size_t person = 0; person < 120; ++person) {
        if (before.people[person].building == BuildingId(4)) {
            ++victims;
            EXPECT_EQ(after.record.journeys[person].outcome, Outcome::Trapped);
            EXPECT_EQ(after.people[person].start, before.people[person].start);
        }
    }
    EXPECT_GT(victims, 0);
}

TEST(Trips, ABuriedSiteIsReportedAndItsPeopleGoElsewhere) {
    Trial trial(box(-40, -40, 90, 60), {box(20.2, 9, 21, 11), box(80, 0, 90, 20)});
    trial.addBuilding(box(0, 0, 20, 20), 30, Damage::Collapse);
    trial.addCrowd(5, {{55, 0}, {60, 20}}, {.site = SiteId(0)});
    const RunResult result = trial.run();
    EXPECT_EQ(result.sites[0].state, SiteState::Closed);
    EXPECT_EQ(result.sites[1].arrived, 5);
    EXPECT_EQ(noticeOf(result, NoticeCode::SiteClosed).value().subject, "0");
}

TEST(Trips, AStartInABarrierMovesToTheNearestFreePlace) {
    Trial trial(box(-20, -20, 40, 20), {box(35, -20, 40, 20)});
    trial.addBuilding(box(-10, 5, 10, 15), 9);
    trial.cars = {{box(-2.2, -0.9, 2.2, 0.9)}};
    trial.scene.origins = {{.position = {0, -0.5}, .radius_m = 0.2},
                           {.position = {8, 10}, .radius_m = 0.2},
                           {.position = {37, 0}, .delay_s = 3}};
    const RunResult result = trial.run();
    EXPECT_LT(distance(result.people[0].start, {0, -1.12}), 0.05);
    EXPECT_LT(distance(result.people[1].start, {10.22, 10}), 0.05);
    EXPECT_EQ(arrivalOf(result, 2), 3) << "whoever starts in their site has arrived";
    EXPECT_EQ(result.analysis.summary.arrived, 3);
}

TEST(Trips, ManyAtOnePointStandAsACrowdAroundIt) {
    Trial trial(box(-20, -20, 40, 20), {box(35, -20, 40, 20)});
    trial.scene.origins.assign(100, {});
    const RunResult result = trial.run();
    for (std::size_t person = 0; person < 100; ++person) {
        EXPECT_LT(length(result.people[person].start), 5);
        EXPECT_EQ(result.record.journeys[person].start_s, 0);
    }
    EXPECT_EQ(result.analysis.summary.arrived, 100);
}

TEST(Trips, ACrowdUnderHalfOfWhatTheFloorsHoldIsFlagged) {
    Trial trial = streetOfHouses(47);
    trial.settings.crowd.duration_s = 1;
    EXPECT_DOUBLE_EQ(trial.run().floorCapacity, 12 * 120 * 2 / 30.0);
    EXPECT_EQ(noticeOf(trial.run(), NoticeCode::FewPeople).value().figures.back(), 96);
    trial.settings.population.people = 48;
    EXPECT_FALSE(noticeOf(trial.run(), NoticeCode::FewPeople));
}

TEST(Trips, ASiteThatNobodyCouldEverReachIsRefused) {
    Trial trial = streetOfHouses(10);
    trial.scene.sites[0].shape = box(200, 0, 210, 10);
    EXPECT_THROW((void)trial.run(), InputError);
}

} // namespace
} // namespace clearway
