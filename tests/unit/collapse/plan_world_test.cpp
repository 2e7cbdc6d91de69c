#include "core/collapse/plan_world.h"
#include "tests/unit/support/shapes.h"

#include <gtest/gtest.h>

namespace clearway::testing {
namespace {

Piece slab(double x, double tonnes, double speed_ms) {
    return {.outline = box(x, 0, x + 1, 1).front().outer, .volume_m3 = tonnes, .top_m = 1, .velocity = {speed_ms, 0}};
}

/// Gives the blows' impulse.
double runFor(PlanWorld& world, int seconds) {
    double impulse_kns = 0;
    for (int step = 0; step < 16 * seconds; ++step) {
        for (const Blow& blow : world.step(1.0 / 16)) {
            impulse_kns += blow.impulse_kns;
        }
    }
    return impulse_kns;
}

TEST(PlanWorld, ALoneBodyKeepsItsSpeedAndItsSpin) {
    PlanWorld world({100, 100});
    Piece piece = slab(0, 1, 3);
    piece.spin_rads = 0.5;
    const std::size_t body = world.add(piece);
    runFor(world, 2);
    EXPECT_NEAR(distance(world.poseOf(body).centre, {6.5, 0.5}), 0, 1e-3);
    EXPECT_NEAR(world.poseOf(body).turn_rad, 1, 1e-5);
}

TEST(PlanWorld, BodiesThatMeetAndPartKeepTheirMomentum) {
    PlanWorld world({});
    const std::size_t light = world.add(slab(0, 1, 4));
    const std::size_t heavy = world.add(slab(3, 3, 0));
    runFor(world, 4);
    // Together they go at 1 m/s, and they part at a tenth of the speed at which they met.
    EXPECT_NEAR(world.poseOf(light).velocity.x, 0.7, 0.01);
    EXPECT_NEAR(world.poseOf(heavy).velocity.x, 1.1, 0.01);
}

TEST(PlanWorld, AWallStopsABodyFromEitherSideOnceItHasSunkBelowTheTop) {
    for (const Segment& wall : {Segment{{3, -9}, {3, 9}}, Segment{{3, 9}, {3, -9}}}) {
        for (const double bottom_m : {4.0, 6.0}) {
            PlanWorld world({});
            world.addWall(wall, BuildingId(0), 5);
            const std::size_t body = world.add(slab(0, 1, 2));
            world.setInterval(body, bottom_m, bottom_m + 1);
            EXPECT_NEAR(runFor(world, 3), bottom_m < 5 ? 2.2 : 0, 0.01);
            EXPECT_NEAR(world.poseOf(body).velocity.x, bottom_m < 5 ? -0.2 : 2, 0.01);
        }
    }
}

TEST(PlanWorld, ARemovedBodyIsInNobodysWay) {
    PlanWorld world({});
    const std::size_t runner = world.add(slab(0, 1, 2));
    world.remove(world.add(slab(2, 1, 0)));
    runFor(world, 2);
    EXPECT_NEAR(world.poseOf(runner).centre.x, 4.5, 1e-4);
}

} // namespace
} // namespace clearway::testing
