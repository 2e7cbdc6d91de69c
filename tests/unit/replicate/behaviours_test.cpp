#include "tests/unit/support/runs.h"

#include <gtest/gtest.h>

namespace clearway {
namespace {

using namespace testing;

/// One person, 60 m west of a site, at 1 m/s.
Trial walkEast() {
    Trial trial(box(-30, -15, 65, 15), {box(60, -15, 65, 15)});
    trial.scene.origins = {{.speed_ms = 1}};
    return trial;
}

double timeOf(const Trial& trial) {
    return arrivalOf(trial.run(), 0);
}

TEST(Behaviours, AreOffByDefault) {
    EXPECT_TRUE(walkEast().run().record.experiences.empty());
    EXPECT_NEAR(timeOf(walkEast()), 60.4, 0.3);
}

TEST(Stress, SomebodyWhoIsLateHurriesUpToTheCap) {
    Trial trial = walkEast();
    trial.settings.behaviour.stress = {.isOn = true};
    EXPECT_NEAR(timeOf(trial), 60.4, 0.3);
    trial.settings.behaviour.stress = {.isOn = true, .deadline_s = 0, .ratePerSecond = 10, .cap = 0.5};
    const RunResult result = trial.run();
    EXPECT_NEAR(arrivalOf(result, 0), 60 / 1.25 + 0.4, 0.3);
    EXPECT_EQ(result.record.experiences[0].peakStress, 0.5);
}

TEST(Stress, AFallenBuildingIsFeltByItsHeight) {
    Trial trial = walkEast();
    trial.addBuilding(box(20, 8, 30, 14), 8, Damage::Collapse);
    trial.settings.behaviour.stress.isOn = true;
    EXPECT_NEAR(trial.run().record.experiences[0].peakStress, std::exp(-1), 0.03);
    trial.scene.buildings[0].damage = Damage::None;
    EXPECT_EQ(trial.run().record.experiences[0].peakStress, 0);
}

TEST(Stress, ACrowdAtADoorPacksCloserAndStillOverlapsNobody) {
    const auto atTheDoor = [](const RunResult& result) {
        return std::ranges::count_if(samplesOf(result), [](const Sample& sample) {
            return sample.time_s >= 6 && sample.time_s <= 20 && sample.x < 0 && length(sample.position()) < 2;
        });
    };
    Trial trial = twoRooms(0.8, 0.2);
    trial.addCrowd(60, {{-5, -3}, {-1, 3}}, {.site = SiteId(0)});
    double calm = 0;
    double stressed = 0;
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
        trial.settings.key.seed = seed;
        trial.settings.behaviour.stress.isOn = false;
        calm += static_cast<double>(atTheDoor(trial.run()));
        trial.settings.behaviour.stress.isOn = true;
        const RunResult result = trial.run();
        stressed += static_cast<double>(atTheDoor(result));
        EXPECT_EQ(result.analysis.summary.arrived, 60);
        EXPECT_LT(deepestOverlap(result), 1e-3);
    }
    EXPECT_GT(stressed, 1.2 * calm);
}

TEST(Situations, APlaceSlowsHoldsOrStressesThoseInIt) {
    Trial trial = walkEast();
    const Shape place = box(20, -15, 40, 15);
    trial.scene.situations = {{.place = place, .speedShare = 0.5}};
    EXPECT_NEAR(timeOf(trial), 80.4, 0.6);
    EXPECT_NEAR(trial.run().record.experiences[0].situation_s, 40, 1);
    trial.scene.situations = {{.place = place, .waitUntil_s = 100}};
    EXPECT_NEAR(timeOf(trial), 140, 0.8);
    trial.scene.situations = {{.place = place, .stress = 0.4}};
    trial.settings.behaviour.stress = {.isOn = true, .ratePerSecond = 10};
    EXPECT_NEAR(timeOf(trial), 40.4 + 20 / 1.2, 0.5);
}

TEST(Situations, ARuleBindsItsGroupAloneUnderEveryRouting) {
    for (const RoutingModel routing : {RoutingModel::Corridor, RoutingModel::Grid, RoutingModel::Field}) {
        Trial trial = walkEast();
        trial.settings.crowd.routing = routing;
        trial.scene.origins = {{.speed_ms = 1, .cohort = 1}, {.position = {0, -3}, .speed_ms = 1, .cohort = 2}};
        trial.scene.situations = {{.place = box(20, -15, 40, 8), .cohort = 1, .keepsAway = true},
                                  {.cohort = 2, .speedShare = 0.5}};
        const RunResult result = trial.run();
        EXPECT_NEAR(result.record.journeys[0].path_m, 21.3 + 21 + 19.5 + (routing == RoutingModel::Grid ? 1 : 0), 1);
        EXPECT_LT(result.record.experiences[0].situation_s, 2);
        EXPECT_NEAR(result.record.journeys[1].path_m, 60, 0.3);
        EXPECT_NEAR(arrivalOf(result, 1), 120.4, 0.6);
    }
}

TEST(Situations, ThoseWhoWaitMakeRoomAndNobodyMillsAbout) {
    Trial trial(box(-10, -1, 35, 1), {box(30, -1, 35, 1)});
    trial.addCrowd(10, {{0, -1}, {5, 1}}, {.cohort = 1});
    trial.addCrowd(10, {{-8, -1}, {-3, 1}}, {.cohort = 2});
    trial.scene.situations = {{.place = box(10, -1, 25, 1), .cohort = 1, .waitUntil_s = 300}};
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
        trial.settings.key.seed = seed;
        const RunResult result = trial.run();
        for (std::size_t person = 0; person < 20; ++person) {
            EXPECT_EQ(arrivalOf(result, person) > 300, person < 10) << person << " on seed " << seed;
            EXPECT_LT(result.record.journeys[person].path_m, 48) << person << " on seed " << seed;
        }
    }
}

