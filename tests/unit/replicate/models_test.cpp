#include "core/base/errors.h"
#include "core/geometry/overlay.h"
#include "tests/unit/support/runs.h"

#include <gtest/gtest.h>

namespace clearway {
namespace {

using namespace testing;

struct Model {
    const char* name;
    RoutingModel routing = RoutingModel::Corridor;
    SteeringModel steering = SteeringModel::Anticipation;
};

class EachModel : public ::testing::TestWithParam<Model> {
protected:
    static RunResult run(Trial trial) {
        trial.settings.crowd.routing = GetParam().routing;
        trial.settings.crowd.steering = GetParam().steering;
        return trial.run();
    }
};

INSTANTIATE_TEST_SUITE_P(Models, EachModel,
                         ::testing::Values(Model{"Grid", RoutingModel::Grid}, Model{"Field", RoutingModel::Field},
                                           Model{.name = "Reynolds", .steering = SteeringModel::Reynolds},
                                           Model{.name = "SocialForce", .steering = SteeringModel::SocialForce},
                                           Model{.name = "Predictive", .steering = SteeringModel::Predictive}),
                         [](const auto& info) { return std::string(info.param.name); });

TEST_P(EachModel, ALoneWalkerKeepsTheirSpeed) {
    Trial trial(box(-1, -2, 43, 2), {box(40, -2, 43, 2)});
    trial.scene.origins = {{.speed_ms = 1.25}};
    EXPECT_NEAR(arrivalOf(run(trial), 0), 40 / 1.25 + 0.5, 0.4);
}

TEST_P(EachModel, ACrowdLeavesADeadEndAndTakesAboutAsLongAsByDefault) {
    Trial trial(box(-20, -20, 60, 20), {box(45, -5, 55, 5)});
    trial.addBuilding(difference(box(10, -12, 24, 12), box(9, -8, 20, 8)), 9);
    trial.addCrowd(40, {{10, -4}, {18, 4}});
    const RunResult usual = trial.run();
    const RunResult other = run(trial);
    EXPECT_NEAR(lastArrival(other) / lastArrival(usual), 1, 0.25);
    EXPECT_FALSE(haveSameTracks(other, usual));
}

TEST_P(EachModel, AJamAtAGapBetweenCarsClearsWithNoOverlap) {
    Trial trial(box(-15, -10, 15, 10), {box(10, -2, 14, 2)});
    trial.cars = {{box(-0.9, -10, 0.9, -0.23)}, {box(-0.9, 0.23, 0.9, 10)}};
    trial.addCrowd(60, {{-8, -3}, {-2, 3}});
    const RunResult result = run(trial);
    EXPECT_EQ(result.analysis.summary.arrived, 60);
    EXPECT_LT(deepestOverlap(result), 1e-3);
}

TEST_P(EachModel, MixedBodiesCrossRandomClutterWithoutDeadlock) {
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        const RunResult result = run(crossingInClutter(seed));
        EXPECT_EQ(result.analysis.summary.enRoute, 0) << "seed " << seed;
        EXPECT_LT(deepestOverlap(result), 1e-3) << "seed " << seed;
    }
}

TEST_P(EachModel, ThreadsChangeNothing) {
    Trial trial = streetOfHouses(300);
    trial.settings.crowd.onArrival = OnArrival::Gather;
    trial.settings.population.delay.range_s = {0, 5};
    const RunResult one = run(trial);
    trial.settings.threads = 2;
    EXPECT_TRUE(haveSameTracks(one, run(trial)));
    EXPECT_EQ(one.analysis.summary.arrived, 300);
}

TEST(GridRouting, GoesRoundAGapThatItsCellsShutAndCutsNobodyOff) {
    Trial trial(box(-20, -10, 20, 14), {box(10, -2, 14, 2)});
    trial.cars = {{box(-0.9, -10, 0.9, -0.05)}, {box(-0.9, 0.55, 0.9, 10)}};
    trial.scene.origins = {{.position = {-10, 0}}};
    trial.settings.crowd.routing = RoutingModel::Grid;
    EXPECT_GT(trial.run().record.journeys[0].path_m, 26);
    trial.settings.crowd.cell_m = 0.25;
    EXPECT_NEAR(trial.run().record.journeys[0].path_m, 20, 0.4);

    trial.settings.crowd.cell_m = 0.5;
    trial.cars.push_back({box(-0.9, 10, 0.9, 14)});
    trial.scene.origins[0].position = {-19, 0};
    const RunResult shut = trial.run();
    EXPECT_NEAR(shut.record.journeys[0].path_m, 29, 0.4);
    EXPECT_EQ(shut.notices.at(0).code, NoticeCode::PeopleOffGrid);
}

TEST(GridRouting, AGridPastTheLimitIsRefused) {
    Trial trial(box(0, 0, 5000, 5000), {box(10, 10, 14, 14)});
    trial.scene.origins = {{.position = {1, 1}}};
    trial.settings.crowd.routing = RoutingModel::Grid;
    trial.settings.crowd.cell_m = 0.1;
    EXPECT_THROW(std::ignore = trial.run(), InputError);
}

TEST(FieldRouting, GuidanceLeadsPeopleTheLongerWayRound) {
    Trial trial(box(-5, -15, 45, 20), {box(40, -2, 44, 2)});
    trial.addBuilding(box(10, -8, 30, 12), 9);
    trial.scene.origins = {{}};
    trial.settings.crowd.routing = RoutingModel::Field;
    const auto sideTaken = [&] {
        const std::vector<TrackPoint> points = trial.run().record.journeys[0].track.points;
        return points.at(points.size() / 2).y;
    };
    EXPECT_LT(sideTaken(), -8);
    trial.scene.guidance = {{{{0, 0}, {10, 16}}}, {{{10, 16}, {30, 16}}}};
    EXPECT_GT(sideTaken(), 12);
}

} // namespace
} // namespace clearway
