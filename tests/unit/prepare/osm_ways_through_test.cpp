#include "tests/unit/prepare/osm_elements.h"

#include <gtest/gtest.h>

namespace clearway::testing {
namespace {

OsmTags footbridge() {
    return {{"highway", "footway"}, {"bridge", "yes"}, {"layer", "1"}};
}

/// Whether a line along y = 0 stops people at x = 50, where a way crosses it between two paths, or a node lies on it.
bool stops(OsmTags line, OsmTags way = {}, OsmTags node = {}) {
    const OsmTags path{{"highway", "footway"}};
    return isSolid(osmTown({osmWay({{0, 0}, {50, 0}, {100, 0}}, std::move(line)), osmNode({50, 0}, std::move(node)),
                            osmWay({{50, -40}, {50, 0}, {50, 40}}, std::move(way)),
                            osmWay({{50, -40}, {50, -60}}, path), osmWay({{50, 40}, {50, 60}}, path)}),
                   {50, 0});
}

TEST(OsmWaysThrough, CliffsBanksRailwaysAndMotorwaysStopPeople) {
    for (const OsmTags& line : {OsmTags{{"natural", "cliff"}},
                                {{"man_made", "embankment"}},
                                {{"barrier", "retaining_wall"}},
                                {{"barrier", "yes"}},
                                {{"railway", "rail"}},
                                {{"railway", "light_rail"}},
                                {{"highway", "motorway"}}}) {
        EXPECT_TRUE(stops(line));
        EXPECT_FALSE(stops(line, footbridge()));
        EXPECT_TRUE(stops(line, with(footbridge(), {{"foot", "no"}})));
        EXPECT_FALSE(stops(with(line, {{"bridge", "yes"}, {"layer", "1"}})));
        EXPECT_FALSE(stops(with(line, {{"tunnel", "yes"}, {"layer", "-1"}})));
    }
}

TEST(OsmWaysThrough, TramsAndLevelCrossingsDoNot) {
    EXPECT_FALSE(stops({{"railway", "tram"}}));
    EXPECT_FALSE(stops({{"railway", "abandoned"}}));
    EXPECT_FALSE(stops({{"railway", "rail"}}, {{"highway", "residential"}}));
    EXPECT_FALSE(stops({{"railway", "rail"}}, {}, {{"railway", "crossing"}}));
    const OsmCity avenue = osmTown({osmWay({{0, 0}, {100, 0}}, {{"railway", "light_rail"}}),
                                    osmWay({{0, 8}, {100, 8}}, {{"highway", "primary"}})});
    EXPECT_TRUE(avenue.obstacles.empty());
}

TEST(OsmWaysThrough, OnlyAnOpenGateOrAPublicWayOnTheGroundOpensAFence) {
    const OsmTags fence{{"barrier", "fence"}};
    const OsmTags path{{"highway", "footway"}};
    const OsmTags gate{{"barrier", "gate"}};
    for (const auto& tag : {std::pair{"access", "no"},
                            {"access", "private"},
                            {"foot", "no"},
                            {"locked", "yes"},
                            {"level", "-1"},
                            {"level", "2"}}) {
        EXPECT_TRUE(stops(fence, {}, with(gate, {tag}))) << tag.first << '=' << tag.second;
        EXPECT_TRUE(stops(fence, with(path, {tag}))) << tag.first << '=' << tag.second;
    }
    EXPECT_TRUE(stops(fence, path, with(gate, {{"access", "private"}})));
    EXPECT_FALSE(stops(fence, {}, with(gate, {{"access", "no"}, {"foot", "yes"}})));
    EXPECT_FALSE(stops(fence, {}, {{"barrier", "bollard"}, {"access", "no"}}));
}

TEST(OsmWaysThrough, AGateDrawnAsALineStopsPeopleOnlyIfItIsShut) {
    EXPECT_FALSE(stops({{"barrier", "gate"}}));
    EXPECT_TRUE(stops({{"barrier", "gate"}, {"locked", "yes"}}, {{"highway", "footway"}}));
}

TEST(OsmWaysThrough, AWallOnAnotherFloorClosesNothing) {
    const OsmTags wall{{"barrier", "wall"}, {"height", "3"}};
    for (const auto& tag : {std::pair{"level", "-1"}, {"level", "1;2"}, {"layer", "1"}, {"indoor", "yes"}}) {
        EXPECT_FALSE(stops(with(wall, {tag}))) << tag.first << '=' << tag.second;
    }
    EXPECT_TRUE(stops(with(wall, {{"layer", "-1"}}))) << "that only says that something passes over it";
    EXPECT_TRUE(stops(with(wall, {{"level", "-1;0"}})));
}

TEST(OsmWaysThrough, ABridgeRightOverAParkIsNoWayIn) {
    const auto sitesUnder = [](const OsmTags& way) {
        return osmTown({osmPlot(box(30, -20, 70, 20), {{"leisure", "park"}, {"barrier", "fence"}}),
                        osmWay({{50, -40}, {50, 40}}, way),
                        osmWay({{50, -40}, {0, -40}, {0, 40}, {50, 40}}, {{"highway", "footway"}})})
            .openSpaces.size();
    };
    EXPECT_EQ(sitesUnder(footbridge()), 0U);
    EXPECT_EQ(sitesUnder({{"highway", "footway"}}), 1U);
}

TEST(OsmWaysThrough, ALockedGateClosesItsLaneWithoutAFence) {
    const OsmCity town = osmTown({osmHouse(0, 0, 47, 40), osmHouse(53, 0, 100, 40),
                                  osmWay({{50, 0}, {50, 20}, {50, 40}}, {{"highway", "footway"}}),
                                  osmNode({50, 20}, {{"barrier", "gate"}, {"locked", "yes"}})});
    EXPECT_TRUE(difference(box(47, 19.95, 53, 20.05), town.obstacles.at(0).shape).empty());
}

TEST(OsmWaysThrough, APassageIsCutOnlyIfItIsOpenAndAtStreetLevel) {
    const OsmTags passage{{"highway", "footway"}, {"tunnel", "building_passage"}};
    const auto isCut = [](const OsmTags& way, const OsmTags& approach) {
        return !isSolid(
            osmTown({osmHouse(0, 0, 20, 10), osmWay({{10, 0}, {10, 10}}, way), osmWay({{10, -9}, {10, 0}}, approach)}),
            {10, 5});
    };
    const OsmTags path{{"highway", "footway"}};
    EXPECT_TRUE(isCut(with(passage, {{"access", "private"}}), path)) << "those who live behind it leave by it";
    EXPECT_FALSE(isCut(with(passage, {{"access", "no"}}), path));
    EXPECT_TRUE(isCut(with(passage, {{"level", "1"}}), path));
    EXPECT_FALSE(isCut(with(passage, {{"level", "1"}}), {{"highway", "steps"}}));
}

TEST(OsmWaysThrough, SitesThatAreClosedOrForOtherHazardsAreLeftOut) {
    const OsmTags point{{"emergency", "assembly_point"}};
    const auto isOffered = [](const OsmTags& tags) {
        return !osmTown({osmPlot(box(0, 0, 40, 40), tags)}).openSpaces.empty();
    };
    EXPECT_TRUE(isOffered(point));
    EXPECT_TRUE(isOffered(with(point, {{"assembly_point:flood", "yes"}, {"assembly_point:earthquake", "yes"}})));
    EXPECT_TRUE(isOffered(with(point, {{"assembly_point:flood", "no"}})));
    EXPECT_FALSE(isOffered(with(point, {{"assembly_point:tsunami", "yes"}})));
    for (const auto& tag : {std::pair{"assembly_point:earthquake", "no"},
                            {"access", "private"},
                            {"foot", "no"},
                            {"opening_hours", "closed"},
                            {"level", "3"}}) {
        EXPECT_FALSE(isOffered(with(point, {tag}))) << tag.first;
        EXPECT_FALSE(isOffered(with({{"leisure", "park"}}, {tag}))) << tag.first;
    }
}

} // namespace
} // namespace clearway::testing
