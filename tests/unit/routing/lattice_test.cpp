#include "core/base/random.h"
#include "core/geometry/overlay.h"
#include "core/routing/lattice_search.h"
#include "core/routing/navigation_field.h"
#include "tests/unit/support/shapes.h"

#include <gtest/gtest.h>

#include <numbers>

namespace clearway {
namespace {

using namespace testing;
using Node = Lattice::Node;

class Lattices : public ::testing::Test {
protected:
    [[nodiscard]] Lattice latticeOf(const Shape& ground, double cell_m = 0.5) const {
        return {bounds(ground), cell_m, 0.43, edges(ground), cost};
    }

    static Node at(const Lattice& lattice, Vec2 point) { return lattice.nodesAround(point).at(0); }

    static Polyline route(const Lattice& lattice, Vec2 from, Vec2 to) {
        const auto estimate = [&, goal = at(lattice, to)](Node node) { return lattice.leastCost(node, goal); };
        return LatticeSearch().find(lattice, at(lattice, from), estimate).points;
    }

    static Shape clutter(std::uint64_t seed) {
        Random random({seed}, "clutter");
        Shape ground = box(0, 0, 20, 20);
        for (int wall = 0; wall < 12; ++wall) {
            ground = difference(ground, placed(box(-2, -0.05, 2, 0.05), random.uniform(0, 3.2),
                                               {random.uniform(4, 16), random.uniform(4, 16)}));
        }
        return ground;
    }

    GroundCost cost;
};

TEST_F(Lattices, ARouteInTheOpenHasStraightAndDiagonalLinks) {
    EXPECT_NEAR(length(route(latticeOf(box(0, 0, 20, 20)), {1, 1}, {11, 5})), 6 + 4 * std::numbers::sqrt2, 1e-9);
}

TEST_F(Lattices, AGapIsOpenOrShutByHowTheCellsLie) {
    const auto through = [&](double middle) {
        const Shape ground = unionOf({box(0, 0, 4, 6), box(4, middle - 0.3, 6, middle + 0.3), box(6, 0, 10, 6)});
        return route(latticeOf(ground), {1, 3}, {9, 3});
    };
    EXPECT_NEAR(length(through(3)), 8, 1e-9);
    EXPECT_TRUE(through(3.25).empty());
}

TEST_F(Lattices, SlowGroundCostsMore) {
    cost = GroundCost(std::array{SlowGround{box(4.2, -1, 8.2, 3), 0.5}}, {}, 0);
    const Lattice lattice = latticeOf(box(0, 0, 12, 2));
    const auto costs = costsTo(std::array{at(lattice, {11, 1})}, lattice, {});
    EXPECT_NEAR(lattice.metresOf(costs[at(lattice, {1, 1})]), 10 + 4, 1e-9);
}

TEST_F(Lattices, AStarIsAsShortAsDijkstraAndClearsThinWallsAtAnyCellSize) {
    for (std::uint64_t seed = 1; seed <= 10; ++seed) {
        const Shape ground = clutter(seed);
        const ShapeIndex index(ground);
        const Lattice lattice = latticeOf(ground, 0.2 * static_cast<double>(seed));
        const Polyline found = route(lattice, {2, 2}, {18, 18});
        const auto costs = costsTo(std::array{at(lattice, {18, 18})}, lattice, {});
        EXPECT_NEAR(length(found), lattice.metresOf(costs[at(lattice, {2, 2})]), 0.01) << seed;
        for (std::size_t point = 1; point < found.size(); ++point) {
            for (int tenth = 0; tenth < 10; ++tenth) {
                EXPECT_TRUE(index.holdsDisc(Segment{found[point - 1], found[point]}.at(tenth / 10.0), 0.214)) << seed;
            }
        }
    }
}

TEST(Guidance, SpeedsAWayAlongItAndSlowsOneAgainstIt) {
    EXPECT_NEAR(guidedSpeed({1, 0}, {0.8, 0}), 1.8, 1e-9);
    EXPECT_NEAR(guidedSpeed({-1, 0}, {0.8, 0}), 0.2, 1e-9);
    EXPECT_NEAR(guidedSpeed({0, 1}, {0.8, 0}), 0.6, 1e-9);
    const GuidanceLine line{{{0, 0}, {0, 10}}, 4, 0.8};
    EXPECT_NEAR(guidanceAt({1, 5}, line).y, 0.8 * 0.75, 1e-9);
    EXPECT_EQ(length(guidanceAt({2.5, 5}, line)), 0);
}

TEST_F(Lattices, AFieldInTheOpenPointsStraightAtItsGoal) {
    const Lattice lattice = latticeOf(box(0, 0, 40, 20));
    const NavigationField field(lattice, std::array{at(lattice, {1, 1})}, {}, {});
    EXPECT_NEAR(field.costAt(at(lattice, {37, 16})), 39, 0.4);
    EXPECT_GT(dot(field.guide({37, 16}, 0.2)->way, Vec2{-36, -15} / 39), std::cos(0.04));
}

TEST_F(Lattices, AFieldHasNoMinimumButItsGoalWhateverTheGuidance) {
    for (std::uint64_t seed = 1; seed <= 10; ++seed) {
        Random random({seed}, "guidance");
        const auto anywhere = [&] { return Vec2{random.uniform(0, 20), random.uniform(0, 20)}; };
        std::vector<GuidanceLine> lines(6);
        std::ranges::generate(lines, [&] { return GuidanceLine{{anywhere(), anywhere()}, 6, 0.95}; });
        const Lattice lattice = latticeOf(clutter(seed));
        const Node goal = at(lattice, {18, 18});
        const NavigationField field(lattice, std::array{goal}, lines, {});
        const auto costs = costsTo(std::array{goal}, lattice, {});
        for (Node start = 0; start < lattice.size(); ++start) {
            ASSERT_EQ(std::isinf(field.costAt(start)), costs[start] == Lattice::kUnreached);
            std::size_t steps = 0;
            for (Node node = start; costs[start] != Lattice::kUnreached && node != goal; node = field.next(node)) {
                ASSERT_LT(++steps, lattice.size()) << seed;
            }
        }
    }
}

} // namespace
} // namespace clearway
