#include "core/prepare/osm/osm_city.h"

#include "core/base/errors.h"
#include "core/geometry/polyline.h"
#include "tests/unit/support/shapes.h"

#include <gtest/gtest.h>

namespace clearway {
namespace {

using testing::box;

OsmElement node(Vec2 point, OsmTags tags) {
    return {.id = "n1", .tags = std::move(tags), .point = point};
}

OsmElement way(Polyline line, OsmTags tags) {
    return {.id = "w1", .tags = std::move(tags), .lines = {std::move(line)}};
}

OsmElement plot(const Shape& shape, OsmTags tags) {
    return {.id = "w2", .tags = std::move(tags), .lines = {closedLine(shape[0].outer)}, .shape = shape};
}

OsmCity city(const std::vector<OsmElement>& elements) {
    return cityOf(elements, Box{{-100, -100}, {200, 200}});
}

bool isBlocked(const OsmCity& town, Vec2 point) {
    const auto holds = [&](const auto& feature) { return contains(feature.shape, point); };
    return std::ranges::any_of(town.buildings, holds) || std::ranges::any_of(town.obstacles, holds);
}

TEST(OsmTags, BothParkingSchemesGiveTheSameKerbs) {
    const OsmTags current{{"parking:left", "half_on_kerb"},
                          {"parking:left:orientation", "diagonal"},
                          {"parking:right", "no"},
                          {"parking:right:restriction", "no_stopping"}};
    const OsmTags old{{"parking:lane:left", "diagonal"},
                      {"parking:lane:left:diagonal", "half_on_kerb"},
                      {"parking:lane:right", "no_stopping"}};
    for (const OsmTags& tags : {current, old}) {
        EXPECT_EQ(kerbOf(tags, "left"), (Kerb{Parking::Angled, KerbPosition::HalfOnKerb}));
        EXPECT_EQ(kerbOf(tags, "right"), Kerb{Parking::No});
    }
}

TEST(OsmTags, AnUntaggedKerbIsUnknownAndSeparateBaysDoNotCountTwice) {
    EXPECT_EQ(kerbOf({{"parking:left", "lane"}}, "right").parking, Parking::Unknown);
    EXPECT_EQ(kerbOf({{"parking:both", "lane"}}, "right").parking, Parking::Parallel);
    EXPECT_EQ(kerbOf({{"parking:both", "separate"}, {"parking:both:orientation", "parallel"}}, "left").parking,
              Parking::No);
    EXPECT_EQ(kerbOf({{"parking:lane:both", "parallel"}, {"parking:left", "no"}}, "left").parking, Parking::No);
}

TEST(OsmTags, HeightsFallBackInOrder) {
    const auto height = [](const OsmTags& tags) { return chooseHeight(heightEvidenceOf(tags)).height_m; };
    EXPECT_EQ(height({{"height", "83 m"}, {"building:levels", "2"}}), 83);
    EXPECT_EQ(height({{"height", "<4"}, {"est_height", "7,5"}}), 7.5);
    EXPECT_EQ(height({{"building:levels", "4"}, {"roof:levels", "1"}, {"building:levels:underground", "3"}}), 15);
}

TEST(OsmCity, PartsGiveAHeightAndNoSecondBuilding) {
    const OsmCity town = city({plot(box(0, 0, 20, 10), {{"building", "yes"}}),
                               plot(box(0, 0, 20, 10), {{"building:part", "yes"}, {"height", "10"}}),
                               plot(box(0, 0, 10, 10), {{"building:part", "yes"}, {"height", "30"}}),
                               plot(box(50, 0, 60, 10), {{"building:part", "yes"}, {"height", "12"}})});
    ASSERT_EQ(town.buildings.size(), 2U);
    EXPECT_DOUBLE_EQ(town.buildings[0].height.height_m, 20);
    EXPECT_EQ(town.buildings[1].height.height_m, 12);
}

TEST(OsmCity, PeopleWalkUnderRoofsThroughPassagesAndOverCellars) {
    const OsmCity town = city({plot(box(0, 0, 20, 10), {{"building", "yes"}}),
                               way({{10, 0}, {10, 10}}, {{"highway", "footway"}, {"tunnel", "building_passage"}}),
                               way({{3, -9}, {3, 19}}, {{"highway", "footway"}, {"tunnel", "yes"}, {"layer", "-1"}}),
                               plot(box(30, 0, 40, 10), {{"building", "roof"}}),
                               plot(box(50, 0, 60, 10), {{"building", "yes"}, {"min_height", "5"}}),
                               plot(box(70, 0, 80, 10), {{"building", "yes"}, {"location", "underground"}})});
    EXPECT_TRUE(isBlocked(town, {3, 5}));
    for (const Vec2 open : {Vec2{10, 0.01}, {10, 9.99}, {35, 5}, {55, 5}, {75, 5}}) {
        EXPECT_FALSE(isBlocked(town, open)) << open.x;
    }
    EXPECT_EQ(town.roofs.size(), 2U);
}

TEST(OsmCity, BridgesAndPiersStayOpenOverWaterAndTheSea) {
    const OsmCity town = city({plot(box(0, 0, 100, 20), {{"natural", "water"}}),
                               way({{50, 0}, {50, 20}}, {{"highway", "footway"}, {"bridge", "yes"}, {"layer", "1"}}),
                               way({{20, -9}, {20, 30}}, {{"highway", "primary"}, {"tunnel", "yes"}, {"layer", "-2"}}),
                               way({{150, -500}, {150, 500}}, {{"natural", "coastline"}}),
                               plot(box(149, 50, 180, 60), {{"man_made", "pier"}})});
    for (const Vec2 wet : {Vec2{20, 10}, {55, 10}, {170, 0}}) {
        EXPECT_TRUE(isBlocked(town, wet)) << wet.x;
    }
    for (const Vec2 dry : {Vec2{50, 0.01}, {50, 10}, {140, 0}, {170, 55}}) {
        EXPECT_FALSE(isBlocked(town, dry)) << dry.x;
    }
    EXPECT_TRUE(town.streets.empty());
}

TEST(OsmCity, ACoastlineThatEndsInTheMarginStillHoldsTheSea) {
    const OsmCity town = city({way({{100, -50}, {100, 150}}, {{"natural", "coastline"}})});
    EXPECT_TRUE(isBlocked(town, {150, 0}));
    EXPECT_FALSE(isBlocked(town, {0, 0}));
}

TEST(OsmCity, HalfACoastlineDoesNotFloodTheLand) {
    const OsmCity town =
        cityOf(std::vector{way({{0, -2000}, {0, 0}}, {{"natural", "coastline"}})}, boxAround({}, 1000));
    EXPECT_TRUE(isBlocked(town, {0, -50}));
    EXPECT_FALSE(isBlocked(town, {-50, -50}));
}

TEST(OsmCity, AnUnknownHeightIsAssumedFromTheNeighboursUnlessItIsAShed) {
    std::vector elements{plot(box(0, 20, 10, 30), {{"building", "yes"}}),
                         plot(box(0, 40, 4, 44), {{"building", "yes"}})};
    for (const double x : {0, 15, 30, 45, 60}) {
        elements.push_back(plot(box(x, 0, x + 10, 10), {{"building", "yes"}, {"building:levels", "6"}}));
    }
    const OsmCity town = city(elements);
    EXPECT_EQ(town.buildings.at(0).height.height_m, 18);
    EXPECT_EQ(town.buildings.at(0).height.source, HeightSource::Assumed);
    EXPECT_EQ(town.buildings.at(1).height.height_m, 3);
}

TEST(OsmCity, FencesOpenAtGatesAndPathsUnlessLocked) {
    const OsmCity town = city({way({{0, 0}, {100, 0}}, {{"barrier", "fence"}}), node({20, 0}, {{"barrier", "gate"}}),
                               way({{40, -9}, {40, 9}}, {{"highway", "footway"}}),
                               way({{60, -9}, {60, 0}, {60, 9}}, {{"highway", "footway"}}),
                               node({60, 0}, {{"barrier", "gate"}, {"locked", "yes"}}),
                               way({{70, 0.5}, {90, 0.5}}, {{"highway", "footway"}})});
    EXPECT_FALSE(isBlocked(town, {20, 0}));
    EXPECT_FALSE(isBlocked(town, {40, 0}));
    EXPECT_TRUE(isBlocked(town, {60, 0}));
    EXPECT_TRUE(isBlocked(town, {80, 0})) << "a path beside a fence does not open it";
}

TEST(OsmCity, OpenSpacesCanBeWalkedIntoAndStoodOn) {
    const OsmCity town =
        city({plot(box(0, 0, 50, 50), {{"leisure", "park"}, {"name", "Töölö"}}),
              plot(box(10, 10, 20, 20), {{"natural", "water"}}),
              plot(box(60, 0, 110, 50), {{"leisure", "park"}, {"barrier", "fence"}}),
              plot(box(0, 60, 50, 110), {{"leisure", "park"}}), plot(box(0, 60, 50, 110), {{"building", "yes"}}),
              node({150, 0}, {{"emergency", "assembly_point"}, {"name", "Töölö"}})});
    ASSERT_EQ(town.openSpaces.size(), 2U);
    EXPECT_EQ(town.openSpaces[0].label.name, "Töölö");
    EXPECT_EQ(town.openSpaces[1].label.name, "Töölö 2");
    EXPECT_NEAR(area(town.openSpaces[1].shape), 2400, 20);
}

TEST(OsmCity, CrossingsAndBusStopsBanParking) {
    const OsmCity town = city({way({{0, 0}, {30, 0}, {100, 0}}, {{"highway", "residential"}, {"parking:both", "lane"}}),
                               node({30, 0}, {{"highway", "crossing"}}), node({70, -7}, {{"highway", "bus_stop"}})});
    double left_m = 0;
    double right_m = 0;
    for (const OsmStreet& piece : town.streets) {
        EXPECT_EQ(piece.street.width_m, 10);
        left_m += hasCars(piece.street.left.parking) ? length(piece.street.line) : 0;
        right_m += hasCars(piece.street.right.parking) ? length(piece.street.line) : 0;
    }
    EXPECT_NEAR(left_m, 95.5, 1e-9);
    EXPECT_NEAR(right_m, 80.5, 1e-9);
}

TEST(OsmCity, AnEstimatedWidthLeavesAPavementAndAMappedOneStands) {
    const OsmCity town =
        city({plot(box(0, 4, 100, 20), {{"building", "yes"}}), way({{0, 0}, {100, 0}}, {{"highway", "residential"}}),
              way({{0, 0}, {100, 0}}, {{"highway", "residential"}, {"width", "7,5"}})});
    EXPECT_EQ(town.streets.at(0).street.width_m, 5);
    EXPECT_EQ(town.streets.at(1).street.width_m, 7.5);
}

TEST(OsmCity, AGuessedWidthDoesNotShutOutAFireEngine) {
    const OsmCity town =
        city({way({{0, -50}, {100, -50}}, {{"highway", "residential"}, {"oneway", "yes"}, {"parking:both", "no"}}),
              plot(box(0, 2.5, 100, 20), {{"building", "yes"}}), way({{0, 0}, {100, 0}}, {{"highway", "service"}}),
              way({{0, 21.5}, {100, 21.5}}, {{"highway", "service"}})});
    EXPECT_EQ(town.streets.at(0).street.width_m, 4);
    EXPECT_EQ(town.streets.at(1).street.width_m, 4) << "an alley has no pavement";
    EXPECT_EQ(town.streets.at(2).street.width_m, 3) << "but its walls still bound it";
}

TEST(OsmCity, TheKerbRunsStraightFromJunctionToJunction) {
    const auto stretch = [](double from, double to, const std::string& key, const std::string& value) {
        OsmElement made = way({{from, 0}, {to, 0}}, {{"highway", "residential"}, {"name", "Main"}});
        made.tags.set(key, value);
        return made;
    };
    const OsmCity town =
        city({stretch(0, 70, "parking:both", "lane"), stretch(70, 80, "parking:both", "no"),
              stretch(80, 90, "lanes", "3"), stretch(90, 100, "parking:lane:both", "perpendicular"),
              stretch(100, 150, "parking:both", "no"), way({{100, 0}, {100, 50}}, {{"highway", "residential"}})});
    std::vector<double> widths_m;
    widths_m.reserve(town.streets.size());
    for (const OsmStreet& piece : town.streets) {
        widths_m.push_back(piece.street.width_m);
    }
    EXPECT_EQ(widths_m, (std::vector<double>{10, 10, 10, 13, 6, 10}));
}

TEST(OsmCity, TheExtentFollowsTheBuildingsAndNotStrayWays) {
    const OsmElement stray = way({{0, -5}, {70'000, -5}}, {{"highway", "primary"}});
    const OsmCity town = cityOf(std::vector{plot(box(0, 0, 10, 10), {{"building", "yes"}}), stray}, {});
    EXPECT_EQ(town.extent.size(), (Vec2{210, 210}));
    EXPECT_NEAR(length(town.streets.at(0).street.line), 110, 1e-6);
    EXPECT_THROW(cityOf(std::vector{stray}, {}), InputError);
}

} // namespace
} // namespace clearway