TEST(Situations, InDustACollisionIsSeenLate) {
    Trial trial(box(-25, -5, 25, 5), {box(22, -5, 25, 5), box(-25, -5, -22, 5)});
    trial.scene.origins = {{.position = {-20, 0}, .site = SiteId(0)}, {.position = {20, 0}, .site = SiteId(1)}};
    trial.settings.crowd.explain = true;
    EXPECT_GT(trial.run().record.encounters.at(0).timeToCollision_s, 2);
    trial.scene.situations = {{.place = trial.scene.area, .sight_m = 2}};
    EXPECT_LT(trial.run().record.encounters.at(0).timeToCollision_s, 0.8);
}

TEST(Situations, WiderSpacingSlowsADoor) {
    Trial trial = twoRooms(1, 0.2);
    trial.addCrowd(40, {{-5, -3}, {-1, 3}}, {.site = SiteId(0)});
    const double usual_s = lastArrival(trial.run());
    trial.scene.situations = {{.place = trial.scene.area, .spacingShare = 2}};
    EXPECT_GT(lastArrival(trial.run()), 1.3 * usual_s);
}

/// Somebody who cannot walk is 20 m behind the walker, beyond a wall.
Trial family(double altruism) {
    Trial trial = walkEast();
    trial.addBuilding(box(-11, -5, -10, 12), 3);
    trial.scene.origins[0].ties = {.family = 1, .altruism = altruism};
    trial.scene.origins.push_back({.position = {-20, 0}, .speed_ms = 1.2, .ties = {.family = 1, .dependence = 1}});
    return trial;
}

TEST(Families, AHelperGoesBackAndTheTwoArriveTogether) {
    const RunResult result = family(1).run();
    EXPECT_EQ(result.people[0].helps, PersonId(1));
    EXPECT_NEAR(result.record.experiences[1].met_s.value_or(0), 22.5, 1.5);
    EXPECT_NEAR(arrivalOf(result, 1), 22.5 + 81.5, 3);
    EXPECT_NEAR(arrivalOf(result, 0), arrivalOf(result, 1), 2);
}

