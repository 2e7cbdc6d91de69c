#include "core/prepare/parking/parking.h"
#include "tests/unit/support/shapes.h"

#include <gtest/gtest.h>

namespace clearway {
namespace {

using testing::box;

constexpr ParkingSettings kParallel{.orientation = Parking::Parallel, .occupancy = 1};

std::vector<ParkingSpace> spacesOf(const std::vector<Street>& streets, const std::vector<Bay>& bays = {},
                                   const ParkingSettings& settings = {}) {
    return layOutParking(streets, bays, {}, settings).spaces;
}

Street mainStreet() {
    return {.id = 1, .line = {{0, 0}, {104, 0}}, .width_m = 12, .name = "Main"};
}

auto countAt(const std::vector<ParkingSpace>& spaces, double y) {
    return std::ranges::count_if(spaces,
                                 [y](const ParkingSpace& it) { return std::abs(it.stall.centre.y - y) < 0.01; });
}

TEST(RealKerbs, ASideIsSeenAlongTheCarsOwnStreet) {
    const Street east{.id = 1, .line = {{0, 0}, {52, 0}}, .width_m = 12, .name = "East", .blockId = 7};
    const Street west{.id = 2, .line = {{104, 0}, {52, 0}}, .width_m = 12, .name = "West"};
    const auto spaces = spacesOf({east, west}, {}, kParallel);
    ASSERT_EQ(spaces.size(), 40U);
    for (const ParkingSpace& space : spaces) {
        const bool isEast = space.stall.centre.x < 52;
        EXPECT_EQ(space.address.street, isEast ? "East" : "West");
        EXPECT_EQ(space.address.blockId, isEast ? 7 : 2);
        EXPECT_EQ(space.address.side, (space.stall.centre.y > 0) == isEast ? Side::Left : Side::Right);
    }
}

TEST(RealKerbs, ABayBelongsToItsStreetAndNotToADriveway) {
    const Street driveway{.id = 2, .line = {{53, 0}, {53, 30}}, .width_m = 4};
    const auto spaces = spacesOf({mainStreet(), driveway}, {{1, box(0, 6, 52, 8)}, {2, box(0, 60, 5.2, 62)}});
    ASSERT_EQ(spaces.size(), 11U);
    for (const ParkingSpace& space : spaces) {
        const bool isInYard = space.stall.centre.y > 50;
        EXPECT_EQ(space.address.street, isInYard ? "" : "Main");
        EXPECT_EQ(space.address.side, isInYard ? std::nullopt : std::optional(Side::Left));
    }
}

TEST(RealKerbs, NoSecondRowStandsBesideAMappedBay) {
    const auto spaces = spacesOf({mainStreet()}, {{1, box(0, 6, 52, 8)}}, kParallel);
    EXPECT_EQ(countAt(spaces, 5), 10);
    EXPECT_EQ(countAt(spaces, -5), 20);
}

TEST(RealKerbs, CarriagewaysThatMeetHaveNoKerbBetweenThemUnlessItIsMapped) {
    Street south{.id = 1, .line = {{0, -4}, {104, -4}}, .width_m = 8};
    const Street north{.id = 2, .line = {{104, 4}, {0, 4}}, .width_m = 8};
    EXPECT_EQ(spacesOf({south, north}, {}, kParallel).size(), 40U);
    south.left.parking = Parking::Parallel;
    EXPECT_EQ(countAt(spacesOf({south, north}, {}, kParallel), -1), 20);
}

TEST(RealKerbs, StaggeredParkingIsOneRow) {
    Street street = mainStreet();
    street.left.parking = street.right.parking = Parking::Parallel;
    street.hasOneRow = true;
    const auto spaces = spacesOf({street});
    EXPECT_EQ(spaces.size(), 20U);
    EXPECT_EQ(countAt(spaces, -5), 20);
    EXPECT_EQ(countAt(spacesOf({street}, {}, {.sides = Sides::Left}), 5), 20);
}

TEST(RealKerbs, OneSideTakesARowAwayAndMovesNone) {
    const ParkingSettings one{.orientation = Parking::Parallel, .sides = Sides::One};
    const auto rowsOf = [&one](const Street& street) {
        const auto spaces = spacesOf({street}, {}, one);
        const auto left = std::ranges::count_if(spaces, [](const ParkingSpace& it) { return it.stall.centre.y > 0; });
        return std::pair(left > 0, left < std::ssize(spaces));
    };
    Street street = mainStreet();
    EXPECT_EQ(rowsOf(street), std::pair(false, true));
    street.width_m = 5.5;
    EXPECT_EQ(rowsOf(street), std::pair(false, true)) << "its only row stays on the right";
    street.left.parking = Parking::Parallel;
    EXPECT_EQ(rowsOf(street), std::pair(true, false)) << "and a mapped one on the left";
    street.width_m = 12;
    EXPECT_EQ(rowsOf(street), std::pair(true, false)) << "also where there is room for two";
}

TEST(RealKerbs, ACapacityIsNeverExceeded) {
    for (const int capacity : {0, 1, 3, 19, 20, 50}) {
        Street street = mainStreet();
        street.right = {.parking = Parking::Parallel, .capacity = capacity};
        const Bay bay{.id = 1, .shape = box(0, 50, 104, 52), .capacity = capacity};
        EXPECT_EQ(std::ssize(spacesOf({street})), std::min(capacity, 20));
        EXPECT_EQ(std::ssize(spacesOf({}, {bay})), std::min(capacity, 20));
    }
}

TEST(RealKerbs, AStripThatTapersIsFilled) {
    const auto count = [](double wide_m, double narrow_m) {
        return spacesOf({}, {{1, {{.outer = {{0, 0}, {80, 0}, {80, narrow_m}, {0, wide_m}}}}}}).size();
    };
    EXPECT_EQ(count(2, 1.7), 15U);
    EXPECT_EQ(count(2, 1.55), 15U);
    EXPECT_EQ(count(1.4, 2.6), 15U);
    EXPECT_EQ(count(5, 4), 32U);
    EXPECT_NEAR(static_cast<double>(count(5, 2)), 13 + 9, 1) << "nose in where it is deep, and then lengthwise";
    EXPECT_NEAR(static_cast<double>(count(2, 0.02)), 7, 1) << "half of it is too narrow";
}

TEST(RealKerbs, EachSlantedSpaceHoldsOneCar) {
    std::vector<Bay> bays;
    for (int space = 0; space < 6; ++space) {
        const double x = 3.4 * space;
        bays.push_back({space, {{.outer = {{x, 0}, {x + 3.4, 0}, {x + 6.9, 3.5}, {x + 3.5, 3.5}}}}});
    }
    const auto spaces = spacesOf({}, bays);
    ASSERT_EQ(spaces.size(), 6U);
    for (const ParkingSpace& space : spaces) {
        EXPECT_NEAR(space.stall.axis.x, space.stall.axis.y, 1e-9);
    }
}

TEST(RealKerbs, TheEndOfAStripHoldsACarIfOneFitsTightly) {
    EXPECT_EQ(spacesOf({}, {{1, box(0, 0, 9.8, 2)}}).size(), 2U);
    EXPECT_EQ(spacesOf({}, {{1, box(0, 0, 9, 2)}}).size(), 1U);
}

TEST(RealKerbs, CarsStandOnTheStreetsSideOfAKerbLine) {
    const Polyline east{{0, 6}, {52, 6}};
    const Polyline west{{52, 6}, {0, 6}};
    EXPECT_EQ(countAt(spacesOf({mainStreet()}, {{.kerbLines = {east}}}), 5), 10);
    EXPECT_EQ(countAt(spacesOf({mainStreet()}, {{.kerbLines = {west}}}), 5), 10);
    EXPECT_EQ(countAt(spacesOf({}, {{.kerbLines = {east}, .address = {.side = Side::Left}}}), 5), 10);
    EXPECT_EQ(countAt(spacesOf({}, {{.kerbLines = {east}}}), 6), 10);
    EXPECT_TRUE(spacesOf({}, {{.kerbLines = {{{1, 1}, {1, 1}}}}}).empty());
}

TEST(RealKerbs, AKerbLineOnTheCentreLineGoesToItsSide) {
    const Bay bay{.kerbLines = {{{52, 0}, {0, 0}}}, .address = {.side = Side::Left}};
    EXPECT_EQ(countAt(spacesOf({mainStreet()}, {bay}), -5), 10);
}

TEST(RealKerbs, AKerbLineThatBansParkingOverrulesOthers) {
    const Bay parking{.id = 1, .kerbLines = {{{0, 6}, {104, 6}}}};
    const Bay ban{.id = 2, .parking = Parking::No, .kerbLines = {{{0, 6}, {52, 6}}}};
    EXPECT_EQ(countAt(spacesOf({mainStreet()}, {parking, ban}, kParallel), 5), 10);
}

TEST(RealKerbs, EachPointHoldsOneCarThatItsNeighboursTurn) {
    const Vec2 row = direction(2);
    for (const double spacing_m : {2.3, 2.6, 4.8, 6.0}) {
        Bay bay;
        for (int space = 0; space < 5; ++space) {
            bay.points.push_back(row * (space * spacing_m));
        }
        const auto spaces = spacesOf({}, {bay});
        ASSERT_EQ(spaces.size(), 5U) << spacing_m;
        for (const ParkingSpace& space : spaces) {
            EXPECT_NEAR(std::abs(dot(space.stall.axis, row)), spacing_m > 4 ? 1 : 0, 1e-6);
        }
    }
}

TEST(RealKerbs, PointsAcrossAStreetFollowTheStreet) {
    const auto spaces = spacesOf({mainStreet()}, {{.points = {{20, 5}, {20, -5}}}});
    ASSERT_EQ(spaces.size(), 2U);
    EXPECT_NEAR(spaces[0].stall.axis.y, 0, 1e-9);
}

} // namespace
} // namespace clearway
