#include "core/city/occupancy.h"
#include "tests/unit/support/runs.h"

#include <gtest/gtest.h>

namespace clearway {
namespace {

using namespace testing;

/// A row of blocks, each with 100,000 ft² of floor.
Trial blocksOf(std::initializer_list<Use> uses) {
    Trial trial(box(-10, -20, 400, 80), {box(0, 60, 400, 80)});
    for (double x = 0; const Use use : uses) {
        trial.addBuilding(box(x, 0, x + 50, 46.4515), 12);
        trial.scene.buildings.back().use = use;
        x += 70;
    }
    trial.settings.crowd.duration_s = 1;
    return trial;
}

void expectCounts(const std::vector<std::int64_t>& counts, const std::vector<double>& expected) {
    ASSERT_EQ(counts.size(), expected.size());
    for (std::size_t index = 0; index < counts.size(); ++index) {
        EXPECT_NEAR(counts[index], expected[index], 0.99) << "building " << index;
    }
}

TEST(CrowdSize, EachUseHasItsPublishedDensityByDayAndByNight) {
    const Scene scene = blocksOf({Use::Home, Use::Office, Use::Shop, Use::School, Use::Other}).scene;
    expectCounts(headCounts(scene, CrowdSize::Day), {77.5, 400, 360, 1400, 238.75});
    expectCounts(headCounts(scene, CrowdSize::Night), {310, 0, 0, 0, 155});
}

TEST(CrowdSize, OccupantsGoBeforeTheUseAtAnyHour) {
    Scene scene = blocksOf({Use::Office, Use::Home}).scene;
    scene.buildings[0].occupants = 7;
    scene.buildings[1].occupants = 0;
    expectCounts(headCounts(scene, CrowdSize::Day), {7, 0});
    expectCounts(headCounts(scene, CrowdSize::Night), {7, 0});
}

TEST(CrowdSize, HousesThatEachHoldUnderHalfAPersonAddUp) {
    Trial trial(box(0, 0, 10'000, 10), {});
    for (int house = 0; house < 1000; ++house) {
        trial.addBuilding(box(10.0 * house + 1, 1, 10.0 * house + 7, 7), 3);
        trial.scene.buildings.back().use = Use::Home;
    }
    EXPECT_NEAR(std::ranges::count(headCounts(trial.scene, CrowdSize::Day), 1), 300, 45);
}

TEST(CrowdSize, OnlyThePartOfABuildingInTheAreaCounts) {
    Trial trial = blocksOf({Use::Home, Use::Home, Use::Home});
    trial.scene.area = box(-10, -20, 82.5, 80);
    std::ranges::for_each(trial.scene.buildings, [](Building& building) { building.occupants = 40; });
    trial.settings.population.people = 0;
    const RunResult result = trial.run();
    EXPECT_EQ(result.people.size(), 50U);
    EXPECT_EQ(std::ranges::count(result.people, std::optional(BuildingId(1)), &Person::building), 10);
    EXPECT_NEAR(result.floorCapacity, 1.25 * 9290.3 / 30, 1e-6);
}

TEST(CrowdSize, TheShareOnTheStreetComesOutOfTheBuildingsAndIsATenthAtNight) {
    Trial trial = blocksOf({Use::Other});
    trial.scene.buildings[0].occupants = 1000;
    trial.settings.population.streetShare = 0.5;
    for (const auto& [size, outdoors] : {std::pair{CrowdSize::Day, 500}, {CrowdSize::Night, 50}}) {
        trial.settings.population.size = size;
        const RunResult result = trial.run();
        EXPECT_EQ(result.people.size(), 1000U);
        EXPECT_NEAR(std::ranges::count_if(result.people, [](const Person& it) { return !it.building; }), outdoors,
                    3 * std::sqrt(outdoors));
    }
}

} // namespace
} // namespace clearway