TEST(Families, TwoWhoseRoutesPartRoundAWallKeepTogether) {
    Trial trial = family(1);
    trial.scene.buildings[0].footprint = box(-11, -5, -10, 5);
    const RunResult result = trial.run();
    const auto atFortySeconds = [&](std::size_t person) { return result.record.journeys[person].track.points.at(400); };
    EXPECT_LT(distance(atFortySeconds(0).position(), atFortySeconds(1).position()), 2.5);
    EXPECT_NEAR(arrivalOf(result, 0), arrivalOf(result, 1), 2);
}

TEST(Families, AHelperFindsAGapThatTheLatticeShuts) {
    Trial trial = family(1);
    trial.scene.buildings.clear();
    trial.cars = {{box(-11, -15, -9, -0.05)}, {box(-11, 0.55, -9, 15)}};
    const RunResult result = trial.run();
    EXPECT_NEAR(result.record.experiences[1].met_s.value_or(0), 19.5, 1.5);
    EXPECT_EQ(result.analysis.summary.arrived, 2);
}

TEST(Families, PairsDoNotJamANarrowPassage) {
    using enum SteeringModel;
    for (const SteeringModel steering : {Anticipation, Reynolds, SocialForce, Predictive}) {
        Trial trial = twoRooms(0.6, 4);
        trial.settings.crowd.steering = steering;
        trial.addCrowd(20, {{-6, -3}, {-1, 3}}, {.site = SiteId(0)});
        const double strangers_s = lastArrival(trial.run());
        for (int person = 0; person < 20; ++person) {
            trial.scene.origins[person].ties = {person / 2, person % 2 == 0 ? 0.0 : 0.8, 1};
        }
        EXPECT_LT(lastArrival(trial.run()), 2 * strangers_s) << static_cast<int>(steering);
    }
}

TEST(Families, WithoutAltruismTheDependantIsLeft) {
    const RunResult result = family(0.1).run();
    EXPECT_NEAR(arrivalOf(result, 0), 60.4, 0.3);
    EXPECT_EQ(result.record.journeys[1].outcome, Outcome::EnRoute);
    EXPECT_EQ(result.record.journeys[1].path_m, 0);
    EXPECT_EQ(result.notices.at(0).code, NoticeCode::DependantsUnhelped);
}

TEST(Families, AHelperCrossesTheSiteAndWaitsForADependantWhoIsLate) {
    Trial trial = family(1);
    trial.scene.sites[0].shape = box(-6, -15, -4, 15);
    trial.scene.origins[1].delay_s = 50;
    const RunResult result = trial.run();
    EXPECT_NEAR(result.record.experiences[0].met_s.value_or(0), 51, 1.5);
    EXPECT_NEAR(arrivalOf(result, 0), 68, 3);
}

TEST(Families, AllWhoAreDrawnInATownAreFetched) {
    Trial trial = streetOfHouses(150);
    trial.settings.behaviour = {.familyShare = 0.8, .dependence = {1, 1}};
    const RunResult result = trial.run();
    EXPECT_EQ(result.analysis.summary.arrived, 150);
    EXPECT_GT(std::ranges::count_if(result.people, [](const Person& it) { return it.helps.has_value(); }), 25);
    EXPECT_LT(deepestOverlap(result), 1e-3);
}

