#include "core/geometry/polyline.h"
#include "core/prepare/osm/osm_city.h"
#include "tests/unit/support/shapes.h"

#include <gtest/gtest.h>

namespace clearway {
namespace {

using testing::box;

OsmElement way(Polyline line, OsmTags tags) {
    return {.id = "w1", .tags = std::move(tags), .lines = {std::move(line)}};
}

OsmElement street(Polyline line, const std::string& name, OsmTags tags = {}) {
    tags.set("highway", "residential");
    tags.set("name", name);
    return way(std::move(line), std::move(tags));
}

OsmElement plot(const Shape& shape, OsmTags tags) {
    return {.id = "w2", .tags = std::move(tags), .lines = {closedLine(shape[0].outer)}, .shape = shape};
}

OsmCity city(const std::vector<OsmElement>& elements) {
    return cityOf(elements, Box{{-100, -100}, {200, 200}});
}

TEST(OsmStreets, AStreetRunsFromJunctionToJunction) {
    const OsmCity town =
        city({street({{0, 0}, {30, 0}}, "Main"), street({{150, 0}, {100, 0}, {60, 0}, {30, 0}}, "Main"),
              street({{100, 0}, {100, 50}}, "Cross"), way({{60, 0}, {60, 20}}, {{"highway", "service"}})});
    ASSERT_EQ(town.streets.size(), 4U);
    EXPECT_EQ(town.streets[0].street.line, (Polyline{{0, 0}, {30, 0}, {60, 0}, {100, 0}}));
    EXPECT_EQ(town.streets[1].street.name, "Main");
    EXPECT_NE(town.streets[0].street.blockId, town.streets[1].street.blockId);
}

TEST(OsmStreets, AFragmentThatIsTurnedRoundKeepsItsCarsWhereTheyAre) {
    const OsmCity town =
        city({street({{0, 0}, {50, 0}}, "Main"), street({{100, 0}, {50, 0}}, "Main", {{"parking:left", "lane"}})});
    ASSERT_EQ(town.streets.size(), 2U);
    const Street& turned = town.streets[1].street;
    EXPECT_EQ(turned.blockId, town.streets[0].street.blockId);
    EXPECT_EQ(turned.line, (Polyline{{50, 0}, {100, 0}}));
    EXPECT_EQ(turned.right.parking, Parking::Parallel);
    EXPECT_EQ(turned.left.parking, Parking::Unknown);
}

TEST(OsmStreets, ADividedRoadHasNoInnerParkingUnlessItIsMapped) {
    const OsmElement south = street({{0, -8}, {100, -8}}, "Avenue", {{"oneway", "yes"}, {"lanes", "2"}});
    const OsmElement north = street({{100, 8}, {0, 8}}, "Avenue", {{"oneway", "yes"}, {"parking:left", "lane"}});
    const OsmCity town = city({south, north});
    EXPECT_EQ(town.streets.at(0).street.left.parking, Parking::No);
    EXPECT_EQ(town.streets.at(0).street.right.parking, Parking::Unknown);
    EXPECT_EQ(town.streets.at(0).street.width_m, 8);
    EXPECT_EQ(town.streets.at(1).street.left.parking, Parking::Parallel);
    const OsmCity parted = city({south, north, plot(box(0, -1, 100, 1), {{"building", "yes"}})});
    EXPECT_EQ(parted.streets.at(0).street.left.parking, Parking::Unknown);
}

TEST(OsmStreets, AHalfOfOneLaneKeepsRoomForItsOuterRow) {
    const OsmCity town = city({street({{0, -4}, {100, -4}}, "Avenue", {{"oneway", "yes"}}),
                               street({{100, 4}, {0, 4}}, "Avenue", {{"oneway", "yes"}})});
    EXPECT_EQ(town.streets.at(0).street.width_m, 5.5);
}

TEST(OsmStreets, StaggeredParkingTakesTheWidthOfOneRow) {
    for (const char* key : {"parking:both:staggered", "parking:both:either_side_only"}) {
        const OsmCity town = city({street({{0, 0}, {100, 0}}, "Main", {{"parking:both", "lane"}, {key, "yes"}})});
        EXPECT_TRUE(town.streets.at(0).street.hasOneRow);
        EXPECT_EQ(town.streets.at(0).street.width_m, 8);
    }
}

TEST(OsmStreets, ACapacityIsSharedAmongTheStretchesWithinTheExtent) {
    const OsmCity town = city({street({{0, 0}, {30, 0}, {100, 0}, {400, 0}}, "Main",
                                      {{"parking:right", "lane"}, {"parking:right:capacity", "14"}}),
                               street({{100, 0}, {100, 50}}, "Cross"),
                               {.id = "n1", .tags = {{"highway", "crossing"}}, .point = Vec2{30, 0}}});
    int capacity = 0;
    for (const OsmStreet& stretch : town.streets) {
        EXPECT_EQ(stretch.street.right.capacity.has_value(), hasCars(stretch.street.right.parking));
        capacity += stretch.street.right.capacity.value_or(0);
    }
    EXPECT_EQ(capacity, 7);
}

TEST(OsmStreets, MappedKerbsGiveTheWidthAndTheMiddle) {
    const OsmCity town = city({street({{0, 0}, {100, 0}}, "Main"), way({{5, 5}, {95, 5}}, {{"barrier", "kerb"}}),
                               way({{5, -3}, {95, -3}}, {{"barrier", "kerb"}})});
    const OsmStreet& main = town.streets.at(0);
    EXPECT_EQ(main.widthSource, WidthSource::Kerbs);
    EXPECT_NEAR(main.street.width_m, 8, 1e-9);
    EXPECT_EQ(main.street.line, (Polyline{{0, 0}, {10, 1}, {90, 1}, {100, 0}}));
}

TEST(OsmStreets, KerbsThatTheWidthTagContradictsDoNotMoveTheStreet) {
    const OsmCity town =
        city({street({{0, 0}, {100, 0}}, "Main", {{"width", "6"}}), way({{5, 8}, {95, 8}}, {{"barrier", "kerb"}}),
              way({{5, -3}, {95, -3}}, {{"barrier", "kerb"}})});
    EXPECT_EQ(town.streets.at(0).street.line, (Polyline{{0, 0}, {100, 0}}));
}

TEST(OsmStreets, ASurfaceReplacesAnEstimateButNotATag) {
    const auto widthOf = [](const char* surface, const OsmTags& tags) {
        const OsmCity town =
            city({street({{0, 0}, {100, 0}}, "Main", tags), plot(box(0, -3, 100, 3), {{"area:highway", surface}})});
        return std::pair(std::round(town.streets.at(0).street.width_m), town.streets.at(0).widthSource);
    };
    EXPECT_EQ(widthOf("residential", {}), std::pair(6.0, WidthSource::Surface));
    EXPECT_EQ(widthOf("residential", {{"width", "7"}}), std::pair(7.0, WidthSource::Tag));
    EXPECT_EQ(widthOf("footway", {}), std::pair(10.0, WidthSource::Estimate));
}

TEST(OsmStreets, AKerbBeyondAnotherStreetIsNotMeasuredTo) {
    const OsmCity town =
        city({street({{0, 0}, {100, 0}}, "Main"), street({{0, 8}, {100, 8}}, "Side"),
              way({{0, 12}, {100, 12}}, {{"barrier", "kerb"}}), way({{0, -3}, {100, -3}}, {{"barrier", "kerb"}})});
    EXPECT_EQ(town.streets.at(0).widthSource, WidthSource::Estimate);
}

TEST(OsmStreets, ABayKnowsItsStreetItsSideAndItsCapacity) {
    const OsmCity town = city(
        {street({{0, 0}, {100, 0}}, "Main"), plot(box(10, -7, 40, -5), {{"amenity", "parking"}, {"capacity", "4"}})});
    EXPECT_EQ(town.bays.at(0).address.street, "Main");
    EXPECT_EQ(town.bays.at(0).address.side, Side::Right);
    EXPECT_EQ(town.bays.at(0).capacity, 4);
}

} // namespace
} // namespace clearway
