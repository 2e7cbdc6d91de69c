#include "core/analysis/alpha_shape.h"

#include "core/analysis/hull.h"
#include "core/base/errors.h"
#include "core/geometry/shape_index.h"
#include "tests/unit/analysis/made_crowds.h"
#include "tests/unit/support/shapes.h"

#include <gtest/gtest.h>

namespace clearway {
namespace {

using testing::box;
using testing::lattice;
using testing::scattered;

Shape alphaShapeOf(const std::vector<Vec2>& points, double alpha_m) {
    Triangulation triangulation;
    triangulation.add(points);
    return triangulation.alphaShape(alpha_m);
}

bool isSmallAndEmpty(Vec2 a, Vec2 b, Vec2 c, const std::vector<Vec2>& points, double alpha_m) {
    const Vec2 toCentre =
        leftOf((b - a) * squaredLength(c - a) - (c - a) * squaredLength(b - a)) / (2 * cross(b - a, c - a));
    const double radius = length(toCentre);
    return radius <= alpha_m &&
           std::ranges::none_of(points, [&](Vec2 point) { return distance(point, a + toCentre) < radius - 1e-9; });
}

/// The definition, by trying every three points.
Shape byDefinition(const std::vector<Vec2>& points, double alpha_m) {
    std::vector<Polygon> triangles;
    for (std::size_t a = 0; a < points.size(); ++a) {
        for (std::size_t b = 0; b < a; ++b) {
            for (std::size_t c = 0; c < b; ++c) {
                if (isSmallAndEmpty(points[a], points[b], points[c], points, alpha_m)) {
                    triangles.push_back({.outer = {points[a], points[b], points[c]}});
                }
            }
        }
    }
    return united(triangles);
}

/// A lattice with points missing, whose triangles often meet at a corner alone.
std::vector<Vec2> mothEaten(Random& random) {
    std::vector<Vec2> points = lattice({{0, 0}, {24, 24}}, 1);
    const double missing = random.uniform(0.05, 0.4);
    std::erase_if(points, [&](Vec2) { return random.chance(missing); });
    return points;
}

TEST(AlphaShape, ATriangleIsKeptFromItsCircumradiusUp) {
    const std::vector<Vec2> points{{0, 0}, {6, 0}, {0, 8}};
    EXPECT_TRUE(alphaShapeOf(points, 4.999).empty());
    EXPECT_DOUBLE_EQ(area(alphaShapeOf(points, 5)), 24);
}

TEST(AlphaShape, TooFewPointsOrPointsInARowGiveNothing) {
    EXPECT_TRUE(alphaShapeOf({}, 9).empty());
    EXPECT_TRUE(alphaShapeOf({{1, 1}}, 9).empty());
    EXPECT_TRUE(alphaShapeOf({{1, 1}, {1, 1}, {1, 1}}, 9).empty());
    EXPECT_TRUE(alphaShapeOf({{1, 1}, {2, 3}, {1, 1}, {2, 3}}, 9).empty());
    EXPECT_TRUE(alphaShapeOf(lattice({{0, 0}, {50'000, 0}}, 1), kInfinity).empty());
}

TEST(AlphaShape, PointsInARowCountOnceAnotherJoinsThem) {
    Triangulation triangulation;
    triangulation.add(lattice({{0, 0}, {10, 0}}, 1));
    triangulation.add(std::vector<Vec2>{{5, 2}, {5, 2}});
    EXPECT_EQ(triangulation.size(), 12U);
    EXPECT_DOUBLE_EQ(area(triangulation.alphaShape(kInfinity)), 10);
}

TEST(AlphaShape, AGapIsAHoleUntilTheDiscNoLongerFitsIt) {
    std::vector<Vec2> points = lattice({{0, 0}, {20, 20}}, 1);
    std::erase_if(points, [](Vec2 point) { return Box{{6, 6}, {14, 14}}.contains(point); });
    const Shape fine = alphaShapeOf(points, 1);
    ASSERT_EQ(fine.size(), 1U);
    ASSERT_EQ(fine[0].holes.size(), 1U);
    EXPECT_DOUBLE_EQ(signedArea(fine[0].outer), 400);
    EXPECT_DOUBLE_EQ(signedArea(fine[0].holes[0]), -(100 - 4 * 0.5));
    EXPECT_DOUBLE_EQ(area(alphaShapeOf(points, 5.1)), 400);
}

TEST(AlphaShape, TrianglesThatShareOnlyACornerAreSeparate) {
    const Shape bowTie = alphaShapeOf({{0, 0}, {-2, 0.5}, {-2, -0.5}, {2, 0.5}, {2, -0.5}}, 1.5);
    EXPECT_EQ(bowTie.size(), 2U);
    EXPECT_TRUE(isValid(bowTie));
}

TEST(AlphaShape, EqualsItsDefinitionOnRandomPoints) {
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        Random random({seed}, "points");
        const std::vector<Vec2> points = scattered({{0, 0}, {12, 12}}, 40, random);
        const double alpha_m = random.uniform(1, 3);
        const Shape expected = byDefinition(points, alpha_m);
        const Shape found = alphaShapeOf(points, alpha_m);
        EXPECT_EQ(found.size(), expected.size()) << seed;
        EXPECT_NEAR(area(difference(found, expected)) + area(difference(expected, found)), 0, 1e-9) << seed;
    }
}

TEST(AlphaShape, IsValidWhereItPinches) {
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        Random random({seed}, "lattice");
        const Shape shape = alphaShapeOf(mothEaten(random), 0.75);
        EXPECT_GT(area(shape), 50) << seed;
        EXPECT_TRUE(isValid(shape)) << seed;
    }
}

TEST(AlphaShape, RefusesAPointThatIsNoNumber) {
    EXPECT_THROW(alphaShapeOf({{0, 0}, {1, 0}, {0, std::nan("")}}, 1), InputError);
}

TEST(HullsOfPoints, CutsOutBarriersAndNumbersThePiecesBySize) {
    const std::vector<double> alphas_m{1, 4};
    const std::vector<Hull> hulls = hullsOfPoints(lattice({{0, 0}, {10, 4}}, 1), alphas_m, box(2, -1, 4, 5));
    ASSERT_EQ(hulls.size(), 4U);
    EXPECT_EQ(hulls[0].id, 1);
    EXPECT_DOUBLE_EQ(hulls[0].area_m2, 24);
    EXPECT_DOUBLE_EQ(hulls[0].perimeter_m, 20);
    EXPECT_EQ(hulls[3].id, 2);
    EXPECT_EQ(hulls[3].alpha_m, 4);
    EXPECT_DOUBLE_EQ(hulls[3].area_m2, 8);
}

std::optional<std::size_t> findByTryingAll(const Shape& shape, Vec2 point) {
    for (std::size_t index = 0; index < shape.size(); ++index) {
        if (contains({shape[index]}, point)) {
            return index;
        }
    }
    return std::nullopt;
}

TEST(ShapeIndex, AgreesWithTryingEveryPolygon) {
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        Random random({seed}, "finder");
        const Shape shape = testing::placed(alphaShapeOf(mothEaten(random), 0.75), 0.3 * static_cast<double>(seed));
        const ShapeIndex index = ShapeIndex::fine(shape);
        for (const Vec2 point : scattered(bounds(shape).grown(1), 500, random)) {
            ASSERT_EQ(index.polygonAt(point), findByTryingAll(shape, point)) << seed;
        }
        forEachEdge(shape, [&](const Segment& edge) { ASSERT_TRUE(index.polygonAt(edge.from)) << seed; });
    }
}

TEST(ShapeIndex, AnswersForManyPointsAsForEach) {
    for (std::uint64_t seed = 0; seed < 5; ++seed) {
        Random random({seed}, "many");
        const Shape shape = alphaShapeOf(mothEaten(random), 0.75);
        std::vector<Vec2> points = scattered(bounds(shape).grown(1), 2000, random);
        forEachEdge(shape, [&](const Segment& edge) { points.push_back(edge.from); });
        const ShapeIndex index = ShapeIndex::fine(shape);
        const std::vector<std::uint32_t> polygons = index.polygonsAt(points);
        const std::vector<std::uint32_t> asOne = ShapeIndex::within(edges(shape), 0.3).polygonsAt(points);
        for (std::size_t at = 0; at < points.size(); ++at) {
            const std::optional<std::size_t> expected = index.polygonAt(points[at]);
            ASSERT_EQ(polygons[at], expected.value_or(ShapeIndex::kNoPolygon)) << seed;
            ASSERT_EQ(asOne[at], expected ? 0 : ShapeIndex::kNoPolygon) << seed;
        }
    }
    EXPECT_EQ(ShapeIndex::within({}, 1).polygonsAt(std::vector<Vec2>(1)), std::vector{ShapeIndex::kNoPolygon});
}

TEST(ShapeIndex, HoldsTheOutlineAndNothingOfAnEmptyShape) {
    EXPECT_EQ(ShapeIndex::fine(box(0, 0, 4, 4)).polygonAt({4, 1}), 0U);
    EXPECT_FALSE(ShapeIndex::fine(box(0, 0, 4, 4)).polygonAt({4.001, 1}));
    EXPECT_FALSE(ShapeIndex::fine(Shape{}).polygonAt({0, 0}));
}

} // namespace
} // namespace clearway
