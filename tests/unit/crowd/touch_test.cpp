#include "core/crowd/touch.h"

#include "core/base/random.h"
#include "tests/unit/support/shapes.h"

#include <gtest/gtest.h>

#include <set>

namespace clearway {
namespace {

TEST(Touch, AMoveSlidesAlongAWallAndStopsInACorner) {
    const Walls walls({}, testing::box(0, 0, 10, 10), {.ray_m = 1});
    const std::array<std::uint32_t, 4> all{0, 1, 2, 3};
    Touch touch;
    touch.feelWalls({.position = {5, 0.3}, .radius_m = 0.25}, walls, all, 0.7, {});
    EXPECT_LT(distance(touch.allowed({0.1, -0.1}), {0.1, -0.05}), 1e-9);
    touch.clear();
    touch.feelWalls({.position = {0.25, 0.3}, .radius_m = 0.25}, walls, all, 0.7, {});
    EXPECT_LT(distance(touch.allowed({-0.1, -0.1}), {0, -0.05}), 1e-9);
}

TEST(Touch, EachOfTwoPeopleTakesHalfTheGap) {
    const std::vector<Body> bodies{{.position = {0, 0}, .radius_m = 0.25}, {.position = {0.6, 0}, .radius_m = 0.25}};
    const Percept percept{.felt = {1, {Slot(1)}}};
    Touch touch;
    touch.feelPeople({bodies[0], percept, bodies, {1, 0}, 1}, {2, 0}, 0.2, {});
    EXPECT_LT(distance(touch.allowed({0.2, 0}), {0.05, 0}), 1e-9);
}

TEST(Touch, TwoPeopleNeverTakeMoreThanTheGapBetweenThem) {
    Random random({}, "touch");
    const auto velocity = [&] { return Vec2{random.uniform(-2, 2), random.uniform(-2, 2)}; };
    for (int trial = 0; trial < 500; ++trial) {
        const std::vector<Body> bodies{
            {.velocity = velocity(), .radius_m = 0.2},
            {.position = {random.uniform(0.4, 0.8), 0}, .velocity = velocity(), .radius_m = 0.2}};
        const auto next = [&](std::uint32_t self) {
            const Percept percept{.felt = {1, {Slot(1 - self)}}};
            const Vec2 wish = velocity();
            Touch touch;
            touch.feelPeople({bodies[self], percept, bodies, {1, 0}, 1}, wish, 0.1, {});
            return bodies[self].position + touch.allowed(wish * 0.1);
        };
        EXPECT_GE(distance(next(0), next(1)), 0.4 - 1e-8);
    }
}

TEST(CrowdGrid, FindsExactlyThoseWithinReachAcrossItsSeams) {
    Random random({}, "grid");
    std::vector<Body> bodies(300);
    std::vector<std::uint32_t> present;
    for (Body& body : bodies) {
        body.position = {random.uniform(-150, 150), random.uniform(-150, 150)};
        present.push_back(static_cast<std::uint32_t>(present.size()));
    }
    CrowdGrid grid(bodies.size());
    grid.rebuild(bodies);
    for (const Body& centre : bodies) {
        const double reach = random.uniform(1, 90);
        std::multiset<std::uint32_t> found;
        grid.forEachNear(centre.position, reach, [&](Slot slot, Vec2) { found.insert(slot.index()); });
        std::multiset<std::uint32_t> expected;
        std::ranges::copy_if(present, std::inserter(expected, expected.end()), [&](std::uint32_t slot) {
            return distance(bodies[slot].position, centre.position) <= reach;
        });
        EXPECT_EQ(found, expected);
    }
}

} // namespace
} // namespace clearway
