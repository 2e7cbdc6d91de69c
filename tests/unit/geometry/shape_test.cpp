#include "core/geometry/shape.h"

#include "tests/unit/support/shapes.h"

#include <gtest/gtest.h>

#include <numbers>

namespace clearway {
namespace {

using testing::box;

Shape yard() {
    return difference(box(0, 0, 10, 10), box(1, 1, 5, 6));
}

TEST(Shape, MeasuresAllowForHoles) {
    EXPECT_DOUBLE_EQ(area(yard()), 80);
    EXPECT_DOUBLE_EQ(perimeter(yard()), 58);
    EXPECT_NEAR(distance(centroid(yard()), {(500 - 20 * 3) / 80.0, (500 - 20 * 3.5) / 80}), 0, 1e-12);
    EXPECT_EQ(edges(yard()).size(), 8U);
}

TEST(Shape, MeasuresSurviveMapCoordinates) {
    const Vec2 shift{425'000, 4'513'000};
    const Shape moved = testing::placed(yard(), 1, shift);
    EXPECT_NEAR(area(moved), 80, 1e-6);
    EXPECT_NEAR(distance(centroid(moved), rotated(centroid(yard()), direction(1)) + shift), 0, 1e-6);
}

TEST(Shape, ADiscIsAnAnticlockwisePolygon) {
    EXPECT_NEAR(signedArea(disc({3, 4}, 2, 6)[0].outer), 6 * std::numbers::sqrt3, 1e-12);
    EXPECT_NEAR(perimeter(disc({3, 4}, 2, 6)), 12, 1e-12);
}

TEST(Shape, ContainsLeavesOutHolesAndIsNotMisledByALevelCorner) {
    EXPECT_TRUE(contains(yard(), {7, 7}));
    EXPECT_FALSE(contains(yard(), {2, 2}));
    const Shape diamond{{.outer = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}}}};
    EXPECT_TRUE(contains(diamond, {0, 0}));
    EXPECT_FALSE(contains(diamond, {-2, 0}));
    EXPECT_FALSE(contains(diamond, {-2, 1}));
}

TEST(Shape, TheNearestOutlineMayBeAHoles) {
    EXPECT_EQ(nearestOnOutline(yard(), {6, 3.5}), (Vec2{5, 3.5}));
    EXPECT_EQ(nearestOnOutline(yard(), {13, 14}), (Vec2{10, 10}));
}

TEST(Shape, AnEmptyOneHasNothing) {
    EXPECT_EQ(area(Shape{}), 0);
    EXPECT_TRUE(bounds(Shape{}).isEmpty());
    EXPECT_FALSE(contains({}, {0, 0}));
}

TEST(Segment, CrossesOnlyWithinBothEnds) {
    const Segment east{{0, 0}, {4, 0}};
    EXPECT_EQ(east.crossing({{1, -1}, {1, 1}}), 0.25);
    EXPECT_EQ(east.crossing({{1, 1}, {1, 2}}), kInfinity);
    EXPECT_EQ(east.crossing({{0, 1}, {4, 1}}), kInfinity);
    EXPECT_EQ((Segment{{1, 1}, {1, 1}}.nearestTo({5, 5})), (Vec2{1, 1}));
}

} // namespace
} // namespace clearway
