#include "tests/unit/prepare/osm_elements.h"

#include <gtest/gtest.h>

namespace clearway::testing {
namespace {

OsmCity townWith(const OsmTags& tags, std::vector<OsmElement> others = {}) {
    others.insert(others.begin(), osmPlot(box(0, 0, 20, 10), tags));
    return osmTown(std::move(others));
}

TEST(OsmLevels, ABuildingWithAnyLevelAboveGroundStands) {
    for (const char* levels : {"-1;0;1", "0;-1", "-2-3", "0"}) {
        EXPECT_EQ(townWith({{"building", "yes"}, {"level", levels}}).buildings.size(), 1U) << levels;
    }
}

TEST(OsmLevels, OneWhollyBelowIsLeftOutAndNamed) {
    for (const char* levels : {"-1", "-2;-1", "-3--1"}) {
        const OsmCity town = townWith({{"building", "yes"}, {"level", levels}});
        EXPECT_TRUE(town.buildings.empty()) << levels;
        EXPECT_EQ(town.underground, std::vector<std::string>{"w0"});
    }
}

TEST(OsmLevels, ANegativeLayerSinksNeitherAHomeNorWhatABridgeSpans) {
    const OsmTags sunk{{"building", "yes"}, {"layer", "-1"}};
    const OsmElement bridge = osmWay({{10, -30}, {10, 30}}, {{"highway", "primary"}, {"bridge", "yes"}});
    EXPECT_EQ(townWith(sunk).underground.size(), 1U);
    EXPECT_EQ(townWith(sunk, {bridge}).buildings.size(), 1U);
    EXPECT_EQ(townWith({{"building", "house"}, {"layer", "-1"}}).buildings.size(), 1U);
}

} // namespace
} // namespace clearway::testing
