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
    EXPECT_EQ(noticeOf(result, NoticeCode::NoRoom).value().figures, (std::vector{20.0, 0.0}));
}

TEST(SiteRoom, WhoeverFindsRoomNowhereKeepsTheirNearest) {
    const RunResult result = rowBetween({box(100, -1, 102.5, 1)}).run();
    EXPECT_EQ(sitesIn(result), std::string(20, '0') + std::string(10, '1'));
    EXPECT_EQ(result.analysis.summary[kNoRoom], 10);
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
    EXPECT_EQ(sitesIn(trial.run()), std::string(30, '0'));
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
}

} // namespace
} // namespace clearway
