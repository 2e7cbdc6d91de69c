#include "core/analysis/analysis.h"

#include "core/base/errors.h"
#include "core/base/parallel.h"
#include "tests/unit/analysis/made_crowds.h"
#include "tests/unit/support/shapes.h"

#include <gtest/gtest.h>

namespace clearway {
namespace {

using testing::box;
using testing::clearSample;
using testing::lattice;
using testing::queueingSample;

class Analyse : public ::testing::Test {
protected:
    void walkFreely(const Box& ground, std::uint32_t person = 0) {
        for (const Vec2 position : lattice(ground, 0.5)) {
            add(clearSample(position, person));
        }
    }

    void queue(const Box& ground, int samplesAtEachPoint) {
        for (const Vec2 position : lattice(ground, 0.5)) {
            for (int count = 0; count < samplesAtEachPoint; ++count) {
                add(queueingSample(position));
            }
        }
    }

    void add(const Sample& sample) {
        record.journeys.resize(std::max<std::size_t>(record.journeys.size(), sample.person.index() + 1));
        record.samples.add(sample);
    }

    [[nodiscard]] Analysis at(std::vector<double> alphas_m, const Progress& progress = {}) const {
        return analyse(record, surroundings, 900, {.alphas_m = std::move(alphas_m)}, progress);
    }

