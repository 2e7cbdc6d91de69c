#include "core/collapse/fracture.h"
#include "tests/unit/collapse/scenes.h"

#include <gtest/gtest.h>

namespace clearway::testing {
namespace {

Shape asParts(const std::vector<Ring>& pieces) {
    Shape parts;
    for (const Ring& piece : pieces) {
        parts.push_back({.outer = piece});
    }
    return parts;
}

bool isConvex(const Ring& ring) {
    return std::abs(area(convexHull(ring)) - signedArea(ring)) < 1e-6;
}

TEST(Fracture, TilesAFootprintWithAYardAndANotch) {
    const Shape footprint = difference(box(0, 0, 40, 30), unionOf({box(10, 10, 25, 20), box(30, -1, 41, 8)}));
    Random random({}, "test");
    const Shape pieces = asParts(Fracture(footprint.front(), 3).storey(random));
    EXPECT_GT(pieces.size(), 60U);
    EXPECT_NEAR(area(pieces), area(footprint), 0.01 * area(footprint));
    EXPECT_NEAR(area(intersection(united(pieces), footprint)), area(pieces), 1e-3);
}

TEST(Fracture, PiecesOfAnyFootprintAreConvexApartAndOnIt) {
    for (std::uint64_t seed = 0; seed < 450; ++seed) {
        Random random({.seed = seed}, "test");
        for (const Polygon& part : oddFootprint(random, random.uniform(3, 30))) {
            const std::vector<Ring> pieces = Fracture(part, 3).storey(random);
            ASSERT_TRUE(std::ranges::all_of(pieces, isConvex)) << seed;
            const Shape covered = united(asParts(pieces));
            EXPECT_NEAR(area(covered), area(asParts(pieces)), 1e-3) << seed;
            EXPECT_LT(area(difference(covered, buffered({part}, 0.9, Corners::Sharp))), 0.01) << seed;
            EXPECT_GT(area(covered), 0.7 * area(part) - 0.5) << seed;
        }
    }
}

TEST(Fracture, ABlockCostsItsWallsRatherThanItsArea) {
    Random random({}, "test");
    const auto count = [&](double side) { return Fracture(box(0, 0, side, side).front(), 4).storey(random).size(); };
    EXPECT_LT(count(200), 7 * count(50));
}

TEST(Fracture, TurnsWithTheFootprint) {
    const auto piecesAt = [](double bearing) {
        Random random({}, "test");
        return Fracture(placed(box(0, 0, 20, 12), bearing).front(), 3).storey(random);
    };
    const auto upright = piecesAt(0);
    const auto turned = piecesAt(0.7);
    ASSERT_EQ(upright.size(), turned.size());
    for (std::size_t i = 0; i < upright.size(); ++i) {
        EXPECT_LT(distance(rotated(centroid(upright[i]), direction(0.7)), centroid(turned[i])), 1e-4);
    }
}

} // namespace
} // namespace clearway::testing
