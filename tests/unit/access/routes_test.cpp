#include "core/access/approach.h"
#include "core/access/clearances.h"
#include "core/access/swept_path.h"
#include "tests/unit/access/streets.h"

#include <gtest/gtest.h>

namespace clearway::testing {
namespace {

/// A row along one kerb, and two cars that face it.
Streets pinchedTwice() {
    Streets lane = deadEnd(7, 0.41);
    lane.park(box(15, 1.5, 19.4, 3.3));
    lane.park(box(35, 1.5, 39.4, 3.3));
    for (int car = 0; car < 8; ++car) {
        lane.park(box(10 + 5.2 * car, -3.3, 14.4 + 5.2 * car, -1.5));
    }
    return lane;
}

const std::vector<std::size_t> kRanks{0, 0, 1, 1, 1, 1, 1, 1, 1, 1};

TEST(Clearances, TwoPinchesInARowAreClearedTogether) {
    const Streets lane = pinchedTwice();
    const Tried tried(lane);
    const auto found = findClearances(tried.trial, Traffic::Vehicle, tried.all, {0}, kRanks, 10, {});
    ASSERT_EQ(found.size(), 1U);
    EXPECT_EQ(found[0].bays, (Bays{0, 1}));
    EXPECT_TRUE(findClearances(tried.trial, Traffic::Vehicle, tried.all, {0}, kRanks, 1, {}).empty());
}

Approach approachIn(const Streets& streets) {
    const Tried tried(streets);
    return approachTo(BuildingId(0), tried.trial, tried.all, AccessGround(tried.city, {}, {}), {});
}

TEST(Approach, ItStopsAtTheFirstPinchAndGivesItsWidth) {
    const Streets lane = pinchedTwice();
    const Approach approach = approachIn(lane);
    EXPECT_EQ(approach.hindrance, Hindrance::Cars);
    ASSERT_TRUE(approach.pinch && approach.gap);
    EXPECT_LT(distance(approach.pinch->centre, lane.turned(Vec2{14, 0})), 3);
    EXPECT_NEAR(distance(approach.gap->from, approach.gap->to), 3.03, 0.04);
}

TEST(Approach, AnOpenWaySweepsNoCarAndEndsWithAHose) {
    Streets lane = pinchedTwice();
    lane.design.stalls.erase(lane.design.stalls.begin(), lane.design.stalls.begin() + 2);
    const Approach approach = approachIn(lane);
    EXPECT_EQ(approach.hindrance, Hindrance::None);
    EXPECT_LT(approach.hose_m, 1.5);
    const Shape swept = sweptPath(approach.drive, vehicleOf(VehicleKind::Engine));
    EXPECT_NEAR(area(swept), 60 * 2.55, 12);
    for (const Stall& stall : lane.design.stalls) {
        EXPECT_FALSE(intersects(swept, stall.car.shape));
    }
}

TEST(Approach, ItTellsRubbleFromAStreetThatNeverServed) {
    Streets lane = deadEnd(7);
    lane.ruins = {.buildings = {{}}, .impassable = lane.turned(box(22, -8, 30, 1))};
    EXPECT_EQ(approachIn(lane).hindrance, Hindrance::Rubble);
    lane.ruins = {};
    lane.addWall(box(40, -1, 41, 1));
    const Approach approach = approachIn(lane);
    EXPECT_EQ(approach.hindrance, Hindrance::Streets);
    EXPECT_NEAR(approach.hose_m, 22, 2);
}

} // namespace
} // namespace clearway::testing
