#include "tests/unit/support/runs.h"

#include <gtest/gtest.h>

namespace clearway {
namespace {

using namespace testing;

TEST(Walking, ALoneWalkerKeepsTheirSpeedAndTheirDelay) {
    Trial trial(box(-1, -1, 43, 1), {box(40, -1, 43, 1)});
    trial.scene.origins = {{.speed_ms = 1.33, .delay_s = 10}};
    const RunResult result = trial.run();
    EXPECT_NEAR(result.record.journeys[0].start_s.value_or(0), 10, 1e-6);
    EXPECT_NEAR(arrivalOf(result, 0), 10 + 40 / 1.33 + 0.4, 0.3);
    EXPECT_NEAR(result.record.journeys[0].path_m, 40, 0.15);
    EXPECT_NEAR(result.record.journeys[0].strides, 40 / (0.41 * result.people[0].traits.height_m), 4);
}

TEST(Walking, EachSetsOutAtTheFirstStepAfterTheirDelay) {
    Trial trial(box(-1, -1, 13, 100), {box(10, -1, 13, 100)});
    for (int person = 0; person < 100; ++person) {
        trial.scene.origins.push_back({.position = {0, 1.0 * person}, .delay_s = 0.125 * person});
    }
    const RunResult result = trial.run();
    for (std::size_t person = 0; person < 100; ++person) {
        EXPECT_NEAR(result.record.journeys[person].start_s.value_or(-1), std::ceil(1.25 * person) / 10, 1e-6);
    }
}

TEST(Walking, NobodySticksAtTheCornerOfAnAlley) {
    for (const double shift : {0.0, 1e-4, -1e-4}) {
        Trial trial(unionOf({box(0, 0, 12, 2), box(10, 0, 12, 14)}), {box(10 + shift, 12, 12 + shift, 14)});
        trial.addCrowd(20, {{0.1, 0.1}, {6, 1.9}});
        EXPECT_LT(lastArrival(trial.run()), 40);
    }
}

TEST(Walking, ACrowdAtAGapPushesNobodyIntoACarOrAnotherPerson) {
    Trial trial(box(-15, -10, 15, 10), {box(10, -2, 14, 2)});
    trial.cars = {{box(-0.9, -10, 0.9, -0.4)}, {box(-0.9, 0.4, 0.9, 10)}};
    trial.addCrowd(200, {{-12, -5}, {-2, 5}});
    const RunResult result = trial.run();
    EXPECT_EQ(result.analysis.summary.arrived, 200);
    EXPECT_LT(deepestOverlap(result), 1e-3);
}

TEST(Walking, AGapOneBodyWideClearsWhenItIsEnteredFromBothSides) {
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        Trial trial = twoRooms(0.5, static_cast<double>(2 * seed));
        trial.settings.key.seed = seed;
        trial.addCrowd(10, {{-5, -2}, {-1, 2}}, {.site = SiteId(0)});
        trial.addCrowd(10, {{static_cast<double>(2 * seed + 1), -2}, {static_cast<double>(2 * seed + 5), 2}},
                       {.site = SiteId(1)});
        const RunResult result = trial.run();
        EXPECT_EQ(result.analysis.summary.arrived, 20) << "seed " << seed;
        EXPECT_LT(deepestOverlap(result), 1e-3);
    }
}

TEST(Walking, MixedBodiesCrossRandomClutterWithoutDeadlock) {
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
        const RunResult result = crossingInClutter(seed).run();
        EXPECT_EQ(result.analysis.summary.enRoute, 0) << "seed " << seed;
        EXPECT_LT(deepestOverlap(result), 1e-3) << "seed " << seed;
    }
}

TEST(Walking, NobodyIsLostAmongHeapsAndTheSlowGroundAroundThem) {
    for (std::uint64_t seed = 1; seed <= 8; ++seed) {
        Trial trial(box(-12, -12, 75, 50), {box(70, 10, 75, 20)});
        for (int house = 0; house < 12; ++house) {
            const int row = house / 4;
            const Vec2 corner{16.0 * (house % 4), 15.0 * row};
            trial.addBuilding(rectangle({corner, corner + Vec2{11, 9}}), 8,
                              house % 5 == 0 ? Damage::Collapse : Damage::Facade);
        }
        trial.scene.carriageway = box(-12, 10, 70, 14);
        trial.settings.key.seed = seed;
        trial.settings.crowd.roadDislike = static_cast<double>(seed % 2);
        trial.settings.population = {.people = 40, .streetShare = 0.5};
        EXPECT_EQ(trial.run().analysis.summary.enRoute, 0) << "seed " << seed;
    }
}

