#include "core/base/errors.h"
#include "core/base/parallel.h"
#include "core/base/ranges.h"
#include "tests/unit/collapse/scenes.h"

#include <gtest/gtest.h>

#include <array>

namespace clearway::testing {
namespace {

Building fallen(Shape footprint, double height_m) {
    return {.footprint = std::move(footprint), .height_m = height_m, .damage = Damage::Collapse};
}

Building standing(Shape footprint, double height_m) {
    return {.footprint = std::move(footprint), .height_m = height_m, .damage = Damage::None};
}

struct Spread {
    double mean = 0;
    double deviation = 0;
};

Spread reachOfSquares(double height, double side, int count, double bearing = 0) {
    const Shape square = placed(box(0, 0, side, side), bearing);
    double sum = 0;
    double squares = 0;
    for (int seed = 0; seed < count; ++seed) {
        const double found = reach(fall({fallen(square, height)}, static_cast<std::uint64_t>(seed)), square);
        sum += found;
        squares += found * found;
    }
    return {sum / count, std::sqrt(squares / count - sum * sum / count / count)};
}

/// What every result must keep to, whatever fell.
void expectSound(const std::vector<Building>& town, const Ruins& ruins) {
    double bands_m2 = 0;
    const Shape blocked = buffered(ruins.impassable, 0.01);
    for (const RubbleBand& band : ruins.rubble) {
        ASSERT_TRUE(isValid(placed(band.shape, 0, {425000, 4512000})));
        EXPECT_EQ(band.passable, band.depth_m < 0.5);
        EXPECT_TRUE(band.passable || difference(band.shape, blocked).empty());
        bands_m2 += area(band.shape);
    }
    const Shape rubble = allRubble(ruins);
    EXPECT_NEAR(area(rubble), bands_m2, 0.05);
    EXPECT_TRUE(isValid(ruins.impassable));
    for (const Fragment& fragment : ruins.debris) {
        ASSERT_TRUE(fragment.volume_m3 > 0 && fragment.top_m > 0 && isValid({{.outer = fragment.outline}}));
    }
    for (std::size_t i = 0; i < town.size(); ++i) {
        if (ruins.buildings[i].damage == Damage::Collapse) {
            EXPECT_TRUE(difference(town[i].footprint, blocked).empty());
        } else {
            EXPECT_EQ(area(intersection(rubble, town[i].footprint)), 0);
        }
    }
}

TEST(Collapse, HousesReachAsFarAsInTheSurvey) {
    for (const double height : {5.0, 9.0}) {
        const Spread found = reachOfSquares(height, 10, 150);
        EXPECT_NEAR(found.mean / (0.31 * height + 1.1), 1, 0.15) << height;
        EXPECT_NEAR(found.deviation, 1.11, 0.4) << height;
    }
}

TEST(Collapse, ReachDoesNotDependOnBearing) {
    EXPECT_NEAR(reachOfSquares(9, 10, 20, 0.6).mean, reachOfSquares(9, 10, 20).mean, 0.15);
}

TEST(Collapse, TallerBuildingsReachAShareOfTheirHeight) {
    EXPECT_NEAR(reachOfSquares(24, 20, 4).mean / 24, 0.4, 0.2);
}

TEST(Collapse, FragmentsAndBandsBothHoldTheRubble) {
    const std::vector town{fallen(difference(box(0, 0, 30, 24), box(8, 8, 22, 16)), 12)};
    const Ruins ruins = fall(town);
    const double volume = 0.4 * 12 * area(town[0].footprint);
    EXPECT_NEAR(debrisVolume(ruins), volume, 1e-6);
    EXPECT_NEAR(rubbleVolume(ruins), volume, 0.02 * volume);
    expectSound(town, ruins);
}

TEST(Collapse, AToppledHouseLiesFurtherToOneSideThanAPancakedOne) {
    std::array<double, 3> offsets{};
    std::array<double, 3> counts{};
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        const Ruins ruins = fall({fallen(box(-4, -4, 4, 4), 9)}, seed);
        const auto mode = static_cast<std::size_t>(ruins.buildings[0].mode);
        offsets[mode] += length(centroid(ruins.impassable));
        counts[mode] += 1;
    }
    EXPECT_EQ(counts[0], 0);
    EXPECT_GT(offsets[2] / counts[2], 2 * offsets[1] / counts[1]);
}

TEST(Collapse, NothingGetsIntoOrBehindATallerNeighbour) {
    const std::vector town{fallen(box(0, 0, 14, 14), 15), standing(box(14.5, -30, 25, 50), 40)};
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
        const Ruins ruins = fall(town, seed);
        for (const Fragment& fragment : ruins.debris) {
            ASSERT_LE(bounds(fragment.outline).high.x, 14.5);
        }
        EXPECT_NEAR(bounds(allRubble(ruins)).high.x, 14.5, 0.005);
        EXPECT_GT(bounds(ruins.impassable).high.x, 14.5);
    }
}

