#include "core/study/comparison.h"
#include "core/study/kerbs.h"
#include "tests/unit/support/runs.h"

#include <gtest/gtest.h>

#include <ranges>

namespace clearway::testing {
namespace {

/// High Street is a dead end 7.2 m wide, which runs east from Quay Road. It has five houses a side.
struct Lane {
    Trial trial{box(-10, -15, 100, 15), {box(-9, 6, -5, 14)}};
    Design design;

    Lane() {
        for (int house = 0; house < 5; ++house) {
            trial.addBuilding(box(20.0 * house, -15, 20.0 * house + 20, -5), 9);
            trial.addBuilding(box(20.0 * house, 5, 20.0 * house + 20, 15), 9);
        }
        trial.scene.carriageway = box(-10, -3.6, 99, 3.6);
        trial.scene.streets = {{"High Street", stretchesAlong({{-10, 0}, {99, 0}}, 7.2)},
                               {"Quay Road", stretchesAlong({{-10, -15}, {-10, 15}}, 1)}};
        trial.settings.population.people = 20;
        trial.settings.access.hose_m = 15;
        for (int car = 0; car < 18; ++car) {
            park(5 + 5.2 * car, -2.5);
        }
    }

    void park(double x, double y) {
        design.stalls.push_back({{box(x, y - 0.9, x + 4.4, y + 0.9)}, design.stalls.size()});
    }

    [[nodiscard]] RunResult run(const Design& own) const {
        IntactCity city(trial.scene, {});
        return Replicate(city, trial.settings, {}).run(own, {}, {});
    }

