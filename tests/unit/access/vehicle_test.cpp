#include "core/access/swept_path.h"
#include "core/base/random.h"
#include "tests/unit/access/streets.h"

#include <gtest/gtest.h>

#include <numbers>

namespace clearway::testing {
namespace {

constexpr std::array kBearings{0.0, 0.03, 0.41, 2.2};

TEST(VehicleAccess, TheNeededWidthDecidesToTheCentimetreAtAnyBearing) {
    for (const double bearing : kBearings) {
        for (const double gap_m : {3.49, 3.51}) {
            Streets lane = deadEnd(7, bearing);
            lane.park(box(25, gap_m - 3.5, 29.4, 3.5));
            EXPECT_EQ(Tried(lane).share_pct(), gap_m > 3.5 ? 100 : 0) << gap_m << " m at " << bearing;
            EXPECT_EQ(Tried(deadEnd(gap_m, bearing)).share_pct(), gap_m > 3.5 ? 100 : 0) << "between kerbs";
        }
    }
}

TEST(VehicleAccess, AStreetThatIsDrawnAsAnAreaGivesTheSame) {
    for (const double bearing : kBearings) {
        Streets lane = deadEnd(3.6, bearing);
        lane.scene.streets.clear();
        EXPECT_EQ(Tried(lane).share_pct(), 100) << bearing;
    }
}

TEST(VehicleAccess, ItFollowsAGapThatCrossesTheStreetAtASlant) {
    Streets lane = deadEnd(8);
    lane.addWall({{{{10, -4}, {50, -4}, {50, 0.2}, {10, -3.9}}}});
    lane.addWall({{{{10, -0.2}, {50, 3.9}, {50, 4}, {10, 4}}}});
    EXPECT_EQ(Tried(lane).share_pct(), 100);
}

Streets corner(double width_m, double bearing) {
    Streets town(bearing);
    town.scene.area = town.turned(box(-40, -10, 15, 50));
    town.addStreet({{-40, 0}, {0, 0}, {0, 40}}, width_m);
    town.addHouse(box(-3, 42, 3, 48));
    town.settings.hose_m = 10;
    return town;
}

TEST(VehicleAccess, ItsBodyMayOverhangAKerbButNotAWall) {
    for (const double bearing : kBearings) {
        Streets town = corner(4.8, bearing);
        EXPECT_EQ(Tried(town).share_pct(), 100) << bearing;
        town.addWall(difference(box(-30, -5, 5, 35), unionOf({box(-40, -2.4, 2.4, 2.4), box(-2.4, 0, 2.4, 40)})));
        EXPECT_EQ(Tried(town).share_pct(), 0) << bearing;
    }
}

TEST(VehicleAccess, CarsThatAreParkedUpToAJunctionStopATurn) {
    const auto reached_pct = [](double fromCorner_m) {
        Streets town = corner(5.8, 0.41);
        town.addWall(difference(box(-30, -5, 5, 35), unionOf({box(-40, -2.9, 2.9, 2.9), box(-2.9, 0, 2.9, 40)})));
        town.park(box(-7.3 - fromCorner_m, 1.1, -2.9 - fromCorner_m, 2.9));
        town.park(box(-2.9, 2.9 + fromCorner_m, -1.1, 7.3 + fromCorner_m));
        return Tried(town).share_pct();
    };
    EXPECT_EQ(reached_pct(0), 0);
    EXPECT_EQ(reached_pct(12), 100);
}

/// On a front-axle circle R, the rear axle runs at the root of R² - L².
TEST(SweptPath, AtFullLockItHasTheKnownOfftracking) {
    const Vehicle engine = vehicleOf(VehicleKind::Engine);
    const Moves moves = movesOf(engine);
    std::vector<Pose> poses{{}};
    for (std::uint32_t heading = 0; heading < kHeadings; ++heading) {
        const auto left = std::ranges::find(moves.forward[heading], (heading + 1) % kHeadings, &Move::heading);
        poses.push_back({poses.back().centre + left->end.metres(), direction(angleOf(left->heading))});
    }
    EXPECT_NEAR(length(poses.back().centre), 0, 1e-9) << "the circle closes";
    const Shape ring = sweptPath(poses, engine);
    ASSERT_EQ(ring.size(), 1U);
    ASSERT_EQ(ring[0].holes.size(), 1U);
    const auto radiusOf = [](const Ring& circle) { return std::sqrt(std::abs(signedArea(circle)) / std::numbers::pi); };
    const double outerRearWheel_m = std::sqrt(8.4 * 8.4 - 4 * 4);
    EXPECT_NEAR(radiusOf(ring[0].holes[0]), outerRearWheel_m - 2.55, 0.2);
    EXPECT_NEAR(radiusOf(ring[0].outer), std::hypot(outerRearWheel_m, 6), 0.2);
}

TEST(SweptPath, OfExactPosesIsTrueToCentimetres) {
    const Vehicle engine = vehicleOf(VehicleKind::Engine);
    const double rear_m = std::sqrt(12.0 * 12 - 4 * 4);
    std::vector<Pose> poses;
    for (int step = 0; step <= 100; ++step) {
        const Vec2 out = direction(2 * std::numbers::pi * step / 100);
        poses.push_back({out * rear_m + leftOf(out) * 2, leftOf(out)});
    }
    const Shape ring = sweptPath(poses, engine);
    EXPECT_NEAR(length(nearestOnOutline(ring, {})), rear_m - 2.55 / 2, 0.06);
    EXPECT_NEAR(bounds(ring).high.x, std::hypot(rear_m + 2.55 / 2, 6), 0.03);
}

TEST(VehicleAccess, ABendBetweenWallsNeedsTheWidthThatItSweeps) {
    // At an outer wall of 12 m, the rear axle's outer end runs at the root of 12² - 6², and the body sweeps 4.16 m.
    const auto reached_pct = [](double width_m) {
        Streets town;
        Polyline line{{-25, width_m / 2 - 12}};
        for (int step = 0; step <= 24; ++step) {
            line.push_back(direction(std::numbers::pi * (step / 24.0 - 0.5)) * (12 - width_m / 2));
        }
        line.push_back({-25, 12 - width_m / 2});
        town.scene.area = town.turned(box(-32, -15, 15, 15));
        town.addStreet(line, width_m);
        town.addWall(difference(box(-15, -14, 14, 14), buffered(line, width_m / 2, Corners::Sharp)));
        town.addHouse(box(-31, 6, -27, 13));
        town.scene.entries = {town.turned(line.front())};
        town.settings.hose_m = 6;
        return Tried(town).share_pct();
    };
    EXPECT_EQ(reached_pct(3.6), 0);
    EXPECT_EQ(reached_pct(4.7), 100);
}

TEST(VehicleAccess, AHoseIsMeasuredRoundWallsAtAnyBearing) {
    for (const double bearing : kBearings) {
        // From the kerb at (40, 1.8) past the wall's end, and then to the house's corner at (20, 12).
        const double walk_m = 4.7 + std::hypot(20, 5.5);
        for (const double spare_m : {-1.5, 1.0}) {
            Streets town(bearing);
            town.scene.area = town.turned(box(0, -5, 60, 25));
            town.addStreet({{0, 0}, {60, 0}}, 3.6);
            town.addWall(box(-1, 6, 40, 6.5));
            town.addHouse(box(10, 12, 20, 20));
            town.settings.hose_m = walk_m + spare_m;
            EXPECT_EQ(Tried(town).share_pct(), spare_m > 0 ? 100 : 0) << bearing;
        }
    }
}

TEST(VehicleAccess, RubbleStopsItAndAFallenHouseCountsByItsHeap) {
    Streets lane = deadEnd(7);
    lane.addHouse(box(25, 6, 35, 7.5));
    lane.ruins = {.buildings = {{}, {Damage::Collapse}},
                  .debris = {{BuildingId(1), lane.turned(box(24, -1, 26, 1))[0].outer}},
                  .impassable = lane.turned(box(22, -8, 38, 8))};
    lane.settings.hose_m = 2;
    const Tried tried(lane);
    const ReachTally tally = tried.trial.tally(Traffic::Vehicle, {}, {});
    EXPECT_EQ(tally.buildings[0].vehicle, 0);
    EXPECT_EQ(tally.buildings[1].vehicle, 1);
    EXPECT_EQ(tally.streets[0].vehicle * 3, tally.streets[0].vehicleTrials) << "it gets along a third of the street";
}

TEST(VehicleAccess, WhereNoStreetLeavesTheAreaItEntersAtTheStreetsEnds) {
    Streets lane = deadEnd(7);
    lane.scene.area = lane.turned(box(-50, -50, 120, 50));
    const Entries entries = Tried(lane).city.entries;
    EXPECT_TRUE(entries.areGuessed);
    ASSERT_FALSE(entries.points.empty());
    EXPECT_TRUE(std::ranges::all_of(entries.points, [](const Entry& it) { return it.place.x < 1 || it.place.x > 59; }));
}

TEST(VehicleAccess, AStreetAlongTheAreasEdgeIsEnteredOnlyAtItsEndAndKeepsItsWidth) {
    for (const double edge_m : {-3.5, 0.0}) {
        Streets lane = deadEnd(7, 0.41);
        lane.scene.area = lane.turned(box(0, edge_m, 70, 20));
        EXPECT_EQ(Tried(lane).share_pct(), 100) << edge_m;
        lane.park(box(25, -0.3, 29.4, 3.5));
        EXPECT_EQ(Tried(lane).share_pct(), 0) << edge_m;
    }
}

TEST(VehicleAccess, AStreetThatStopsJustShortOfTheEdgeIsNoEntryButIsNoted) {
    Streets lane = deadEnd(7);
    lane.addStreet({{30, 0}, {30, 28}}, 6);
    lane.scene.area = lane.turned(box(0, -8, 70, 30));
    const Entries entries = Tried(lane).city.entries;
    EXPECT_TRUE(std::ranges::all_of(entries.points, [](const Entry& it) { return it.place.x < 1; }));
    ASSERT_EQ(entries.nearMisses.size(), 1U);
    EXPECT_LT(distance(entries.nearMisses[0], {30, 28}), 0.5);
}

/// The rule of driveFrom, a state at a time.
StateSet drivenSlowly(const VehicleReach& reach) {
    const PoseLattice& lattice = *reach.ground.city.lattice;
    StateSet driven{std::vector<std::uint32_t>(lattice.nodes())};
    std::vector<State> found = reach.starts();
    std::ranges::for_each(found, [&driven](State start) { driven.add(start); });
    const auto moveOn = [&](std::size_t index, bool isBackward) {
        lattice.forEachMove(found[index], isBackward, [&](const Move&, State next, Spot midway) {
            if (!driven.has(next) && reach.poses.admits(next, midway, PoseLattice::spotOf(next))) {
                driven.add(next);
                found.push_back(next);
            }
        });
    };
    std::size_t forward = 0;
    std::size_t backward = 0;
    for (int reversal = 0; reversal <= kMostReversals; ++reversal) {
        for (int move = 0; reversal > 0 && move < kMovesInAReversal; ++move) {
            for (const std::size_t end = found.size(); backward < end;) {
                moveOn(backward++, true);
            }
        }
        while (forward < found.size()) {
            moveOn(forward++, false);
        }
    }
    return driven;
}

TEST(VehicleAccess, MovingManyStatesAtOnceFindsTheSameOnes) {
    Streets town = corner(6, 0.41);
    town.addStreet({{-20, 0}, {-8, 25}, {0, 28}}, 4.5);
    town.park(box(-12, 1, -7.6, 2.8));
    const Tried tried(town);
    const VehicleReach reach(tried.ground, tried.trial.closures(), tried.all, {});
    EXPECT_GT(std::ranges::count_if(reach.driven.headings, std::identity()), 1000);
    EXPECT_TRUE(reach.driven.headings == drivenSlowly(reach).headings);
}

TEST(VehicleAccess, AddingACarNeverWidensAccess) {
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
        Random random({seed}, "cars");
        Streets town = corner(7, random.uniform(0, 6));
        town.scene.sites = {{"", town.turned(box(-39, -9, -36, -6))}};
        town.addWall(difference(box(-30, -10, 15, 41), unionOf({box(-40, -3.5, 3.5, 3.5), box(-3.5, 0, 3.5, 42)})));
        for (int car = 0; car < 14; ++car) {
            const Vec2 place{random.uniform(-30, 0), random.uniform(-3.5, 3.5)};
            town.park(placed(box(-2.2, -0.9, 2.2, 0.9), random.uniform(0, 3), car % 2 == 1 ? place : -leftOf(place)));
        }
        const Tried tried(town);
        Presence cars(town.design.stalls.size());
        std::vector<std::uint32_t> headings(tried.city.lattice->nodes(), ~0U);
        std::vector<bool> rolled(tried.ground.ground.links.size(), true);
        std::vector<bool> hosed = rolled;
        std::ptrdiff_t widened = 0;
        for (auto&& isThere : cars) {
            isThere = true;
            const VehicleReach vehicle(tried.ground, tried.trial.closures(), cars, {});
            const WheelchairReach wheelchair(tried.ground, tried.trial.closures(), cars, {});
            for (std::uint32_t node = 0; node < headings.size(); ++node) {
                widened += (vehicle.driven.headings[node] & ~headings[node]) != 0 ? 1 : 0;
                headings[node] = vehicle.driven.headings[node];
            }
            for (Cell cell = 0; cell < rolled.size(); ++cell) {
                widened +=
                    (wheelchair.cells[cell] && !rolled[cell]) || (vehicle.hose.reaches(cell) && !hosed[cell]) ? 1 : 0;
                hosed[cell] = vehicle.hose.reaches(cell);
            }
            rolled = wheelchair.cells;
        }
        EXPECT_EQ(widened, 0) << "seed " << seed;
        EXPECT_EQ(tried.share_pct(), 0) << "so many cars shut the street";
    }
}

} // namespace
} // namespace clearway::testing