TEST(Collapse, AFacadeFallsWallByWallAndNeverFromAPartyWall) {
    const std::vector<Building> town{{.footprint = box(0, 0, 20, 20), .height_m = 15, .damage = Damage::Facade},
                                     standing(box(20, 0, 40, 20), 15)};
    int westFalls = 0;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        const Ruins ruins = fall(town, seed);
        EXPECT_GT(debrisVolume(ruins), 0);
        EXPECT_LE(debrisVolume(ruins), 0.22 * 60 * 12);
        EXPECT_TRUE(std::ranges::all_of(ruins.debris, [](const Fragment& piece) { return piece.top_m < 3; }));
        westFalls += intersects(allRubble(ruins), box(-9, 7, -0.1, 13)) ? 1 : 0;
    }
    EXPECT_GT(westFalls, 5);
    EXPECT_LT(westFalls, 20);
}

TEST(Collapse, TheBlockingDepthMovesTheBarrierAndNotTheDebris) {
    const std::vector town{fallen(box(0, 0, 12, 12), 9)};
    const Ruins usual = fall(town);
    const Ruins bold = fall(town, 1, {.blockingDepth_m = 1.3});
    EXPECT_LT(area(bold.impassable), 0.9 * area(usual.impassable));
    EXPECT_NEAR(area(allRubble(bold)), area(allRubble(usual)), 0.1);
    for (const RubbleBand& band : bold.rubble) {
        EXPECT_EQ(band.passable, band.depth_m < 1.3);
    }
}

/// A tall building with a house of unstated damage in its shadow.
std::vector<Building> houseByATower() {
    return {fallen(box(0, 0, 14, 14), 27), {.footprint = box(14, 3, 20, 11), .height_m = 4, .structure = "URML.PC"}};
}

TEST(Pounding, BringsDownAHouseAndSaysWhatStruckIt) {
    const std::vector town = houseByATower();
    const Ruins ruins = fall(town);
    EXPECT_EQ(ruins.buildings[1].damage, Damage::Collapse);
    EXPECT_EQ(ruins.buildings[1].source, DamageSource::Pounding);
    ASSERT_EQ(ruins.strikes.size(), 1U);
    EXPECT_EQ(ruins.strikes[0].from, BuildingId(0));
    EXPECT_EQ(ruins.strikes[0].struck, BuildingId(1));
    EXPECT_EQ(ruins.strikes[0].caused, Damage::Collapse);
    EXPECT_NEAR(debrisVolume(ruins), 0.4 * (14 * 14 * 27 + 6 * 8 * 4), 1);
    expectSound(town, ruins);
}

TEST(Pounding, LeavesStatedDamageAloneUnlessAsked) {
    std::vector town = houseByATower();
    EXPECT_EQ(fall(town, 1, {.pounding = Pounding::Off}).buildings[1].damage, Damage::None);
    town[1].damage = Damage::None;
    const Ruins ruins = fall(town);
    EXPECT_EQ(ruins.buildings[1].damage, Damage::None);
    ASSERT_EQ(ruins.strikes.size(), 1U);
    EXPECT_EQ(ruins.strikes[0].caused, Damage::None);
    EXPECT_EQ(fall(town, 1, {.pounding = Pounding::All}).buildings[1].damage, Damage::Collapse);
}