TEST(Walking, AWheelchairGoesRoundTheCarsThatAWalkerPassesBetween) {
    Trial trial(box(-20, -10, 20, 34), {box(10, -2, 14, 2)});
    trial.cars = {{box(-0.9, -10, 0.9, -0.4)}, {box(-0.9, 0.4, 0.9, 30)}};
    trial.scene.origins = {{.position = {-10, 0}}};
    EXPECT_NEAR(trial.run().record.journeys[0].path_m, 20, 0.3);
    trial.settings.population.wheelchairShare = 1;
    EXPECT_NEAR(trial.run().record.journeys[0].path_m, 65, 2.5);
}

TEST(Walking, SomebodyWhoIsHeldUpTakesAnotherWay) {
    Trial trial(box(-20, -10, 20, 14), {box(10, -2, 14, 2)});
    trial.cars = {{box(-0.9, -10, 0.9, -0.3)}, {box(-0.9, 0.3, 0.9, 10)}};
    trial.scene.origins = {{.position = {-10, 0}}, {.position = {0, 0}, .delay_s = 500}};
    const RunResult result = trial.run();
    EXPECT_EQ(result.record.journeys[0].detours, 1);
    EXPECT_LT(arrivalOf(result, 0), 70);
}

TEST(Walking, PeopleSpreadOverAWideStreetAfterACorner) {
    Trial trial(unionOf({box(0, -60, 20, 20), box(0, 0, 90, 20), box(70, -60, 90, 20)}), {box(70, -60, 90, -55)});
    for (int person = 0; person < 30; ++person) {
        trial.scene.origins.push_back({.position = {10, -50}, .delay_s = 10.0 * person});
    }
    Box crossed;
    for (const Sample& sample : samplesOf(trial.run())) {
        if (std::abs(sample.x - 45) < 0.5) {
            crossed.add(sample.position());
        }
    }
    EXPECT_GT(crossed.size().y, 2);
}

TEST(Walking, ACohortArrivesCloserTogetherThanStrangers) {
    const auto spread = [](std::optional<int> cohort) {
        Trial trial(box(-2, -10, 105, 10), {box(100, -10, 105, 10)});
        trial.addCrowd(8, {{0, -2}, {4, 2}}, {.cohort = cohort});
        for (std::size_t person = 0; person < 8; ++person) {
            trial.scene.origins[person].speed_ms = 1.2 + 0.03 * static_cast<double>(person);
        }
        const RunResult result = trial.run();
        return lastArrival(result) - std::ranges::min(result.record.journeys, {}, &Journey::end_s).end_s.value_or(0);
    };
    EXPECT_LT(spread(1), 0.6 * spread(std::nullopt));
}

TEST(Walking, ADislikeOfTheRoadKeepsPeopleOutOfIt) {
    Trial trial(box(0, -9, 120, 9), {disc({115, 7.5}, 0.1)});
    trial.scene.carriageway = box(-1, -6, 121, 6);
    trial.scene.origins = {{.position = {5, -7.5}, .speed_ms = 1.0}};
    EXPECT_NEAR(trial.run().analysis.summary["road_s"].value_or(0), 88, 3);
    trial.settings.crowd.roadDislike = 3;
    EXPECT_NEAR(trial.run().analysis.summary["road_s"].value_or(0), 13, 3);
}

TEST(Walking, ThoseWhoGatherKeepNobodyFromArriving) {
    Trial trial(box(-30, -4, 8, 4), {box(0, -4, 8, 4)});
    trial.addCrowd(150, {{-29, -3.5}, {-5, 3.5}});
    const double vanishing = lastArrival(trial.run());
    trial.settings.crowd.onArrival = OnArrival::Gather;
    const RunResult result = trial.run();
    EXPECT_LT(lastArrival(result), 1.15 * vanishing);
    EXPECT_EQ(result.sites[0].capacity, 128);
    EXPECT_EQ(result.sites[0].state, SiteState::Overfull);
}

TEST(Walking, TheRecordingIntervalDoesNotChangeTheWalk) {
    Trial trial = twoRooms(1, 1);
    trial.addCrowd(30, {{-6, -3}, {-1, 3}}, {.site = SiteId(0)});
    const RunResult usual = trial.run();
    trial.settings.crowd.recordInterval_s = 0.37;
    const RunResult other = trial.run();
    for (std::size_t person = 0; person < 30; ++person) {
        const Track& track = other.record.journeys[person].track;
        EXPECT_EQ(arrivalOf(usual, person), arrivalOf(other, person));
        EXPECT_NEAR(track.timeOf(3), 3 * 0.37, 1e-9);
        EXPECT_LE(track.end_s - track.timeOf(track.points.size() - 2), 0.371);
    }
}

} // namespace
} // namespace clearway
