#include "core/prepare/parking/parking.h"

#include "core/base/errors.h"
#include "core/base/random.h"
#include "tests/unit/support/shapes.h"

#include <gtest/gtest.h>

#include <set>

namespace clearway {
namespace {

using testing::box;
using testing::placed;

constexpr ParkingSettings kParallel{.orientation = Parking::Parallel, .occupancy = 1};

Street street(std::int64_t id, Polyline line, double width_m = 18) {
    return {.id = id, .line = std::move(line), .width_m = width_m};
}

std::vector<ParkingSpace> spacesOn(const std::vector<Street>& streets, const ParkingSettings& settings = kParallel,
                                   const std::vector<Shape>& solids = {}) {
    return layOutParking(streets, {}, solids, settings).spaces;
}

std::vector<ParkingSpace> spacesIn(const Shape& shape, Parking parking = Parking::Unknown) {
    return layOutParking({}, std::vector<Bay>{{1, shape, parking}}, {}, {}).spaces;
}

Shape carsOf(const std::vector<ParkingSpace>& spaces) {
    Shape cars;
    for (const ParkingSpace& space : spaces) {
        cars.push_back(space.car.shape.at(0));
    }
    return united(cars);
}

TEST(Parking, AKerbHoldsThePublishedNumberOfCars) {
    const auto count = [](ParkingRegion region, Parking parking) {
        const ParkingSettings settings{.orientation = parking, .sides = Sides::Left, .region = region};
        return static_cast<double>(spacesOn({street(1, {{0, 0}, {1000, 0}})}, settings).size());
    };
    EXPECT_NEAR(count(ParkingRegion::Europe, Parking::Parallel), 1000 / 5.2, 1);
    EXPECT_NEAR(count(ParkingRegion::Europe, Parking::Angled), 1000 / 3.1, 2);
    EXPECT_NEAR(count(ParkingRegion::Europe, Parking::Perpendicular), 1000 / 2.5, 1);
    EXPECT_NEAR(count(ParkingRegion::NorthAmerica, Parking::Parallel), 1000 / 6.71, 1);
    EXPECT_NEAR(count(ParkingRegion::NorthAmerica, Parking::Angled), 1000 / 3.17, 2);
}

TEST(Parking, GapsVaryAboutThoseOfRealStreets) {
    const auto spaces = spacesOn({street(1, {{0, 0}, {2000, 0}})}, {Parking::Parallel, false, Sides::Right});
    std::vector<double> gaps;
    double total = 0;
    for (std::size_t i = 1; i < spaces.size(); ++i) {
        EXPECT_LT(bounds(spaces[i].car.shape).high.y, -7);
        gaps.push_back(bounds(spaces[i].car.shape).low.x - bounds(spaces[i - 1].car.shape).high.x);
        total += gaps.back();
    }
    EXPECT_NEAR(total / static_cast<double>(gaps.size()), 0.8, 0.06);
    EXPECT_LT(std::ranges::min(gaps), 0.4);
    EXPECT_GT(std::ranges::max(gaps), 1.2);
}

TEST(Parking, JunctionsDrivewaysAndBuildingsStayClear) {
    const std::vector streets{street(1, {{0, 0}, {200, 0}}), street(2, {{100, -60}, {100, 60}}),
                              street(3, {{40, 0}, {40, 30}}, 3)};
    for (const Parking parking : {Parking::Parallel, Parking::Angled, Parking::Perpendicular}) {
        const auto spaces = spacesOn(streets, {parking}, {box(150, 8, 170, 20)});
        const Shape cars = carsOf(spaces);
        EXPECT_EQ(cars.size(), spaces.size()) << "cars touch";
        EXPECT_FALSE(intersects(cars, box(86.1, -13.9, 113.9, 13.9)));
        EXPECT_FALSE(intersects(cars, box(38, 0, 42, 30)));
        EXPECT_TRUE(intersects(cars, box(38, -9, 42, 0))) << "the kerb opposite a driveway is free";
        EXPECT_FALSE(intersects(cars, box(150, 8, 170, 20)));
        EXPECT_TRUE(difference(cars, testing::unionOf({box(0, -9, 200, 9), box(91, -60, 109, 60)})).empty());
    }
}

TEST(Parking, TurningAndShiftingTheCityMovesItsCarsWithIt) {
    const auto carsAt = [](double radians, Vec2 shift, Parking parking) {
        std::vector streets{street(1, {{0, 0}, {100, 0}, {160, 20}}), street(2, {{50, -60}, {50, 60}})};
        for (Street& each : streets) {
            each.line = placed({{.outer = each.line}}, radians, shift)[0].outer;
        }
        const std::vector<Bay> bays{{1, placed(box(0, 20, 30, 52), radians, shift)}};
        return layOutParking(streets, bays, {}, {parking}).spaces;
    };
    Random random({}, "turns");
    for (const Parking parking : {Parking::Parallel, Parking::Angled, Parking::Perpendicular}) {
        const auto upright = carsAt(0, {}, parking);
        for (int trial = 0; trial < 4; ++trial) {
            const double radians = random.uniform(0, 6.28);
            const Vec2 shift{random.uniform(-900, 900), random.uniform(-900, 900)};
            const auto turned = carsAt(radians, shift, parking);
            ASSERT_EQ(turned.size(), upright.size());
            for (std::size_t i = 0; i < turned.size(); ++i) {
                const Vec2 expected = centroid(placed(upright[i].car.shape, radians, shift));
                ASSERT_LT(distance(centroid(turned[i].car.shape), expected), 1e-6);
            }
        }
    }
}

TEST(Parking, ARowRunsOnWhereTheMapCutsTheStreet) {
    const auto whole = spacesOn({street(1, {{0, 0}, {104, 0}})});
    const auto cut =
        spacesOn({street(1, {{33, 0}, {70, 0}}), street(2, {{33, 0}, {0, 0}}), street(3, {{70, 0}, {104, 0}})});
    EXPECT_EQ(whole.size(), 40U);
    ASSERT_EQ(cut.size(), 40U);
    EXPECT_EQ(cut.front().streetId, 2);
    EXPECT_EQ(cut[19].streetId, 3);
}

TEST(Parking, ALowerOccupancyParksASubset) {
    const std::vector streets{street(1, {{0, 0}, {2600, 0}})};
    const auto light = spacesOn(streets, {.orientation = Parking::Parallel, .occupancy = 0.2});
    const auto heavy = spacesOn(streets, {.orientation = Parking::Parallel, .occupancy = 0.9});
    ASSERT_EQ(light.size(), 1000U);
    for (std::size_t i = 0; i < light.size(); ++i) {
        EXPECT_TRUE(heavy[i].isTaken || !light[i].isTaken);
        EXPECT_EQ(heavy[i].car.shape[0].outer, light[i].car.shape[0].outer);
    }
    EXPECT_NEAR(static_cast<double>(std::ranges::count_if(light, &ParkingSpace::isTaken)), 200, 40);
}

TEST(Parking, AStreetsOwnFieldsOverrideTheSettings) {
    Street own = street(1, {{0, 0}, {100, 0}});
    own.left.parking = Parking::No;
    own.right.parking = Parking::Perpendicular;
    own.occupancy = 0;
    const auto spaces = spacesOn({own});
    EXPECT_EQ(spaces.size(), 40U);
    EXPECT_TRUE(std::ranges::none_of(spaces, &ParkingSpace::isTaken));
    EXPECT_EQ(spacesOn({own}, {.orientation = Parking::Parallel, .turnsMappedKerbs = true}).size(), 19U);
}

TEST(Parking, UnknownAndNarrowKerbsStayEmptyAndAreCounted) {
    const std::vector streets{street(1, {{0, 0}, {100, 0}}, 6)};
    const ParkingLayout asMapped = layOutParking(streets, {}, {}, {});
    EXPECT_TRUE(asMapped.spaces.empty());
    EXPECT_EQ(asMapped.unknownKerb_m, 200);
    const ParkingLayout parallel = layOutParking(streets, {}, {}, kParallel);
    EXPECT_EQ(parallel.spaces.size(), 19U);
    EXPECT_EQ(parallel.narrowKerb_m, 100);
}

TEST(Parking, TurnedCarsKeepTheirSideOfAStreetThatHoldsOneRow) {
    for (const bool isLeft : {true, false}) {
        Street narrow = street(1, {{0, 0}, {100, 0}}, 10);
        (isLeft ? narrow.left : narrow.right).parking = Parking::Parallel;
        const auto spaces = spacesOn({narrow}, {.orientation = Parking::Perpendicular, .turnsMappedKerbs = true});
        ASSERT_EQ(spaces.size(), 40U);
        EXPECT_EQ(centroid(carsOf(spaces)).y > 0, isLeft);
    }
}

TEST(Parking, AWayThroughIsLeftEverySoManyBays) {
    const auto spaces =
        spacesOn({street(1, {{0, 0}, {200, 0}})},
                 {.orientation = Parking::Perpendicular, .sides = Sides::Right, .gapEvery = 4, .gap_m = 2});
    ASSERT_GT(spaces.size(), 60U);
    for (std::size_t i = 1; i < spaces.size(); ++i) {
        const double gap_m = bounds(spaces[i].car.shape).low.x - bounds(spaces[i - 1].car.shape).high.x;
        EXPECT_EQ(gap_m > 2, i % 4 == 0) << i;
    }
}

TEST(Parking, BaysAreFilledByTheirDepth) {
    EXPECT_EQ(spacesIn(box(0, 0, 2.3, 4.8)).size(), 1U);
    EXPECT_EQ(spacesIn(box(0, 0, 52, 1.9)).size(), 10U);
    EXPECT_EQ(spacesIn(box(0, 0, 50, 4.7)).size(), 20U);
    EXPECT_EQ(spacesIn(box(0, 0, 50, 5.5), Parking::Angled).size(), 15U);
    EXPECT_EQ(spacesIn(box(0, 0, 50, 32)).size(), 80U) << "four rows and two aisles";
    EXPECT_GE(spacesIn({{.outer = {{0, 0}, {30, 1}, {60, 0}, {59, 12}, {1, 12}}}}).size(), 22U) << "a bent side";
    EXPECT_TRUE(spacesIn(box(0, 0, 50, 1)).empty());
    EXPECT_TRUE(difference(carsOf(spacesIn(box(0, 0, 50, 4.7))), box(0, 0, 50, 4.7)).empty());
}

TEST(Parking, ACarOverhangsABayThatIsMappedWithoutItsGutter) {
    const auto spaces = spacesIn(box(0, 0, 5.4, 1.5));
    ASSERT_EQ(spaces.size(), 1U);
    const Box car = bounds(spaces[0].car.shape);
    EXPECT_GT(car.size().y, 1.6);
    EXPECT_NEAR(car.centre().y, 0.75, 0.1);
    EXPECT_TRUE(spacesIn(box(0, 0, 2.5, 1.5)).empty()) << "a motorcycle's";
}

TEST(Parking, ANarrowCarParkIsParkedLengthwiseBesideItsAisle) {
    Street aisle = street(1, {{-5, 6}, {57, 6}}, 4);
    aisle.left.parking = aisle.right.parking = Parking::No;
    const std::vector<Bay> bays{{1, box(0, 0, 52, 12)}};
    const ParkingLayout layout = layOutParking(std::vector{aisle}, bays, {}, {});
    EXPECT_EQ(layout.spaces.size(), 20U);
    EXPECT_FALSE(intersects(carsOf(layout.spaces), box(0, 3, 52, 9)));
}

TEST(Parking, CarsNeverTouchInATangleOfStreetsAndBays) {
    for (std::uint64_t seed = 1; seed <= 8; ++seed) {
        Random random({.seed = seed}, "tangle");
        const auto anywhere = [&] { return Vec2{random.uniform(0, 200), random.uniform(0, 200)}; };
        const std::vector streets{street(1, {anywhere(), anywhere(), anywhere()}), street(2, {anywhere(), anywhere()}),
                                  street(3, {{5, 5}, {5, 5}}), street(4, {})};
        const std::vector<Bay> bays{{1, buffered(Polyline{anywhere(), anywhere(), anywhere()}, random.uniform(1, 7))}};
        const auto spaces = layOutParking(streets, bays, {}, {static_cast<Parking>(2 + seed % 3)}).spaces;
        std::set<std::int64_t> ids;
        for (const ParkingSpace& space : spaces) {
            ids.insert(space.id);
        }
        EXPECT_GT(spaces.size(), 20U);
        EXPECT_EQ(ids.size(), spaces.size());
        EXPECT_EQ(carsOf(spaces).size(), spaces.size());
    }
}

TEST(Parking, AContinentIsRefused) {
    EXPECT_THROW(spacesOn({street(1, {{0, 0}, {3e6, 0}})}), InputError);
}

} // namespace
} // namespace clearway
