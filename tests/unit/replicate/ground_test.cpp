#include "tests/unit/support/runs.h"

#include <gtest/gtest.h>

namespace clearway {
namespace {

using namespace testing;

void shape(Trial& trial, const std::function<double(Vec2)>& level_m) {
    Terrain& terrain = trial.scene.terrain = {bounds(trial.scene.area).grown(10)};
    const Grid grid = terrain.grid();
    for (std::size_t cell = 0; cell < grid.size(); ++cell) {
        terrain.levels_m.push_back(static_cast<float>(level_m(grid.centreOf(cell))));
    }
}

/// One person at 1 m/s, 100 m from the end of a lane.
Trial lane() {
    Trial trial(box(-1, -2, 104, 2), {box(100, -2, 104, 2)});
    trial.scene.origins = {{.speed_ms = 1}};
    return trial;
}

/// One person at a corner of a square, whose site is at the next corner.
Trial square() {
    Trial trial(box(0, 0, 100, 60), {box(94, 0, 100, 10)});
    trial.scene.origins = {{.position = {5, 5}, .speed_ms = 1}};
    return trial;
}

Journey journeyIn(const Trial& trial) {
    return trial.run().record.journeys.at(0);
}

Journey onWheels(Trial trial) {
    trial.settings.population.wheelchairShare = 1;
    return journeyIn(trial);
}

TEST(Slopes, PaceIsCampbells) {
    for (const auto& [gradient, share] :
         {std::pair{-0.2, 0.80}, {-0.1, 0.96}, {0.0, 1.0}, {0.05, 0.94}, {0.1, 0.84}, {0.2, 0.65}}) {
        EXPECT_NEAR(speedShareOnSlope(gradient), share, 0.006) << gradient;
    }
}

TEST(Slopes, APlaneHasItsGradientAtAnyBearing) {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        Random random({seed}, "plane");
        const Vec2 gradient = direction(random.uniform(0, 6.3)) * random.uniform(0, 0.6);
        Trial trial = square();
        shape(trial, [&](Vec2 point) { return 1300 + dot(gradient, point); });
        const Slopes slopes(trial.scene.terrain);
        EXPECT_LT(distance(slopes.gradientAt({random.uniform(0, 100), random.uniform(0, 60)}), gradient), 1e-3);
        EXPECT_TRUE(slopes.cliffs().empty());
        EXPECT_EQ(contains(slopes.steeperThan(0.12), {50, 30}), length(gradient) > 0.121);
    }
}

TEST(Slopes, PaceFollowsTheGradientAlongTheHeading) {
    for (const auto& [gradient, time_s] :
         {std::pair{Vec2{0.2, 0}, 100 / 0.65}, {{-0.2, 0}, 100 / 0.8}, {{0, 0.2}, 100}}) {
        Trial trial = lane();
        shape(trial, [&](Vec2 point) { return dot(gradient, point); });
        EXPECT_NEAR(*journeyIn(trial).end_s, time_s, 1.5);
    }
}

TEST(Slopes, PeopleTakeTheLevelWayRoundABlock) {
    Trial trial = square();
    trial.scene.origins[0].position = {5, 28};
    trial.scene.sites[0].shape = box(94, 26, 100, 30);
    trial.addBuilding(box(20, 20, 80, 40), 9);
    const auto sideTaken = [&] {
        const std::vector<TrackPoint> points = journeyIn(trial).track.points;
        return points[points.size() / 2].y;
    };
    EXPECT_LT(sideTaken(), 20);
    shape(trial, [](Vec2 point) { return point.y < 30 ? std::max(0.0, 9 - 0.3 * std::abs(point.x - 50)) : 0; });
    EXPECT_GT(sideTaken(), 40);
}

TEST(Slopes, ACliffIsABarrierUnlessStepsOrAStreetCrossIt) {
    Trial trial = square();
    shape(trial, [](Vec2 point) { return point.x > 50 ? 3 : 0; });
    EXPECT_EQ(journeyIn(trial).outcome, Outcome::CutOff);
    trial.scene.steps = box(47, 50, 53, 52);
    EXPECT_GT(journeyIn(trial).path_m, 115);
    EXPECT_EQ(onWheels(trial).outcome, Outcome::CutOff);
    trial.scene.carriageway = box(0, 2, 100, 8);
    EXPECT_NEAR(journeyIn(trial).path_m, 89, 1);
}

TEST(Slopes, SteepGroundStopsAWheelchairAndAKerbDoesNot) {
    Trial trial = lane();
    for (const auto& [gradient, outcome] : {std::pair{0.12, Outcome::Arrived}, {0.13, Outcome::CutOff}}) {
        shape(trial, [&](Vec2 point) { return gradient * std::max(0.0, point.x - 20); });
        EXPECT_EQ(onWheels(trial).outcome, outcome) << gradient;
    }
    trial.settings.wheelchairSlope_pct = 15;
    EXPECT_EQ(onWheels(trial).outcome, Outcome::Arrived);
    shape(trial, [](Vec2 point) { return point.x > 50 ? 0.15 : 0; });
    trial.settings.wheelchairSlope_pct = 5;
    EXPECT_EQ(onWheels(trial).outcome, Outcome::Arrived);
}

TEST(Steps, AreWalkedAtStairSpeedAndFasterDownThanUp) {
    Trial trial = lane();
    trial.scene.steps = box(40, -2, 60, 2);
    EXPECT_NEAR(*journeyIn(trial).end_s, 80 + 20 / 0.5, 1.5);
    for (const auto& [gradient, share] : {std::pair{0.5, 0.43}, {-0.5, 0.6}}) {
        shape(trial, [&](Vec2 point) { return gradient * std::clamp(point.x - 40, 0.0, 20.0); });
        EXPECT_NEAR(*journeyIn(trial).end_s, 80 + 20 / share, 2.5);
    }
}

TEST(Steps, SendAWheelchairRoundUnderEveryRouter) {
    Trial trial = square();
    trial.scene.steps = box(48, 0, 52, 50);
    for (const RoutingModel routing : {RoutingModel::Corridor, RoutingModel::Grid, RoutingModel::Field}) {
        trial.settings.crowd.routing = routing;
        EXPECT_LT(journeyIn(trial).path_m, 91);
        EXPECT_EQ(onWheels(trial).outcome, Outcome::Arrived);
        EXPECT_GT(onWheels(trial).path_m, 120);
    }
}

TEST(Wheelchairs, StayOffRubbleEvenInACrowd) {
    Trial trial = streetOfHouses(300);
    for (Building& building : trial.scene.buildings) {
        building.damage = Damage::Facade;
    }
    trial.settings.population.wheelchairShare = 0.2;
    const RunResult result = trial.run();
    Shape rubble;
    for (const RubbleBand& band : result.ruins.rubble) {
        rubble.insert(rubble.end(), band.shape.begin(), band.shape.end());
    }
    std::set<Mobility> onRubble;
    std::set<PersonId> wheeled;
    for (const Sample& sample : samplesOf(result)) {
        const Mobility mobility = result.people[sample.person.index()].traits.mobility;
        if (mobility == Mobility::Wheelchair) {
            wheeled.insert(sample.person);
        }
        if (contains(rubble, sample.position())) {
            onRubble.insert(mobility);
        }
    }
    EXPECT_EQ(onRubble, std::set{Mobility::Walker});
    EXPECT_GT(wheeled.size(), 20);
    EXPECT_EQ(result.analysis.summary.enRoute, 0);
}

TEST(Wheelchairs, AreLiftedTwoMetresAtMost) {
    Trial trial = lane();
    trial.scene.steps = box(-1, -2, 1, 2);
    EXPECT_EQ(onWheels(trial).outcome, Outcome::Arrived);
    trial.scene.steps = box(-1, -2, 2, 2);
    EXPECT_EQ(onWheels(trial).outcome, Outcome::CutOff);
}

TEST(PrivateGround, IsNoShortCutButIsCrossedWhereItMustBe) {
    Trial trial = square();
    trial.scene.privateGround = box(20, 0, 80, 45);
    EXPECT_NEAR(journeyIn(trial).path_m, 42.7 + 60 + 37.7, 4);
    trial.scene.origins[0].position = {50, 40};
    EXPECT_NEAR(journeyIn(trial).path_m, 5 + 30 + 37.7, 4);
    trial.scene.origins[0].position = {5, 5};
    trial.scene.privateGround = box(20, 0, 80, 60);
    EXPECT_NEAR(*journeyIn(trial).end_s, 89, 4);
}

TEST(Doors, FacePublicGroundAndNoSlit) {
    Trial trial(box(-10, -20, 60, 30), {box(50, -20, 60, -10)});
    trial.addBuilding(box(0, 0, 20, 10), 9);
    trial.addBuilding(box(20.8, 0, 40, 10), 9);
    trial.addBuilding(box(10, 18, 20, 24), 3);
    trial.scene.privateGround = box(-10, 0, 60, 30);
    trial.settings.population = {.people = 200, .streetShare = 0.3};
    const RunResult result = trial.run();
    EXPECT_EQ(result.analysis.summary.arrived, 200);
    for (const Person& person : result.people) {
        EXPECT_EQ(person.start.y > 0, person.building == BuildingId(2));
    }
    trial.scene.privateGround.clear();
    for (const Person& person : trial.run().people) {
        EXPECT_FALSE((Box{{20, 0.5}, {20.8, 9.5}}.contains(person.start)));
    }
}

TEST(Edge, ThoseCutOffBesideAStreetThatLeavesTheAreaArePointedOut) {
    Trial trial = lane();
    trial.cars = {{box(50, -2, 52, 2)}};
    EXPECT_FALSE(noticeOf(trial.run(), NoticeCode::CutOffAtTheEdge));
    trial.scene.carriageway = box(-20, -1, 40, 1);
    EXPECT_EQ(noticeOf(trial.run(), NoticeCode::CutOffAtTheEdge).value().figures, std::vector{1.0});
}

} // namespace
} // namespace clearway
