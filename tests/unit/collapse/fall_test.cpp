#include "core/collapse/fall.h"
#include "tests/unit/collapse/scenes.h"

#include <gtest/gtest.h>

namespace clearway::testing {
namespace {

/// A slab of one tonne, too small to break, that sets off eastward.
Piece slab(double x, double bottom_m, double speed_ms) {
    return {.outline = box(x, 0, x + 1, 1).front().outer,
            .volume_m3 = 1,
            .bottom_m = bottom_m,
            .top_m = bottom_m + 2,
            .velocity = {speed_ms, 0}};
}

/// The pieces belong to a building far away.
Fall drop(Wreck wreck, std::vector<Building> standing = {}) {
    standing.insert(standing.begin(), {.footprint = box(-99, -99, -98, -98), .height_m = 5});
    return letFall({std::move(wreck)}, Skyline(standing), {}, {});
}

double eastmost(const Fall& result) {
    double x = -kInfinity;
    for (const Piece& piece : result.wrecks.front()) {
        x = std::max(x, bounds(piece.outline).high.x);
    }
    return x;
}

TEST(Fall, APieceFliesAsFarAsGravityLetsIt) {
    EXPECT_NEAR(eastmost(drop({slab(0, 19.62, 5)})), 1 + 5 * 2, 0.35);
}

TEST(Fall, PiecesCollideOnlyWhereTheirHeightsOverlap) {
    EXPECT_NEAR(eastmost(drop({slab(0, 20, 5), slab(4, 20, -5)})), 3.9, 0.8);
    EXPECT_NEAR(eastmost(drop({slab(0, 20, 5), slab(4, 15, -5)})), 11, 0.5);
}

TEST(Fall, ATallWallStopsAPieceAndTakesItsMomentum) {
    const Fall result = drop({slab(0, 20, 5)}, {{.footprint = box(3, -9, 6, 9), .height_m = 30}});
    EXPECT_LE(eastmost(result), 3);
    ASSERT_EQ(result.strikes.size(), 1U);
    EXPECT_EQ(result.strikes[0].struck, BuildingId(1));
    EXPECT_NEAR(result.strikes[0].impulse_kns, 5.5, 0.3);
    EXPECT_NEAR(result.strikes[0].place.x, 3, 0.3);
}

TEST(Fall, AFastPieceDoesNotGetThroughAThinWall) {
    EXPECT_LE(eastmost(drop({slab(0, 20, 30)}, {{.footprint = box(4, -9, 4.05, 9), .height_m = 30}})), 4);
}

TEST(Fall, APiecePassesOverALowerRoofOrLandsOnIt) {
    const Fall over = drop({slab(0, 20, 5)}, {{.footprint = box(3, -9, 6, 9), .height_m = 4}});
    EXPECT_GT(eastmost(over), 10);
    EXPECT_TRUE(over.strikes.empty());

    const Fall onto = drop({slab(0, 20, 5)}, {{.footprint = box(3, -9, 30, 9), .height_m = 4}});
    EXPECT_EQ(onto.wrecks[0][0].bottom_m, 4);
    ASSERT_EQ(onto.strikes.size(), 1U);
    EXPECT_NEAR(onto.strikes[0].impulse_kns, std::sqrt(2 * kGravity_ms2 * 16), 0.7);
}

TEST(Fall, OnlyAHardLandingBreaksAPiece) {
    const auto dropFrom = [](double height) {
        return drop(
            {{.outline = box(0, 0, 3, 3).front().outer, .volume_m3 = 9, .bottom_m = height, .top_m = height + 1}});
    };
    EXPECT_EQ(dropFrom(1).wrecks[0].size(), 1U);
    const Fall hard = dropFrom(12);
    ASSERT_EQ(hard.wrecks[0].size(), 4U);
    double volume = 0;
    for (const Piece& shard : hard.wrecks[0]) {
        volume += shard.volume_m3;
    }
    EXPECT_NEAR(volume, 9, 1e-9);
}

} // namespace
} // namespace clearway::testing
