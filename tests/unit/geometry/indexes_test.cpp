#include "core/base/random.h"
#include "core/geometry/cell_index.h"
#include "core/geometry/length_index.h"
#include "core/geometry/shape_index.h"
#include "tests/unit/support/shapes.h"

#include <gtest/gtest.h>

#include <set>

// Each index must answer as trying every item does.
namespace clearway {
namespace {

constexpr std::uint64_t kSeeds = 20;
constexpr int kQuestions = 100;

Vec2 anyPoint(Random& random) {
    return {random.uniform(-60, 60), random.uniform(-60, 60)};
}

/// Some are level, upright or of no length, and some lie on round coordinates.
Segment anySegment(Random& random) {
    const Vec2 from = anyPoint(random);
    const Vec2 start = random.chance(0.3) ? Vec2{std::round(from.x), std::round(from.y)} : from;
    const Vec2 run = anyPoint(random) / 2;
    return {start, start + Vec2{random.chance(0.2) ? 0 : run.x, random.chance(0.2) ? 0 : run.y}};
}

/// Blocks, upright and turned, with holes in them.
Shape anyShape(Random& random) {
    const auto blocks = [&](double size) {
        std::vector<Shape> made;
        for (int block = 0; block < 12; ++block) {
            const Vec2 place = anyPoint(random) * 0.7;
            made.push_back(testing::placed(testing::box(0, 0, size, size / 2), block % 2 * random.uniform(0, 6),
                                           {std::round(place.x), std::round(place.y)}));
        }
        return united(made);
    };
    const Shape large = blocks(32);
    return difference(large, blocks(8));
}

TEST(CellIndex, FindsEveryBoxThatOverlaps) {
    for (std::uint64_t seed = 0; seed < kSeeds; ++seed) {
        Random random({seed}, "boxes");
        std::vector<Box> boxes(40);
        std::ranges::generate(boxes, [&] { return random.chance(0.1) ? Box{} : bounds(anySegment(random)); });
        const CellIndex index(boxes, random.uniform(1, 30));
        for (int question = 0; question < kQuestions; ++question) {
            const Box box = bounds(anySegment(random));
            const std::vector<std::uint32_t> nearby = index.near(box);
            ASSERT_EQ(std::ranges::adjacent_find(nearby, std::greater_equal{}), nearby.end());
            for (std::uint32_t item = 0; item < boxes.size(); ++item) {
                ASSERT_TRUE(!boxes[item].overlaps(box) || std::ranges::binary_search(nearby, item)) << seed;
                ASSERT_TRUE(!boxes[item].contains(box.low) || std::ranges::binary_search(index.at(box.low), item));
            }
        }
    }
}

TEST(CellIndex, FindsEverySegmentThatCrossesOrIsWithinReach) {
    for (std::uint64_t seed = 0; seed < kSeeds; ++seed) {
        Random random({seed}, "segments");
        std::vector<Segment> segments(40);
        std::ranges::generate(segments, [&] { return anySegment(random); });
        const double reach = random.chance(0.3) ? 0 : random.uniform(0, 8);
        const CellIndex index(segments, random.uniform(1, 10), reach);
        for (int question = 0; question < kQuestions; ++question) {
            const Segment ray = anySegment(random);
            std::set<std::uint32_t> along;
            index.forEachAlong(ray, [&](std::uint32_t item) { along.insert(item); });
            for (std::uint32_t item = 0; item < segments.size(); ++item) {
                ASSERT_TRUE(ray.crossing(segments[item]) > 1 || along.contains(item)) << seed;
                const bool isNear = distance(segments[item].nearestTo(ray.from), ray.from) <= reach;
                ASSERT_TRUE(!isNear || std::ranges::binary_search(index.at(ray.from), item)) << seed;
            }
        }
    }
}

TEST(CellIndex, LeavesOutWhatIsFarOffHoweverVastTheExtent) {
    const std::vector<Box> boxes{boxAround({0, 0}, 1), boxAround({1e7, 1e7}, 1)};
    const CellIndex index(boxes, 0.01);
    EXPECT_EQ(index.near(boxAround({1e7, 1e7}, 5)), std::vector<std::uint32_t>{1});
    EXPECT_TRUE(index.at({5e6, 5e6}).empty());
    EXPECT_TRUE(CellIndex().near(boxes[0]).empty());
}

TEST(ShapeIndex, AgreesAboutPointsAndDiscs) {
    for (std::uint64_t seed = 0; seed < kSeeds; ++seed) {
        Random random({seed}, "points");
        const Shape shape = anyShape(random);
        const ShapeIndex index(shape, random.uniform(1, 10));
        for (int question = 0; question < kQuestions; ++question) {
            const Vec2 point = anyPoint(random);
            const bool inside = contains(shape, point);
            const double gap = distance(nearestOnOutline(shape, point), point);
            const double radius = random.uniform(0, 6);
            ASSERT_EQ(index.contains(point), inside) << seed;
            ASSERT_NEAR(distance(index.nearestOnOutline(point, kInfinity).value(), point), gap, 1e-9) << seed;
            ASSERT_EQ(index.holdsDisc(point, radius), inside && gap > radius) << seed;
            ASSERT_EQ(index.touchesDisc(point, radius), inside || gap < radius) << seed;
        }
    }
}

TEST(ShapeIndex, AgreesAboutSegments) {
    constexpr double kHalfWidth = 1e-6;
    for (std::uint64_t seed = 0; seed < kSeeds; ++seed) {
        Random random({seed}, "rays");
        const Shape shape = anyShape(random);
        const ShapeIndex index(shape, random.uniform(1, 10));
        const LengthIndex lengths(shape);
        for (int question = 0; question < kQuestions / 5; ++question) {
            const Segment ray{anyPoint(random), anyPoint(random)};
            double first = kInfinity;
            forEachEdge(shape, [&](const Segment& edge) { first = std::min(first, ray.crossing(edge)); });
            ASSERT_EQ(index.firstCrossing(ray), first) << seed;
            const Shape strip = buffered(Polyline{ray.from, ray.to}, kHalfWidth, Corners::Sharp);
            ASSERT_NEAR(lengths.lengthInside(ray), area(intersection(strip, shape)) / (2 * kHalfWidth), 1e-3) << seed;
        }
    }
}

TEST(ShapeIndex, AnEmptyOneHoldsNothing) {
    const ShapeIndex index(Shape{});
    EXPECT_FALSE(index.touchesDisc({0, 0}, 5));
    EXPECT_FALSE(index.nearestOnOutline({0, 0}, kInfinity));
    EXPECT_EQ(index.firstCrossing({{0, 0}, {1, 1}}), kInfinity);
}

} // namespace
} // namespace clearway
