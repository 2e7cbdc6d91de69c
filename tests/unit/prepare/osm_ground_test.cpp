#include "tests/unit/prepare/osm_elements.h"

#include <gtest/gtest.h>

namespace clearway::testing {
namespace {

OsmElement mainStreet() {
    return osmWay({{-100, 0}, {50, 0}, {200, 0}}, {{"highway", "residential"}, {"width", "6"}});
}

/// A lane of 6 m between two houses, with a way along its middle.
OsmCity laneWith(OsmTags way, OsmTags node = {}) {
    return osmTown({mainStreet(), osmHouse(0, 6, 47, 40), osmHouse(53, 6, 100, 40),
                    osmWay({{50, 0}, {50, 20}, {50, 60}}, std::move(way)), osmNode({50, 20}, std::move(node))});
}

bool spansLane(const Shape& shape, double y) {
    return difference(box(47, y - 0.05, 53, y + 0.05), shape).empty();
}

TEST(OsmGround, APathIsPublicUnlessItsTagsOrAGateSayOtherwise) {
    const OsmTags path{{"highway", "footway"}};
    const auto isPrivate = [](const OsmCity& town) { return contains(town.privateGround, {50, 35}); };
    EXPECT_FALSE(isPrivate(laneWith(path)));
    EXPECT_FALSE(isPrivate(laneWith(with(path, {{"access", "private"}, {"foot", "yes"}}))));
    EXPECT_FALSE(isPrivate(laneWith(path, {{"barrier", "lift_gate"}, {"access", "private"}})));
    EXPECT_TRUE(isPrivate(laneWith(with(path, {{"access", "private"}}))));
    EXPECT_TRUE(isPrivate(laneWith(with(path, {{"level", "2"}}))));
    EXPECT_TRUE(isPrivate(laneWith({{"highway", "service"}, {"service", "driveway"}})));
    EXPECT_TRUE(isPrivate(laneWith(path, {{"barrier", "gate"}, {"access", "private"}})));
}

TEST(OsmGround, ParksSquaresAndCarParksArePublicUnlessClosed) {
    for (const OsmTags& tags : {OsmTags{{"leisure", "park"}}, {{"place", "square"}}, {{"amenity", "parking"}}}) {
        const auto isPrivate = [](const OsmTags& place) {
            return contains(osmTown({mainStreet(), osmPlot(box(0, 6, 50, 56), place)}).privateGround, {25, 30});
        };
        EXPECT_FALSE(isPrivate(tags));
        EXPECT_TRUE(isPrivate(with(tags, {{"access", "private"}})));
    }
}

TEST(OsmGround, AStreetThatBansWalkingKeepsItsPavements) {
    const OsmCity town =
        osmTown({osmWay({{0, 0}, {100, 0}}, {{"highway", "primary"}, {"width", "6"}, {"foot", "no"}})});
    EXPECT_FALSE(contains(town.privateGround, {50, 5}));
    EXPECT_TRUE(contains(town.privateGround, {50, 20}));
}

TEST(OsmGround, StepsSpanTheirLaneAndLeaveTheStreetFree) {
    const OsmCity town = laneWith({{"highway", "steps"}});
    EXPECT_TRUE(spansLane(town.steps, 15));
    EXPECT_FALSE(contains(town.steps, {50, 2}));
    EXPECT_NEAR(area(intersection(town.steps, town.privateGround)), 0, 1e-6);
    EXPECT_TRUE(laneWith({{"highway", "steps"}, {"ramp:wheelchair", "yes"}}).steps.empty());
    EXPECT_TRUE(laneWith({{"highway", "steps"}, {"tunnel", "yes"}, {"layer", "-1"}}).steps.empty());
}

TEST(OsmGround, ARampBesideStepsStaysFree) {
    const OsmCity town = osmTown({osmHouse(0, 6, 47, 40), osmHouse(53, 6, 100, 40),
                                  osmWay({{48.5, 6}, {48.5, 40}}, {{"highway", "steps"}}),
                                  osmWay({{51.5, 6}, {51.5, 40}}, {{"highway", "footway"}})});
    EXPECT_TRUE(contains(town.steps, {48.5, 20}));
    EXPECT_FALSE(intersects(town.steps, box(50.9, 6, 52.1, 40)));
}

TEST(OsmGround, AStileFillsItsLaneOrItsGapInAFence) {
    EXPECT_TRUE(spansLane(laneWith({{"highway", "footway"}}, {{"barrier", "turnstile"}}).steps, 20));
    EXPECT_TRUE(laneWith({{"highway", "footway"}}, {{"barrier", "kissing_gate"}, {"wheelchair", "yes"}}).steps.empty());

    const OsmCity field =
        osmTown({osmWay({{0, 0}, {100, 0}}, {{"barrier", "fence"}}), osmNode({50, 0}, {{"barrier", "stile"}}),
                 osmWay({{40, -10}, {50, 0}, {60, 10}}, {{"highway", "track"}})});
    EXPECT_FALSE(isSolid(field, {50, 0}));
    EXPECT_TRUE(difference(difference(box(0, -0.05, 100, 0.05), field.obstacles.at(0).shape), field.steps).empty());
}

TEST(OsmArea, ItEndsAtTheStatedBoundsWhateverTheExtent) {
    const std::vector elements{osmHouse(0, 5, 100, 20), mainStreet()};
    const Shape stated = box(-10, -15, 110, 15);
    EXPECT_NEAR(area(cityOf(elements, {}, stated).area), 3600, 1);
    EXPECT_NEAR(area(cityOf(elements, Box{{50, -500}, {500, 500}}, stated).area), 1800, 1);
}

TEST(OsmArea, AStreetThatLeavesTheBoundsAndComesBackIsKept) {
    const std::vector elements{osmHouse(10, 0, 90, 50),
                               osmWay({{0, 0}, {0, 70}, {100, 70}, {100, 0}}, {{"highway", "residential"}}),
                               osmWay({{50, -5}, {50, -90}}, {{"highway", "residential"}})};
    const Shape land = cityOf(elements, {}, box(-10, -10, 110, 50)).area;
    EXPECT_TRUE(contains(land, {50, 70}));
    EXPECT_FALSE(contains(land, {50, 55})) << "the land beside it is not mapped";
    EXPECT_FALSE(contains(land, {50, -30})) << "this street only leads away";
}

TEST(OsmArea, WithoutBoundsItFollowsTheBuildingsAndTheirStreet) {
    const std::vector elements{osmHouse(0, 30, 300, 50), osmHouse(0, 50, 20, 300),
                               osmWay({{-900, 0}, {900, 0}}, {{"highway", "residential"}})};
    for (const Shape& stated : {Shape(), box(-90, -90, -80, -80)}) {
        const Shape land = cityOf(elements, {}, stated).area;
        EXPECT_TRUE(contains(land, {150, 0}));
        EXPECT_TRUE(contains(land, {150, 20}));
        EXPECT_FALSE(contains(land, {150, 150}));
        EXPECT_FALSE(contains(land, {150, -30}));
    }
}

} // namespace
} // namespace clearway::testing