TEST(Aimless, SomebodyWandersUntilAGroupPassesAndFollowsItToItsSite) {
    Trial trial(box(-60, -3, 105, 3), {box(100, -3, 105, 3), box(-60, -3, -58, 3)});
    trial.settings.crowd.duration_s = 150;
    trial.scene.origins = {{.speed_ms = 1.3, .ties = {.isAimless = true}}};
    const RunResult alone = trial.run();
    EXPECT_EQ(alone.record.journeys[0].outcome, Outcome::EnRoute);
    EXPECT_NEAR(alone.record.journeys[0].path_m, 0.4 * 1.3 * 150, 12);

    trial.addCrowd(4, {{-25, -1}, {-22, 1}}, {.site = SiteId(0), .speed_ms = 1.3});
    const RunResult led = trial.run();
    EXPECT_NEAR(arrivalOf(led, 0), arrivalOf(led, 1), 12);
    EXPECT_EQ(led.people[0].site, SiteId(0));
}

TEST(Aimless, SomebodyWhoStraysIntoAnySiteHasArrived) {
    Trial trial(box(-3, -3, 50, 3), {box(45, -3, 50, 3), box(2, -3, 4, 3)});
    trial.scene.origins = {{.site = SiteId(0), .ties = {.isAimless = true}}};
    const RunResult result = trial.run();
    EXPECT_EQ(result.sites[1].arrived, 1);
    EXPECT_NEAR(result.record.journeys[0].track.points.back().x, 2.2, 0.3);
}

/// Three streets lead east. A house in each of the first `blocked` falls across it, out of sight of the start.
Trial threeStreets(int blocked) {
    Trial trial(
        unionOf({box(0, 0, 6, 66), box(94, 0, 100, 66), box(0, 0, 100, 4), box(0, 30, 100, 34), box(0, 62, 100, 66)}),
        {box(94, 0, 100, 4)});
    for (int street = 0; street < blocked; ++street) {
        trial.addBuilding(box(66, 30.0 * street + 3, 80, 30.0 * street + 15), 18, Damage::Collapse);
        trial.addBuilding(box(66, 30.0 * street - 11, 80, 30.0 * street + 1), 18, Damage::Collapse);
    }
    trial.scene.origins = {{.position = {3, 2}, .speed_ms = 1.3}};
    return trial;
}

TEST(LimitedKnowledge, EachBlockedStreetIsFoundBySight) {
    Trial trial = threeStreets(2);
    const double informed_m = trial.run().record.journeys[0].path_m;
    trial.settings.behaviour.knowledge = Knowledge::Limited;
    const RunResult result = trial.run();
    EXPECT_EQ(result.record.experiences[0].surprises, 2);
    EXPECT_EQ(result.record.journeys[0].outcome, Outcome::Arrived);
    // Into each street until the heap, at about x = 62, is 30 m off, and back.
    EXPECT_NEAR(result.record.journeys[0].path_m - informed_m, 4 * (32 - 6), 16);

    trial.scene.situations = {{.place = trial.scene.area, .sight_m = 5}};
    EXPECT_NEAR(trial.run().record.journeys[0].path_m - result.record.journeys[0].path_m, 4 * 25, 12);
}

TEST(LimitedKnowledge, ChangesNothingWhereNothingFell) {
    Trial trial = threeStreets(0);
    trial.addCrowd(20, {{1, 10}, {5, 40}});
    const RunResult informed = trial.run();
    trial.settings.behaviour.knowledge = Knowledge::Limited;
    EXPECT_TRUE(haveSameTracks(informed, trial.run()));
}

TEST(Behaviours, AllAtOnceLoseNobodyAndDoNotDependOnThreads) {
    Trial trial = threeStreets(2);
    trial.addCrowd(200, {{0.5, 5}, {5.5, 40}});
    trial.settings.behaviour = {.stress = {.isOn = true}, .familyShare = 0.3, .knowledge = Knowledge::Limited};
    trial.settings.crowd.routing = RoutingModel::Field;
    trial.settings.crowd.recordInterval_s = 2;
    const RunResult one = trial.run();
    trial.settings.threads = 2;
    EXPECT_TRUE(haveSameTracks(one, trial.run()));
    EXPECT_EQ(one.analysis.summary.arrived, 201);
}

} // namespace
} // namespace clearway
