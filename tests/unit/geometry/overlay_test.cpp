#include "core/geometry/overlay.h"

#include "tests/unit/support/shapes.h"

#include <gtest/gtest.h>

namespace clearway {
namespace {

using testing::box;
using testing::unionOf;

TEST(Overlay, RepairKeepsBothHalvesOfABowTie) {
    const Shape bowTie{{.outer = {{0, 0}, {10, 10}, {10, 0}, {0, 10}}}};
    EXPECT_FALSE(isValid(bowTie));
    EXPECT_TRUE(isValid(repaired(bowTie)));
    EXPECT_DOUBLE_EQ(area(repaired(bowTie)), 50);
}

TEST(Overlay, RepairJoinsPartsThatOverlap) {
    EXPECT_DOUBLE_EQ(area(repaired({box(0, 0, 10, 10)[0], box(5, 0, 15, 10)[0]})), 150);
}

TEST(Overlay, SetOperationsGiveKnownAreas) {
    EXPECT_DOUBLE_EQ(area(unionOf({box(0, 0, 2, 2), box(1, 1, 3, 3), box(9, 9, 10, 10)})), 8);
    EXPECT_DOUBLE_EQ(area(intersection(box(0, 0, 2, 2), box(1, 1, 3, 3))), 1);
    EXPECT_DOUBLE_EQ(area(buffered(box(0, 0, 2, 2), 1, Corners::Sharp)), 16);
    EXPECT_DOUBLE_EQ(area(buffered(Polyline{{0, 0}, {10, 0}}, 1, Corners::Sharp)), 20);
}

TEST(Overlay, AUnionKeepsAPolygonWhoseEdgeAllButCoincidesWithAnother) {
    const Shape parts{{.outer = {{5.560064966191184, -1.7025967505983144},
                                 {5.42706576810631, -0.4992740397355968},
                                 {5.062691801939667, 0.035059614115084514},
                                 {4.523575988830739, -0.12402348133956664},
                                 {1.8811299388215912, -1.8117812997391436},
                                 {1.8999947688912646, -2.5182527901018474},
                                 {4.625095779556787, -3.081881653327234}}},
                      {.outer = {{5.902825877426297, -1.1969491240556598},
                                 {5.42706576810631, -0.4992740397355967},
                                 {5.560064966191184, -1.7025967505983144}}}};
    EXPECT_EQ(united(parts).size(), 1U);
    EXPECT_NEAR(area(united(parts)), area(parts), 1e-6);
}

TEST(Overlay, TheInsideIsOnTheLeftOfEveryEdge) {
    const Shape yard = difference(box(0, 0, 10, 10), box(4, 4, 6, 6));
    ASSERT_EQ(yard.size(), 1U);
    EXPECT_DOUBLE_EQ(signedArea(yard[0].outer), 100);
    EXPECT_DOUBLE_EQ(signedArea(yard[0].holes.at(0)), -4);
}

TEST(Overlay, EmptyShapesAreOrdinaryArguments) {
    EXPECT_TRUE(united(Shape{}).empty());
    EXPECT_TRUE(intersection({}, box(0, 0, 1, 1)).empty());
    EXPECT_TRUE(intersection(box(1, 0, 2, 1), box(0, 0, 1, 1)).empty());
    EXPECT_TRUE(convexHull({}).empty());
    EXPECT_DOUBLE_EQ(area(difference(box(0, 0, 1, 1), {})), 1);
}

} // namespace
} // namespace clearway
