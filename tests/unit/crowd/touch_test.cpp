#include "core/crowd/touch.h"

#include "core/base/random.h"
#include "tests/unit/support/shapes.h"

#include <gtest/gtest.h>

#include <set>

namespace clearway {
namespace {

TEST(Touch, AMoveSlidesAlongAWallAndStopsInACorner) {
    const Walls walls({}, testing::box(0, 0, 10, 10), 1, false);
    Touch touch;
    touch.feelWalls({.position = {5, 0.25}, .radius_m = 0.2}, walls, 0.5, {});
    EXPECT_LT(distance(touch.allowed({0.1, -0.1}), {0.1, -0.05}), 1e-9);
    touch.feelWalls({.position = {0.2, 0.25}, .radius_m = 0.2}, walls, 0.5, {});
    EXPECT_LT(distance(touch.allowed({-0.1, -0.1}), {0, -0.05}), 1e-9);
}

TEST(Touch, EachOfTwoPeopleTakesHalfTheGap) {
    const std::vector<Body> bodies{{.position = {0, 0}, .radius_m = 0.2}, {.position = {0.5, 0}, .radius_m = 0.2}};
    const Percept percept{.felt = {{1}, 1}};
    Touch touch;
    touch.feelPeople({bodies[0], percept, bodies, {1, 0}, 1}, 0.2);
    EXPECT_LT(distance(touch.allowed({0.2, 0}), {0.05, 0}), 1e-9);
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
    grid.rebuild(present, bodies);
    for (const Body& centre : bodies) {
        const double reach = random.uniform(1, 90);
        std::multiset<std::uint32_t> found;
        grid.forEachNear(centre.position, reach, [&](std::uint32_t person, Vec2, double) { found.insert(person); });
        std::multiset<std::uint32_t> expected;
        std::ranges::copy_if(present, std::inserter(expected, expected.end()), [&](std::uint32_t person) {
            return distance(bodies[person].position, centre.position) <= reach;
        });
        EXPECT_EQ(found, expected);
    }
}

} // namespace
} // namespace clearway
