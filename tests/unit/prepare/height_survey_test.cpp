#include "core/prepare/heights/height_survey.h"

#include "core/base/random.h"
#include "core/prepare/heights/height_choice.h"
#include "tests/unit/support/shapes.h"

#include <gtest/gtest.h>

namespace clearway {
namespace {

using testing::box;

/// A house of 20 by 12 m with its roof 10 m above the ground at its middle, surveyed at two points a square metre.
struct Plot {
    bool isClassed = true;
    double slope = 0;
    /// The share of points under a tree over the east half that strike its crown.
    double crownShare = 0;
    double noiseShare = 0;
    double eastmost = kInfinity;
    bool hasUnmappedNeighbours = false;
    std::uint64_t seed = 1;

    [[nodiscard]] MeasuredHeight measure() const {
        const std::vector<Shape> footprints{box(-10, -6, 10, 6), {}};
        HeightSurvey survey(footprints);
        Random random({.seed = seed}, "plot");
        for (int i = 0; i < 2 * 70 * 70; ++i) {
            const Vec2 at{random.uniform(-35, 35), random.uniform(-35, 35)};
            const bool isRoof = contains(footprints[0], at) || (hasUnmappedNeighbours && at.y > -6);
            double z_m = 1300 + (isRoof ? 10 : slope * at.x) + random.normal(0, 0.03);
            Surface surface = isRoof ? Surface::Building : Surface::Ground;
            if (distance(at, {10, 0}) < 10 && random.chance(crownShare)) {
                z_m = random.uniform(1313, 1322);
                surface = Surface::Foliage;
            } else if (random.chance(noiseShare)) {
                z_m += random.uniform(-60, 200);
                surface = Surface::Unknown;
            }
            if (at.x < eastmost) {
                survey.add(at, z_m, isClassed ? surface : Surface::Unknown);
            }
        }
        const std::vector<MeasuredHeight> heights = survey.measure();
        EXPECT_FALSE(heights.at(1).height_m);
        return heights.at(0);
    }

    [[nodiscard]] double height_m() const { return measure().height_m.value_or(0); }
};

TEST(HeightSurvey, AClassedCloudGivesTheRoofAboveTheGround) {
    const MeasuredHeight measured = Plot{}.measure();
    EXPECT_NEAR(measured.height_m.value_or(0), 10, 0.15);
    EXPECT_GT(measured.cover, 0.99);
    EXPECT_FALSE(measured.isGroundEstimated);
}

TEST(HeightSurvey, GroundIsEstimatedOnASlopeAndFlagged) {
    for (const double slope : {0.0, 0.1, -0.3}) {
        const MeasuredHeight measured = Plot{.isClassed = false, .slope = slope}.measure();
        EXPECT_NEAR(measured.height_m.value_or(0), 10, 0.4) << slope;
        EXPECT_TRUE(measured.isGroundEstimated);
    }
}

TEST(HeightSurvey, UnmappedRoofsAreNotTakenForGround) {
    EXPECT_NEAR((Plot{.isClassed = false, .hasUnmappedNeighbours = true}.height_m()), 10, 0.3);
}

TEST(HeightSurvey, TreesAndNoiseDoNotRaiseARoof) {
    for (std::uint64_t seed = 1; seed <= 5; ++seed) {
        for (const bool isClassed : {true, false}) {
            EXPECT_NEAR((Plot{.isClassed = isClassed, .crownShare = 0.8, .noiseShare = 0.02, .seed = seed}.height_m()),
                        10, 0.3);
        }
    }
}

TEST(HeightSurvey, PartialCoverIsMeasured) {
    const MeasuredHeight half = Plot{.eastmost = 0}.measure();
    EXPECT_NEAR(half.cover, 0.5, 0.06);
    EXPECT_EQ(chooseHeight({.lidar = half}).source, HeightSource::Lidar);
    EXPECT_EQ(chooseHeight({.lidar = Plot{.eastmost = -8}.measure()}).source, HeightSource::Assumed);
}

TEST(HeightSurvey, APitchedRoofGivesItsNinetiethPercentile) {
    const std::vector<Shape> footprints{box(0, -10, 30, 10)};
    HeightSurvey survey(footprints);
    Random random({}, "gable");
    for (int i = 0; i < 8000; ++i) {
        const Vec2 at{random.uniform(-5, 35), random.uniform(-15, 15)};
        survey.add(at, contains(footprints[0], at) ? 15 - 0.8 * std::abs(at.y) : 0, Surface::Unknown);
    }
    EXPECT_NEAR(survey.measure().at(0).height_m.value_or(0), 14.2, 0.4);
}

TEST(HeightChoice, EachSourceGivesWayToTheNext) {
    HeightEvidence evidence{.lidar = {20, 1}, .raster = {19, 1}, .typed_m = 18, .storeys = 5};
    EXPECT_EQ(chooseHeight(evidence).height_m, 20);
    evidence.lidar.height_m = 1.9;
    EXPECT_EQ(chooseHeight(evidence).height_m, 19);
    evidence.raster = {};
    EXPECT_EQ(chooseHeight(evidence).height_m, 18);
    evidence.typed_m.reset();
    EXPECT_EQ(chooseHeight(evidence).height_m, 15);
    evidence.storeys.reset();
    EXPECT_EQ(nameOf(chooseHeight(evidence).source), "assumed");
}

TEST(HeightChoice, FeetTakenForMetresContradictTheStoreys) {
    const std::vector<HeightEvidence> inFeet{{.lidar = {39.4, 1}, .storeys = 4}};
    const std::vector<HeightEvidence> inMetres{{.lidar = {16, 1}, .storeys = 4}};
    EXPECT_NEAR(suspectScale(inFeet).value_or(0), 3.28, 0.01);
    EXPECT_FALSE(suspectScale(inMetres));
}

} // namespace
} // namespace clearway