    CrowdRecord record;
    Surroundings surroundings{.walkable = box(-200, -200, 200, 200)};
};

Shape shapeOf(const std::vector<Hull>& hulls) {
    Shape shape;
    for (const Hull& hull : hulls) {
        shape.push_back(hull.polygon);
    }
    return shape;
}

TEST_F(Analyse, NobodyGivesEmptyLayersAndWholeTables) {
    const Analysis analysis = at({3.75, 7.5});
    EXPECT_TRUE(analysis.hulls.empty());
    EXPECT_TRUE(analysis.clearZones.empty());
    ASSERT_EQ(analysis.hullStats.size(), 2U);
    EXPECT_FALSE(analysis.hullStats[1].meanArea_m2);
    ASSERT_EQ(analysis.pathStats.size(), 4U);
    EXPECT_FALSE(analysis.pathStats[3].speed_ms);
}

TEST_F(Analyse, AHullDoesNotCoverTheCarsBetweenTwoStreams) {
    walkFreely({{0, 0}, {20, 2}});
    walkFreely({{0, 5}, {20, 7}});
    surroundings.walkable = difference(surroundings.walkable, box(2, 2.5, 12, 4.5));
    const Analysis analysis = at({20});
    ASSERT_EQ(analysis.hulls.size(), 1U);
    EXPECT_DOUBLE_EQ(analysis.hulls[0].area_m2, 20 * 7 - 10 * 2);
    EXPECT_EQ(analysis.hulls[0].clear_pct, 100);
}

TEST_F(Analyse, AClosedYardThatPeopleWalkedRoundIsNoHull) {
    walkFreely({{0, 0}, {20, 1}});
    walkFreely({{0, 9}, {20, 10}});
    surroundings.walkable = difference(surroundings.walkable, difference(box(2, 2, 18, 8), box(4, 4, 16, 6)));
    const Analysis analysis = at({20});
    ASSERT_EQ(analysis.hulls.size(), 1U);
    EXPECT_FALSE(contains(shapeOf(analysis.hulls), {10, 5}));
}

TEST_F(Analyse, AQueueThatWasOnceCrossedFreelyIsInTheHullButInNoClearZone) {
    walkFreely({{0, 0}, {40, 6}});
    queue({{18, 0}, {24, 6}}, 20);
    for (const double alpha_m : {1.0, 3.75, 50.0}) {
        const Analysis analysis = at({alpha_m});
        ASSERT_EQ(analysis.hulls.size(), 1U);
        EXPECT_DOUBLE_EQ(analysis.hulls[0].area_m2, 240);
        EXPECT_NEAR(analysis.hulls[0].clear_pct.value_or(0), 100.0 * 81 / (81 + 20 * 13), 1e-9);

        const Shape zones = shapeOf(analysis.clearZones);
        EXPECT_EQ(zones.size(), 2U);
        EXPECT_FALSE(intersects(zones, box(18, 0, 24, 6)));
        EXPECT_NEAR(area(intersection(zones, testing::unionOf({box(0, 0, 16, 6), box(26, 0, 40, 6)}))), 180, 1e-9);
    }
}

TEST_F(Analyse, ABusyStreamDoesNotHideANarrowQueue) {
    for (int walker = 0; walker < 100; ++walker) {
        walkFreely({{0, 0}, {8, 4}});
    }
    queue({{4, 2}, {4.5, 2.5}}, 60);
    const Shape zones = shapeOf(at({3.75}).clearZones);
    EXPECT_FALSE(contains(zones, {4.25, 2.25}));
    EXPECT_DOUBLE_EQ(area(zones), 31);
}

TEST_F(Analyse, AStrayThreatMakesNoHoleInAClearZone) {
    walkFreely({{0, 0}, {10, 10}});
    queue({{5, 5}, {5, 5}}, 2);
    EXPECT_DOUBLE_EQ(area(shapeOf(at({3.75}).clearZones)), 100);
}

TEST_F(Analyse, TableOneOfTwoRectangles) {
    walkFreely({{0, 0}, {2, 2}});
    walkFreely({{30, 0}, {40, 4}});
    const Analysis analysis = at({1, 500});
    const HullStats& stats = analysis.hullStats[0];
    EXPECT_EQ(stats.count, 2);
    EXPECT_EQ(stats.totalArea_m2, 44);
    EXPECT_EQ(stats.meanArea_m2, 22);
    EXPECT_EQ(stats.maxArea_m2, 40);
    EXPECT_EQ(stats.totalPerimeter_m, 36);
    EXPECT_EQ(stats.meanPerimeter_m, 18);
    EXPECT_EQ(stats.maxPerimeter_m, 28);
    EXPECT_EQ(stats.meanPerimeterToArea, (28.0 / 40 + 8.0 / 4) / 2);
    EXPECT_EQ(stats.totalPerimeterToArea, 36.0 / 44);
    EXPECT_EQ(analysis.hullStats[1].count, 1);
    EXPECT_EQ(analysis.summary["hull_m2"], 44);
}

TEST_F(Analyse, TableTwoSortsThreatsByPlaceAndPathsWhole) {
    const auto threatened = [&](Vec2 position, std::uint32_t person, std::int16_t angle_deg, float closing_ms) {
        Sample sample = queueingSample(position, person);
        sample.threatAngle_deg = angle_deg;
        sample.closingSpeed_ms = closing_ms;
        add(sample);
    };
    walkFreely({{0, 0}, {2, 2}}, 0);
    threatened({1, 1}, 1, 10, 1);
    threatened({50, 0}, 1, 30, 2);
    threatened({60, 0}, 2, -60, 0.5);
    threatened({61, 0}, 2, 0, 0.5);
    record.journeys = {{.path_m = 30}, {.path_m = 10}, {.path_m = 6}, {.outcome = Outcome::Trapped}};

    const Analysis analysis = at({1});
    const PathStats& inside = analysis.pathStats[0];
    EXPECT_EQ(inside.samples, 26);
    EXPECT_EQ(inside.speed_ms, (25 * 1.5 + 0.25) / 26);
    EXPECT_EQ(inside.paths, 2);
    EXPECT_EQ(inside.meanPath_m, 20);
    EXPECT_EQ(inside.threatsPerPath, 0.5);
    EXPECT_EQ(inside.threatsPerArea, 0.25);

    const PathStats& outside = analysis.pathStats[1];
    EXPECT_EQ(outside.zone, Zone::Outside);
    EXPECT_EQ(outside.threats, 3);
    EXPECT_EQ(outside.threatAngle_deg, -10);
    EXPECT_EQ(outside.threatOffAxis_deg, 30);
    EXPECT_EQ(outside.closingSpeed_ms, 1);
    EXPECT_EQ(outside.paths, 1);
    EXPECT_EQ(outside.threatsPerMeanLength, 0.5);
    EXPECT_FALSE(outside.threatsPerArea);
    EXPECT_EQ(outside.walked_m, 0.375);
    EXPECT_EQ(outside.threatsPerMetre, 8);
}

TEST_F(Analyse, TimesAWalkAcrossARoadAndAlongAWall) {
    walkFreely({{0.25, 0}, {99.75, 0}});
    record.journeys = {{.outcome = Outcome::Arrived, .end_s = 100}};
    EXPECT_FALSE(at({1}).summary["road_s"]);

    surroundings.carriageway = box(20, -9, 50, 9);
    surroundings.standing = {{box(65, 3, 85, 11), 10}, {box(0, 3, 10, 11), 5.9}};
    const Analysis analysis = at({1});
    EXPECT_EQ(analysis.exposures[0].road_s, 30);
    EXPECT_EQ(analysis.summary["road_s"], 30);
    EXPECT_EQ(analysis.summary["facade_s"], 4 + 20 + 4);
}

TEST_F(Analyse, APieceWhoseOnlySampleIsASharedCornerIsKept) {
    walkFreely({{-2, -2}, {2, 2}});
    for (const double side : {-1.0, 1.0}) {
        add(clearSample(Vec2{3.6, 2.9} * side));
        add(clearSample(Vec2{2.9, 3.6} * side));
    }
    surroundings.walkable = box(-2.8, -2.8, 2.8, 2.8);
    const std::vector<Hull> hulls = at({1}).hulls;
    ASSERT_EQ(hulls.size(), 3U);
    EXPECT_NEAR(hulls[0].area_m2, 16, 1e-6);
    EXPECT_NEAR(hulls[2].area_m2, 0.8 * 0.8 * (1 - 0.9 / 1.6), 1e-5);
}

TEST_F(Analyse, ThreadsChangeNothing) {
    Random random({}, "crowd");
    for (const Vec2 position : testing::scattered({{0, 0}, {60, 60}}, 30'000, random)) {
        add(random.chance(0.85) ? clearSample(position) : queueingSample(position));
    }
    Analysis alone;
    withThreads(1, [&] { alone = at({1, 3}); });
    const Analysis together = at({1, 3});
    ASSERT_FALSE(alone.clearZones.empty());
    ASSERT_EQ(alone.clearZones.size(), together.clearZones.size());
    for (std::size_t index = 0; index < alone.clearZones.size(); ++index) {
        EXPECT_EQ(alone.clearZones[index].polygon.outer, together.clearZones[index].polygon.outer);
        EXPECT_GE(alone.clearZones[index].clear_pct, 80);
    }
    EXPECT_EQ(alone.pathStats[0].speed_ms, together.pathStats[0].speed_ms);
}

TEST_F(Analyse, StopsOnACancelAndRefusesABadAlpha) {
    walkFreely({{0, 0}, {2, 2}});
    EXPECT_THROW(std::ignore = at({1}, Progress({.isCancelled = [] { return true; }})), Cancelled);
    EXPECT_THROW(std::ignore = at({}), InputError);
    EXPECT_THROW(std::ignore = at({1, 0}), InputError);
}

} // namespace
} // namespace clearway
