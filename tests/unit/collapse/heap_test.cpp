#include "core/collapse/heap.h"
#include "core/collapse/piece.h"
#include "core/geometry/contour.h"
#include "tests/unit/collapse/scenes.h"

#include <gtest/gtest.h>

namespace clearway::testing {
namespace {

const std::vector<Box> kRoom{{{-30, -30}, {30, 30}}};

Ring spot(Vec2 place) {
    return disc(place, 0.05, 6).front().outer;
}

double volumeWithin(const DepthMap& map, const Shape& shape) {
    double volume = 0;
    for (const std::size_t cell : map.grid.cellsInside(shape.front().outer)) {
        volume += std::max(0.0F, map.depth_m[cell]) * map.grid.cellArea_m2();
    }
    return volume;
}

TEST(Heap, PouredAtAPointIsARoundConeAtTheAngleOfRepose) {
    const double radius = 12;
    const double volume = std::numbers::pi / 3 * std::pow(radius, 3) * kReposeSlope;
    Heap heap(kRoom, 0.5);
    double top = 0;
    for (int load = 0; load < 20; ++load) {
        top = heap.pour(spot({}), volume / 20);
    }
    const DepthMap map = heap.groundDepths();
    EXPECT_NEAR(top, radius * kReposeSlope, 0.05);
    EXPECT_NEAR(volumeWithin(map, rectangle(kRoom.front())), volume, 1e-3 * volume);
    const Shape edge = contourAt(map.grid, map.depth_m, 0.5, 1);
    ASSERT_EQ(edge.size(), 1U);
    for (const Vec2 point : edge.front().outer) {
        EXPECT_NEAR(length(point), radius - 0.5 / kReposeSlope, 0.03);
    }
}

TEST(Heap, IsHeldByATallWallAndRunsOverALowRoof) {
    const auto volumeBehind = [](double height) {
        Heap heap(kRoom, 0.5);
        heap.addRoof(box(2, -40, 5, 40).front(), height);
        heap.pour(spot({}), 600);
        return volumeWithin(heap.groundDepths(), box(7, -29, 29, 29));
    };
    EXPECT_EQ(volumeBehind(30), 0);
    EXPECT_GT(volumeBehind(1.5), 20);
}

TEST(Contour, NestsIslandsInHolesAndIsValidForAnyValues) {
    const Grid grid({{0, 0}, {20, 20}}, 1);
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        Random random({.seed = seed}, "test");
        std::vector<float> values(grid.size());
        const std::vector<std::size_t> cells = grid.cellsInside(box(0, 0, 20, 20).front().outer);
        for (const std::size_t cell : cells) {
            values[cell] = static_cast<float>(random.index(4));
        }
        const Shape shape = contourAt(grid, values, 1, 0);
        ASSERT_TRUE(isValid(shape)) << seed;
        for (const std::size_t cell : cells) {
            ASSERT_EQ(contains(shape, grid.centreOf(cell)), values[cell] >= 1) << seed;
        }
    }
}

} // namespace
} // namespace clearway::testing
