#include "core/prepare/heights/fill_values.h"
#include "core/prepare/heights/height_choice.h"

#include <gtest/gtest.h>

namespace clearway {
namespace {

std::optional<double> fillAmong(std::initializer_list<double> levels) {
    FillValues fills;
    for (const double level : levels) {
        fills.add(level);
    }
    return fills.found(3);
}

HeightEvidence surveyed(double height_m, double cover = 1) {
    return {.raster = {height_m, cover}};
}

TEST(FillValues, AZeroFarFromAllLevelsIsAGap) {
    EXPECT_EQ(fillAmong({100, 0, 112}), 0);
    EXPECT_EQ(fillAmong({100, -99, 112}), -99);
    EXPECT_EQ(fillAmong({100, 999, 112}), 999);
}

TEST(FillValues, AShoreAndAHighRoofAreLevels) {
    EXPECT_FALSE(fillAmong({0, 0.4, 12}));
    EXPECT_FALSE(fillAmong({-1, -0.5, 12}));
    EXPECT_FALSE(fillAmong({980, 999}));
    EXPECT_FALSE(fillAmong({0, 0}));
}

TEST(FillValues, WhatNoLandHasIsAlwaysAGap) {
    for (const double level : {-9999.0, -32768.0, 65535.0, -3.4e38, static_cast<double>(NAN)}) {
        EXPECT_TRUE(FillValues::isAlwaysFill(level)) << level;
    }
    EXPECT_FALSE(FillValues::isAlwaysFill(-430));
    EXPECT_FALSE(FillValues::isAlwaysFill(0));
}

TEST(BarePlots, APlotThatWasSeenWholeAndFlatIsBare) {
    std::vector buildings{surveyed(12), surveyed(0.1), surveyed(0.1, 0.3), HeightEvidence()};
    for (HeightEvidence& building : buildings) {
        building.isRecordedAsFlat = true;
    }
    EXPECT_EQ(findBarePlots(buildings), (std::vector{false, true, false, false}));
}

TEST(BarePlots, ARecordedHeightKeepsABuildingThatIsNewerThanTheSurvey) {
    std::vector buildings{surveyed(12), surveyed(0.1)};
    buildings.back().storeys = 2;
    buildings.back().isRecordedAsFlat = true;
    EXPECT_EQ(findBarePlots(buildings), (std::vector{false, false}));
}

TEST(BarePlots, ASurveyRemovesOnlyWhatARecordCallsFlat) {
    std::vector buildings{surveyed(0), surveyed(0.1)};
    buildings.back().isRecordedAsFlat = true;
    EXPECT_EQ(findBarePlots(buildings), (std::vector{false, true}));
}

} // namespace
} // namespace clearway
