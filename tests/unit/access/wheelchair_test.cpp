#include "core/base/random.h"
#include "core/routing/router.h"
#include "tests/unit/access/streets.h"

#include <gtest/gtest.h>

namespace clearway::testing {
namespace {

/// A house on one side of a yard, and a site on the other.
Streets yard(double bearing) {
    Streets town(bearing);
    town.scene.area = town.turned(box(0, 0, 20, 30));
    town.scene.sites = {{"", town.turned(box(8, 1, 12, 3))}};
    town.addHouse(box(0, 25, 20, 30), {{10, 24.5}});
    return town;
}

double wayOut_pct(const Streets& town) {
    return Tried(town).share_pct(Traffic::Wheelchair);
}

TEST(WheelchairAccess, AGapBetweenCarsDecidesToTheCentimetreAtAnyBearing) {
    for (const double bearing : {0.0, 0.3, 0.785, 2.0}) {
        for (const double gap_m : {0.82, 0.84}) {
            Streets town = yard(bearing);
            town.park(box(0.5, 10, 9, 11.8));
            town.park(box(9 + gap_m, 10, 19.5, 11.8));
            EXPECT_EQ(wayOut_pct(town), gap_m > 0.83 ? 100 : 0) << gap_m << " m at " << bearing;
        }
    }
}

TEST(WheelchairAccess, StepsAndLowRubbleStopItButItIsLiftedFromItsDoor) {
    Streets town = yard(0.3);
    town.facts.rough = {town.turned(box(0, 10, 20, 11))};
    EXPECT_EQ(wayOut_pct(town), 0);
    for (const double depth_m : {1.5, 3.0}) {
        town = yard(0.3);
        town.ruins = {.buildings = {{Damage::Facade}},
                      .rubble = {{town.turned(box(0, 25 - depth_m, 20, 25)), 0.2, true, true}}};
        EXPECT_EQ(wayOut_pct(town), depth_m < 2.5 ? 100 : 0);
    }
}

TEST(WheelchairAccess, FallenHousesAndThoseOutsideTheAreaDoNotCount) {
    Streets town = yard(0);
    town.addHouse(box(0, 5, 3, 8), {{3.5, 6}});
    town.addHouse(box(40, 5, 50, 8));
    town.ruins = {.buildings = {{}, {Damage::Collapse}, {}}, .impassable = town.turned(box(0, 4, 5, 9))};
    EXPECT_EQ(wayOut_pct(town), 100);
}

TEST(WheelchairAccess, ItAgreesWithTheRouterAmongCarsThatStandAnyhow) {
    int shutIn = 0;
    for (std::uint64_t seed = 1; seed <= 30; ++seed) {
        Random random({seed}, "cars");
        Streets town = yard(random.uniform(0, 6));
        std::vector<Shape> solids{town.scene.buildings[0].footprint};
        for (int car = 0; car < 22; ++car) {
            town.park(placed(box(-2.2, -0.9, 2.2, 0.9), random.uniform(0, 3),
                             {random.uniform(0, 20), random.uniform(7, 20)}));
            solids.push_back(town.design.stalls.back().car.shape);
        }
        const GroundCost cost;
        Router router(difference(town.scene.area, united(solids)), town.scene.sites, cost);
        const bool getsOut =
            router.canReach(town.facts.doors[0][0], {.traveller = travellerOf({.radius_m = kWheelchairRadius_m})});
        EXPECT_EQ(wayOut_pct(town), getsOut ? 100 : 0) << "seed " << seed;
        shutIn += getsOut ? 0 : 1;
    }
    EXPECT_GT(shutIn, 3);
    EXPECT_LT(shutIn, 27);
}

} // namespace
} // namespace clearway::testing
