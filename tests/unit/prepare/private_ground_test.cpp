#include "core/prepare/ground/private_ground.h"

#include "tests/unit/support/shapes.h"

#include <gtest/gtest.h>

namespace clearway {
namespace {

using testing::box;

/// A carriageway of 6 m along y = 0, with these buildings to its north.
GroundEvidence streetWith(std::vector<Shape> buildings) {
    return {.area = box(0, -20, 100, 80), .carriageways = {box(-50, -3, 150, 3)}, .frontages = std::move(buildings)};
}

TEST(PrivateGround, TheStreetIsPublicUpToItsFrontsHoweverFarBackTheyStand) {
    for (const double front : {3.5, 6.0, 9.0, 13.0}) {
        const Shape ground = privateGroundOf(streetWith({box(0, front, 100, front + 12)}));
        EXPECT_FALSE(intersects(ground, box(0, -6, 100, front))) << front;
        EXPECT_TRUE(contains(ground, {50, front + 13})) << front;
    }
}

TEST(PrivateGround, SoIsAStreetWithPrivateGroundAllRoundIt) {
    GroundEvidence evidence = streetWith({box(0, 10, 100, 20)});
    evidence.area = box(-100, -100, 200, 100);
    const Shape ground = privateGroundOf(evidence);
    EXPECT_FALSE(intersects(ground, box(0, -6, 100, 10)));
    EXPECT_TRUE(contains(ground, {180, 0}));
}

TEST(PrivateGround, SlitsCourtyardsAndDeepGardensArePrivate) {
    const Shape ground =
        privateGroundOf(streetWith({box(0, 6, 20, 13), box(21.5, 6, 30, 13),
                                    difference(box(30, 6, 60, 36), box(40, 16, 50, 26)), box(75, 30, 95, 40)}));
    for (const Vec2 place : {Vec2{20.7, 9.5}, {45, 20}, {85, 15}}) {
        EXPECT_TRUE(contains(ground, place)) << place.x;
    }
    EXPECT_FALSE(contains(ground, {85, 5.9})) << "a garden leaves a pavement";
}

TEST(PrivateGround, OneHouseSetBackInARowHasPavementBeforeIt) {
    const Shape ground = privateGroundOf(streetWith({box(0, 6, 40, 20), box(40, 10, 46, 20), box(46, 6, 100, 20)}));
    EXPECT_FALSE(intersects(ground, box(40, 6, 46, 10)));
}

TEST(PrivateGround, ParksAndTrafficIslandsArePublic) {
    GroundEvidence evidence = streetWith({box(0, 60, 10, 70)});
    evidence.publicPlaces = {box(60, 6, 90, 50)};
    evidence.carriageways.push_back(difference(box(10, 0, 50, 40), box(16, 3, 44, 34)));
    const Shape ground = privateGroundOf(evidence);
    EXPECT_FALSE(intersects(ground, evidence.publicPlaces[0]));
    EXPECT_FALSE(contains(ground, {30, 20}));
    EXPECT_TRUE(contains(ground, {75, 60}));
}

TEST(PrivateGround, ARowOfBayWindowsAddsNoCorners) {
    std::vector<Shape> houses;
    for (int house = 0; house < 10; ++house) {
        const double x = 10.0 * house;
        houses.push_back(testing::unionOf({box(x, 7, x + 9, 20), box(x + 2, 6.5, x + 5, 8)}));
    }
    const Shape ground = privateGroundOf(streetWith(houses));
    ASSERT_EQ(ground.size(), 2U) << "one polygon on each side of the street";
    EXPECT_LE(edges(ground).size(), 12U);
    EXPECT_TRUE(difference(ground, box(0, -20, 100, 80)).empty());
}

TEST(PrivateGround, AYardDrawnUpToItsWallsRunsOnUnderThemButNotIntoTheStreet) {
    const Scene scene{.area = box(0, 0, 50, 30), .buildings = {{box(0, 10, 20, 20)}, {box(24, 10, 40, 20)}}};
    const Shape ground = runOnUnderWalls(testing::unionOf({box(20, 10, 24, 30), box(24, 10, 40, 20)}), scene);
    EXPECT_TRUE(contains(ground, {19.99, 15}));
    EXPECT_TRUE(contains(ground, {22, 30.01}));
    EXPECT_FALSE(contains(ground, {22, 9.99})) << "the yard's mouth";
    EXPECT_FALSE(contains(ground, {30, 9.99})) << "before the house that the plot covers";
}

} // namespace
} // namespace clearway