TEST(Pounding, AddsNothingToAHazusDrawByDefault) {
    std::vector town = houseByATower();
    town[0] = {.footprint = town[0].footprint, .height_m = 27, .structure = "URMM.PC", .pga_g = 3};
    std::uint64_t seed = 0;
    while (fall(town, seed).buildings[0].damage != Damage::Collapse) {
        ++seed;
    }
    EXPECT_EQ(fall(town, seed).buildings[1].damage, Damage::None);
    EXPECT_NE(fall(town, seed, {.pounding = Pounding::All}).buildings[1].damage, Damage::None);
}

std::vector<Building> oddTown(std::uint64_t seed) {
    Random random({.seed = seed}, "test");
    std::vector<Building> town;
    Shape taken;
    for (int i = 0; i < 4; ++i) {
        const Vec2 place{random.uniform(0, 20), random.uniform(0, 20)};
        Shape footprint = difference(repaired(placed(oddFootprint(random, random.uniform(1, 16)), 0, place)), taken);
        taken = unionOf({taken, footprint});
        town.push_back({.footprint = std::move(footprint),
                        .height_m = random.chance(0.1) ? 0 : random.uniform(1, 16),
                        .damage = static_cast<Damage>(random.index(3))});
    }
    return town;
}

TEST(Collapse, OddFootprintsAgainstOneAnotherGiveSoundRuins) {
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        SCOPED_TRACE(seed);
        const std::vector town = oddTown(seed);
        expectSound(town, fall(town, seed, {.pounding = Pounding::All}));
    }
}

TEST(Collapse, CopesWithAWholeBlockAndATower) {
    for (const Building& giant : {fallen(box(0, 0, 200, 200), 9), fallen(box(0, 0, 25, 25), 300)}) {
        const Ruins ruins = fall({giant});
        EXPECT_EQ(ruins.buildings[0].mode, FallMode::Pancake);
        EXPECT_NEAR(rubbleVolume(ruins) / (area(giant.footprint) * giant.height_m), 0.4, 0.01);
    }
}

TEST(Collapse, IsTheSameOnAnyNumberOfThreads) {
    std::vector<Building> town;
    town.reserve(30);
    for (int i = 0; i < 30; ++i) {
        town.push_back({.footprint = box(i * 11, 0, i * 11 + 10, 10), .height_m = 8, .pga_g = 0.8});
    }
    Ruins one;
    withThreads(1, [&] { one = fall(town); });
    const Ruins many = fall(town);
    EXPECT_TRUE(std::ranges::equal(one.debris, many.debris, {}, &Fragment::outline, &Fragment::outline));
    EXPECT_TRUE(std::ranges::equal(one.rubble, many.rubble, {}, &RubbleBand::depth_m, &RubbleBand::depth_m));
    EXPECT_NE(debrisVolume(fall(town, 2)), debrisVolume(one));
}

TEST(Collapse, RefusesWhatItCannotUseAndStopsWhenCancelled) {
    const std::vector town{fallen(box(0, 0, 10, 10), 9)};
    EXPECT_THROW(fall({fallen(box(0, 0, 10, 10), 9999)}), InputError);
    EXPECT_THROW(fall(town, 1, {.beta = 0}), InputError);
    EXPECT_THROW(collapse(town, {}, {}, Progress({.isCancelled = [] { return true; }})), Cancelled);
    EXPECT_TRUE(fall({}).rubble.empty());
}

TEST(Collapse, ABuildingThatIsLeftOutAsTooFarCouldNotHaveReachedTheGround) {
    for (const double height_m : {3.0, 12.0, 29.0, 80.0}) {
        const std::vector town{fallen(box(0, 0, 12, 12), height_m)};
        for (std::uint64_t seed = 0; seed < 6; ++seed) {
            const Box rubble = bounds(united(transformed(collapse(town, {}, {seed}, {}).rubble, &RubbleBand::shape)));
            const Box touched{{rubble.high.x, 0}, {1000, 12}};
            EXPECT_FALSE(collapse(town, {}, {seed}, {}, touched).debris.empty()) << height_m;
        }
        const Ruins far = collapse(town, {}, {}, {}, Box{{400, 0}, {1000, 12}});
        EXPECT_EQ(far.buildings.front().damage, Damage::Collapse);
        EXPECT_TRUE(far.debris.empty() && far.rubble.empty());
    }
}

} // namespace
} // namespace clearway::testing
