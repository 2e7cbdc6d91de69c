#include "core/routing/ground_cost.h"

#include "core/base/random.h"
#include "tests/unit/support/shapes.h"

#include <gtest/gtest.h>

namespace clearway {
namespace {

using testing::box;
using testing::placed;

TEST(GroundCost, ALongStretchPaysForEveryHeapOnItsWayAtAnyBearing) {
    Random random(RandomKey{.seed = 1}, "heaps", 0);
    for (int trial = 0; trial < 50; ++trial) {
        const double radians = random.uniform(0, 7);
        Shape heaps;
        double inHeaps_m = 0;
        for (int block = 0; block < 8; ++block) {
            const double from_m = 120 * block + random.uniform(0, 60);
            const double across_m = random.uniform(0.2, 50);
            heaps.push_back(placed(box(from_m, -0.1, from_m + across_m, 9), radians, {}).front());
            inHeaps_m += across_m;
        }
        const std::array rubble{SlowGround{heaps, 0.5}};
        const GroundCost cost(rubble, {}, 0);
        const Vec2 way{std::cos(radians), std::sin(radians)};
        const Vec2 aside = leftOf(way) * -0.2;
        ASSERT_NEAR(cost.of({way * -100, way * 1000}), 1100 + inHeaps_m, 1e-6);
        ASSERT_NEAR(cost.of({aside - way * 100, aside + way * 1000}), 1100, 1e-6);
    }
}

} // namespace
} // namespace clearway
