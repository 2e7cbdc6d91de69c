#include "core/analysis/path_metrics.h"

#include "core/base/errors.h"
#include "core/base/random.h"

#include <gtest/gtest.h>

#include <numbers>

namespace clearway {
namespace {

using Parts = std::vector<Polyline>;

constexpr double kDegree = std::numbers::pi / 180;

/// Steps of one metre, with these turns between them.
Polyline turningBy(const std::vector<double>& turns_deg) {
    Polyline line{{0, 0}, {1, 0}};
    double heading = 0;
    for (const double turn : turns_deg) {
        heading += turn * kDegree;
        line.push_back(line.back() + direction(heading));
    }
    return line;
}

Polyline kochCurve(int levels) {
    std::vector<double> turns;
    for (int level = 0; level < levels; ++level) {
        const std::vector<double> side = turns;
        for (const double corner : {60, -120, 60}) {
            turns.push_back(corner);
            turns.insert(turns.end(), side.begin(), side.end());
        }
    }
    return turningBy(turns);
}

Polyline randomWalk(std::uint64_t seed, std::size_t steps, double widestTurn_deg) {
    Random random({.seed = seed}, "walk", 0);
    std::vector<double> turns(steps - 1);
    std::ranges::generate(turns, [&] { return random.uniform(-widestTurn_deg, widestTurn_deg); });
    return turningBy(turns);
}

FractalDimension dimensionOf(const Parts& parts, Scales scales) {
    return fractalityOf(parts, scales).whole.value_or(FractalDimension{});
}

TestedEstimate sameSideOf(const Parts& parts) {
    return turningOf(parts).sameSide.value_or(TestedEstimate{{-1, -1}});
}

TEST(FractalDimension, OfAStraightLineIsOneOnlyWithTheLastPartStep) {
    const FractalDimension found = dimensionOf({{{0, 0}, {90, 120}, {150, 200}}}, {1, 100});
    EXPECT_NEAR(found.mean.value, 1, 1e-9);
    EXPECT_NEAR(found.mean.standardError, 0, 1e-9);
    EXPECT_GT(found.plain.value, 1.01);
    EXPECT_NEAR(found.scales.most_m, 100, 1e-9);
}

TEST(FractalDimension, OfKochsCurveIsLogFourOverLogThree) {
    EXPECT_NEAR(dimensionOf({kochCurve(6)}, {3, 81}).mean.value, std::log(4) / std::log(3), 0.03);
}

TEST(FractalDimension, OfARandomWalkNearsTwo) {
    EXPECT_NEAR(dimensionOf({randomWalk(1, 40'000, 180)}, {5, 20}).mean.value, 2, 0.15);
}

TEST(FractalDimension, ByScaleFindsTheSizeOfAZigzag) {
    Polyline zigzag;
    for (int corner = 0; corner < 400; ++corner) {
        zigzag.push_back({3.0 * corner, 6.0 * (corner % 2)});
    }
    const std::vector<FractalDimension> byScale = fractalityOf(Parts{zigzag}, {0.05, 200}).byScale;
    ASSERT_EQ(byScale.size(), 23U);
    EXPECT_NEAR(byScale.front().mean.value, 1, 0.02);
    EXPECT_NEAR(byScale.back().mean.value, 1, 0.02);
    const auto peak = std::ranges::max(byScale, {}, [](const FractalDimension& each) { return each.mean.value; });
    EXPECT_GT(peak.mean.value, 1.4);
    EXPECT_LT(peak.scales.least_m, 6.7);
    EXPECT_GT(peak.scales.most_m, 6);
}

TEST(FractalDimension, IsTheSameTurnedReversedOrWithMoreVertices) {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        const Polyline walk = randomWalk(seed, 300, 50);
        Polyline other{rotated(walk.back(), direction(1))};
        for (std::size_t i = walk.size() - 1; i-- > 0;) {
            const Segment step{other.back(), rotated(walk[i], direction(1))};
            other.insert(other.end(), {step.at(0.3), step.to});
        }
        EXPECT_NEAR(dimensionOf({walk}, {0.7, 9}).mean.value, dimensionOf({other}, {0.7, 9}).mean.value, 1e-6);
        EXPECT_GT(dimensionOf({walk}, {0.7, 9}).mean.value, 1);
    }
}

TEST(FractalDimension, StopsAtHalfTheReach) {
    EXPECT_NEAR(dimensionOf({{{0, 0}, {17, 0}}}, {1, 64}).scales.most_m, 8, 1e-9);
    EXPECT_FALSE(fractalityOf(Parts{{{0, 0}, {3.9, 0}}}, {1, 64}).whole);
}

TEST(FractalDimension, MeasuresNothingAcrossAGap) {
    EXPECT_NEAR(dimensionOf({{{0, 0}, {50, 0}}, {{0, 7}, {33, 7}}}, {1, 20}).mean.value, 1, 1e-9);
}

TEST(FractalDimension, CanBeCancelled) {
    const Progress cancelled({.isCancelled = [] { return true; }});
    EXPECT_THROW(fractalityOf(Parts{kochCurve(3)}, {1, 5}, cancelled), Cancelled);
}

TEST(Turning, OfAnArcAndAZigzag) {
    const Parts arc{turningBy({10, 10, 10, 10, 10})};
    EXPECT_NEAR(turningOf(arc).meanCosine.value_or(0), std::cos(10 * kDegree), 1e-12);
    EXPECT_FALSE(turningOf(arc).cosineCorrelation);
    EXPECT_EQ(sameSideOf(arc).estimate.value, 1);
    EXPECT_EQ(sameSideOf(arc).pValue, 0.125);
    EXPECT_EQ(sameSideOf({turningBy({90, -90, 90, -90})}).estimate.value, 0);
}

TEST(Turning, OfUniformAnglesHasNoPattern) {
    const Turning found = turningOf(Parts{randomWalk(2, 20'000, 180)});
    EXPECT_NEAR(found.meanCosine.value_or(1), 0, 0.02);
    EXPECT_NEAR(found.cosineDeviation.value_or(0), std::sqrt(0.5), 0.01);
    EXPECT_NEAR(found.meanCosineError.value_or(0), 0.005, 0.0001);
    EXPECT_NEAR(found.sameSide.value_or(TestedEstimate{}).estimate.value, 0.5, 0.015);
    EXPECT_NEAR(found.cosineCorrelation.value_or(TestedEstimate{{1, 0}}).estimate.value, 0, 0.03);
}

// The paper's Table 6, zoo path 5: 16 steps, and 4 of 14 pairs of turns to one side.
TEST(Turning, HasThePapersErrorsAndChances) {
    const Parts path{turningBy({9, 20, 31, 8, 50, -7, 30, -12, 44, -9, 15, -70, 22, -5, 18})};
    EXPECT_NEAR(sameSideOf(path).estimate.value, 0.286, 0.0005);
    EXPECT_NEAR(sameSideOf(path).estimate.standardError, 0.121, 0.0005);
    EXPECT_NEAR(sameSideOf(path).pValue, 0.099, 0.001);
    EXPECT_NEAR(turningOf(path).cosineCorrelation.value_or(TestedEstimate{}).estimate.standardError, 0.277, 0.0005);
}

TEST(Turning, SharpAndGentleByTurnsCorrelateNegatively) {
    const Turning found = turningOf(Parts{turningBy({5, 80, 5, 80, 5, 80, 5})});
    EXPECT_NEAR(found.cosineCorrelation.value_or(TestedEstimate{}).estimate.value, -1, 1e-9);
}

TEST(Turning, PassesOverVerticesWithNoSide) {
    EXPECT_EQ(sameSideOf({turningBy({30, 0, 0, 30, 180, 30})}).estimate.value, 1);
    EXPECT_FALSE(turningOf(Parts{turningBy({0, 0, 0})}).sameSide);
    EXPECT_FALSE(turningOf(Parts{turningBy({})}).meanCosine);
}

TEST(JoinedParts, AreThoseThatMeet) {
    const Parts parts{{{0, 0}, {1, 0}}, {{1, 0}, {1, 1}}, {{5, 5}, {6, 5}}};
    EXPECT_EQ(joinedParts(parts), (Parts{{{0, 0}, {1, 0}, {1, 1}}, {{5, 5}, {6, 5}}}));
}

} // namespace
} // namespace clearway