    [[nodiscard]] KerbFindings search(std::string_view goal, std::size_t mostStalls = 20) const {
        return rankKerbs(trial.scene, design,
                         {.run = trial.settings, .goal = std::string(goal), .replicates = 8, .mostStalls = mostStalls},
                         {}, {});
    }
};

TEST(Designs, APavementOrAnObstacleNarrowsTheWayForVehiclesAlone) {
    const Lane lane;
    const Shape strip = box(30, -0.6, 40, 3.6);
    const RunResult paved = lane.run({.works = {.pavements = {strip}}});
    EXPECT_EQ(lane.run({}).access.engine_pct, 100);
    EXPECT_DOUBLE_EQ(*paved.access.engine_pct, 60);
    EXPECT_DOUBLE_EQ(*lane.run({.obstacles = {{strip, 1}}}).access.engine_pct, 60);
    EXPECT_TRUE(haveSameTracks(paved, lane.run({})));
}

TEST(Designs, WhatShutsTheOnlyWayInLetsNoVehicleIn) {
    const Lane lane;
    const Shape mouth = box(-20, -4, 10, 4);
    for (const Design& design : {Design{.works = {.pavements = {mouth}}}, Design{.obstacles = {{mouth}}},
                                 Design{.obstacles = {{box(-9.9, -4, -9.6, 4)}}}}) {
        const Access access = lane.run(design).access;
        EXPECT_EQ(access.engine_pct, 0);
        EXPECT_EQ(access.tally.streets[0].vehicle, 0);
    }
}

TEST(Designs, AnotherSiteShortensTheWalkOfTheSamePeople) {
    const Lane lane;
    const RunResult plain = lane.run({});
    const RunResult sited = lane.run({.works = {.sites = {{"East", box(85, -3, 95, 3)}}}});
    EXPECT_TRUE(std::ranges::equal(plain.people, sited.people, {}, &Person::start, &Person::start));
    EXPECT_GT(sited.sites.at(1).arrived, 4);
    EXPECT_LT(*sited.analysis.summary[kMeanTime], *plain.analysis.summary[kMeanTime] - 5);
}

TEST(Designs, ARetrofitChangesNoOtherBuildingsDamage) {
    Lane lane;
    lane.trial.settings.walks = false;
    for (Building& building : lane.trial.scene.buildings) {
        building = {building.footprint, 9, std::nullopt, "URML.PC", 0.3};
    }
    const auto damages = [&lane](const Works& works) {
        std::vector<Damage> all;
        std::ranges::transform(lane.run({.works = works}).ruins.buildings, std::back_inserter(all),
                               &BuildingDamage::damage);
        return all;
    };
    std::vector<Damage> expected = damages({});
    ASSERT_LT(std::count(expected.begin(), expected.begin() + 4, Damage::None), 4);
    std::fill_n(expected.begin(), 4, Damage::None);
    EXPECT_EQ(damages({.retrofits = {{box(0, -20, 40, 20), ""}}}), expected);
    EXPECT_EQ(damages({.retrofits = {{box(0, -20, 40, 20), "W1.HC"}}}), expected);
}

TEST(Designs, AccessIsTheSameWithoutTheCrowd) {
    Lane lane;
    lane.park(30, 2.5);
    StudyPlan plan{lane.trial.scene, {{}, lane.design}, lane.trial.settings};
    std::array<StudyRecord, 2> records;
    for (StudyRecord& record : records) {
        runReplicates(plan, std::array<std::uint64_t, 1>{0}, {}, {}, [&](const StudyRecord& one) { record.add(one); });
        plan.settings.walks = false;
    }
    EXPECT_EQ(records[0].reaches, records[1].reaches);
    EXPECT_DOUBLE_EQ(*records[1].replicates[0].designs[1].of()[kEngineShare], 60);
    EXPECT_FALSE(records[1].replicates[0].designs[1].of()[kMeanTime]);
}

TEST(KerbsForAccess, ItNamesTheFewBaysThatMatterInOrder) {
    Lane lane;
    lane.park(10, 2.5);
    lane.park(52, 2.5);
    lane.park(94, 2.5);
    const KerbFindings findings = lane.search(kEngineShare);
    ASSERT_TRUE(findings.proposal);
    const std::vector<KerbChange> changes = changesOf(findings);
    ASSERT_EQ(changes.size(), 1U);
    EXPECT_EQ(changes[0].stalls, (Bays{18, 19})) << "the hose reaches past the last car";
    EXPECT_EQ(changes[0].side.name, "High Street");
    EXPECT_EQ(changes[0].side.side, Compass::North);
    EXPECT_EQ(changes[0].side.meets, std::vector<std::string>{"Quay Road"});
    EXPECT_DOUBLE_EQ(changes[0].gain, 60);
    EXPECT_EQ(lane.search(kEngineShare, 1).steps.at(0).stalls, Bays{18});
}

TEST(KerbsForAccess, AStepThatGainsNothingOnFreshEarthquakesIsDropped) {
    Lane lane;
    lane.park(10, 2.5);
    lane.park(52, 2.5);
    lane.trial.scene.streets[0].stretches = stretchesAlong({{-10, 0}, {40, 0}}, 7.2);
    lane.trial.scene.streets.push_back({"Far End", stretchesAlong({{40, 0}, {99, 0}}, 7.2)});
    // The second car is there in one of the replicates that search, and in no fresh one.
    Stall& rare = lane.design.stalls.back();
    rare.chance = 0.1;
    const auto timesParked = [&](std::uint64_t first) {
        const auto isTaken = [&](std::uint64_t number) { return rare.isTaken({lane.trial.settings.key.seed, number}); };
        return std::ranges::count_if(std::views::iota(first, first + 8), isTaken);
    };
    while (timesParked(0) != 1 || timesParked(8) != 0) {
        ++rare.id;
    }
    const KerbFindings findings = lane.search(kEngineShare);
    ASSERT_EQ(findings.steps.size(), 1U);
    EXPECT_EQ(findings.steps[0].stalls, Bays{18});
    EXPECT_DOUBLE_EQ(findings.steps[0].gain.mean, 60);
}

TEST(KerbsForAccess, AnOpenStreetGetsNoProposal) {
    const KerbFindings findings = Lane().search(kEngineShare);
    EXPECT_TRUE(findings.steps.empty());
    EXPECT_EQ(findings.allCars.mean, 0);
}

TEST(KerbsForAccess, OneBayLetsWheelchairsThroughATightRow) {
    Lane lane;
    lane.trial.scene.obstacles = {{box(-10, -15, 4.6, -2.5)}, {box(98, -15, 100, -2.5)}};
    const KerbFindings findings = lane.search(kWheelShare);
    ASSERT_EQ(findings.steps.size(), 1U);
    EXPECT_EQ(findings.steps[0].stalls.size(), 1U);
    EXPECT_DOUBLE_EQ(findings.steps[0].gain.mean, 50);
}

} // namespace
} // namespace clearway::testing
