#include "tests/unit/support/runs.h"

#include <gtest/gtest.h>

namespace clearway {
namespace {

using namespace testing;

/// Thirty people in a row from x = 1 to 30, and at the west end a site with room for ten.
Trial rowBetween(std::initializer_list<Shape> others) {
    Trial trial(box(-30, -10, 120, 10), {box(-10, -1, -7.5, 1)});
    for (const Shape& site : others) {
        trial.scene.sites.push_back({"other", site});
    }
    for (int person = 1; person <= 30; ++person) {
        trial.scene.origins.push_back({.position = {1.0 * person, 0}});
    }
    trial.settings.population.assignment = Assignment::Capacity;
    return trial;
}

/// A digit for each person.
std::string sitesIn(const RunResult& result) {
    std::string sites;
    for (const Person& person : result.people) {
        sites += person.site ? std::to_string(person.site->index()) : "-";
    }
    return sites;
}

TEST(SiteRoom, AFullSiteSendsOnThoseWithTheLeastToLose) {
    const RunResult result = rowBetween({box(100, -10, 120, 10)}).run();
    EXPECT_EQ(sitesIn(result), std::string(10, '0') + std::string(20, '1'));
    EXPECT_EQ(result.analysis.summary[kNoRoom], 0);
    EXPECT_FALSE(noticeOf(result, NoticeCode::NoRoom));
}

TEST(SiteRoom, WithoutSharingTheRestHaveNoRoom) {
    Trial trial = rowBetween({box(100, -10, 120, 10)});
    trial.settings.population.assignment = Assignment::Nearest;
    const RunResult result = trial.run();
    EXPECT_EQ(result.analysis.summary[kNoRoom], 20);
    EXPECT_EQ(noticeOf(result, NoticeCode::NoRoom).value().figures, (std::vector<double>{20, 0, 0, 20, 0}));
}

TEST(SiteRoom, WhoeverFindsRoomNowhereKeepsTheirNearest) {
    const RunResult result = rowBetween({box(100, -1, 102.5, 1)}).run();
    EXPECT_EQ(sitesIn(result), std::string(20, '0') + std::string(10, '1'));
    EXPECT_EQ(result.analysis.summary[kNoRoom], 10);
    EXPECT_EQ(noticeOf(result, NoticeCode::NoRoom).value().figures, (std::vector<double>{10, 1, 0, 0, 0}));
}

TEST(SiteRoom, ASecondFullSitePassesPeopleOnToAThird) {
    const RunResult result = rowBetween({box(80, -1, 82.5, 1), box(100, -10, 120, 10)}).run();
    EXPECT_EQ(result.sites[0].arrived, 10);
    EXPECT_EQ(result.sites[1].arrived, 10);
    EXPECT_EQ(result.sites[2].arrived, 10);
}

TEST(SiteRoom, ThoseWhoNameASiteKeepItAndTakeItsRoomFirst) {
    Trial trial = rowBetween({box(100, -10, 120, 10)});
    trial.scene.origins[28].site = trial.scene.origins[29].site = SiteId(0);
    EXPECT_EQ(sitesIn(trial.run()), std::string(8, '0') + std::string(20, '1') + "00");
}

TEST(SiteRoom, APointHasNoSizeAndTakesAll) {
    Trial trial = rowBetween({box(100, -10, 120, 10)});
    trial.scene.sites[0].shape = disc({-10, 0}, kPointSiteRadius_m);
    const RunResult result = trial.run();
    EXPECT_EQ(sitesIn(result), std::string(30, '0'));
    EXPECT_EQ(noticeOf(result, NoticeCode::SitesUnlimited).value().figures, (std::vector<double>{30, 1}));
    trial.scene.sites.pop_back();
    EXPECT_FALSE(trial.run().analysis.summary[kNoRoom]);
}

TEST(SiteRoom, CarsDoNotChangeWhoIsSentOn) {
    Trial trial = rowBetween({box(100, -10, 120, 10)});
    const std::string without = sitesIn(trial.run());
    trial.cars = {{box(-11, 0, -6.6, 1.8)}};
    const RunResult result = trial.run();
    EXPECT_EQ(sitesIn(result), without);
    EXPECT_EQ(result.analysis.summary[kNoRoom], 5) << "the car covers half of the site";
    EXPECT_EQ(noticeOf(result, NoticeCode::NoRoom).value().figures, (std::vector<double>{5, 1, 5, 5, 0}));
}

TEST(SiteRoom, AStatedCapacityReplacesTheAreaAndGivesAPointASize) {
    Trial trial = rowBetween({box(100, -10, 120, 10)});
    trial.scene.sites[0].capacity = 14;
    EXPECT_EQ(sitesIn(trial.run()), std::string(14, '0') + std::string(16, '1'));
    trial.scene.sites[0].shape = disc({-10, 0}, kPointSiteRadius_m);
    const RunResult result = trial.run();
    EXPECT_EQ(sitesIn(result), std::string(14, '0') + std::string(16, '1'));
    EXPECT_FALSE(noticeOf(result, NoticeCode::SitesUnlimited));
}

TEST(SiteRoom, AStatedCapacityShrinksOnlyByWhatWasOpenBefore) {
    Trial trial = rowBetween({box(100, -30, 120, 10)});
    trial.scene.sites[1].capacity = 600;
    trial.addBuilding(box(110, -10, 120, 10), 3);
    EXPECT_EQ(trial.run().sites[1].capacity, 600) << "half lies outside the area, and half of the rest is built on";
    trial.cars = {{box(100, -10, 110, -5)}};
    const SiteReport site = trial.run().sites[1];
    EXPECT_EQ(site.capacity, 450);
    EXPECT_EQ(site.lostToCars, 150);
}

TEST(SiteRoom, AFullSiteThatTheAreaCutsIsNamed) {
    Trial trial = rowBetween({});
    EXPECT_FALSE(noticeOf(trial.run(), NoticeCode::SiteCutByArea));
    trial.scene.sites[0].shape = box(-10, 8, -7.5, 16);
    const RunResult result = trial.run();
    EXPECT_EQ(noticeOf(result, NoticeCode::SiteCutByArea), (Notice{NoticeCode::SiteCutByArea, "0", {25}}));
    EXPECT_EQ(noticeOf(result, NoticeCode::NoRoom).value().figures, (std::vector<double>{20, 1, 0, 0, 1}));
}

} // namespace
} // namespace clearway
