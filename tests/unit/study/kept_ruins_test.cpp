#include "core/collapse/fragment_middle.h"
#include "core/study/unpaired_runs.h"
#include "tests/unit/support/runs.h"

#include <gtest/gtest.h>

namespace clearway::testing {
namespace {

Ruins madeRuins() {
    return {.buildings = {{}, {.damage = Damage::Facade}},
            .debris = {{.building = BuildingId(1), .outline = box(1, -2, 1.508, -1).front().outer}},
            .rubble = {{{{.outer = {{0, 0}, {1.001, 0}, {0, 2}}}}, 0.3, true, true}},
            .impassable = box(0, 0, 1.0 / 3, 1)};
}

TEST(KeptRuins, PointsAreStepsFromTheOneBefore) {
    const KeptRuins kept = keptFrom(madeRuins()).value();
    EXPECT_EQ(kept.cornerSteps_mm, (std::vector<std::int64_t>{0, 0, 1001, 0, -1001, 2000}));
    EXPECT_EQ(kept.middleSteps_cm, (std::vector<std::int64_t>{125, -150}));
    EXPECT_EQ(kept.owners, std::vector<std::size_t>{1});
}

TEST(KeptRuins, ABandThatWouldNotComeBackExactlyIsNotKept) {
    Ruins ruins = madeRuins();
    ruins.rubble[0].shape[0].outer[1].x = 1.0004;
    EXPECT_FALSE(keptFrom(ruins));
}

TEST(KeptRuins, ListsThatDisagreeAreNotSound) {
    const auto isSoundAfter = [](const std::function<void(KeptRuins&)>& change) {
        KeptRuins kept = keptFrom(madeRuins()).value();
        change(kept);
        return isSound(kept, 2);
    };
    EXPECT_TRUE(isSoundAfter([](KeptRuins&) {}));
    EXPECT_FALSE(isSoundAfter([](KeptRuins& kept) { kept.buildings.pop_back(); }));
    EXPECT_FALSE(isSoundAfter([](KeptRuins& kept) { kept.owners[0] = 2; }));
    EXPECT_FALSE(isSoundAfter([](KeptRuins& kept) { kept.middleSteps_cm.pop_back(); }));
    EXPECT_FALSE(isSoundAfter([](KeptRuins& kept) { kept.cornerSteps_mm.push_back(0); }));
    EXPECT_FALSE(isSoundAfter([](KeptRuins& kept) { kept.bands[0].corners[0][0] = SIZE_MAX / 2 + 4; }));
    EXPECT_FALSE(isSoundAfter([](KeptRuins& kept) { kept.bands[0].corners.emplace_back(); }));
    EXPECT_FALSE(isSoundAfter([](KeptRuins& kept) { kept.bands[0].corners[0].push_back(0); }));
    EXPECT_FALSE(isSoundAfter([](KeptRuins& kept) { kept.impassable.emplace_back(); }));
}

TEST(KeptRuins, ACollapseComesBackToTheLastBit) {
    const std::vector<Building> buildings{{.footprint = box(0, 0, 20, 20), .height_m = 12, .damage = Damage::Collapse},
                                          {.footprint = box(60, 0, 80, 20), .height_m = 20, .damage = Damage::Facade}};
    const Ruins ruins = collapse(buildings, {}, {}, {});
    const Ruins back = ruinsFrom(keptFrom(ruins).value());
    const auto band = [](const RubbleBand& it) { return std::tie(it.shape, it.depth_m, it.passable, it.stopsWheels); };
    const auto fragment = [](const Fragment& it) { return std::pair(it.building, middleOf(it)); };
    EXPECT_TRUE(std::ranges::any_of(ruins.rubble, [](const RubbleBand& it) { return !it.shape[0].holes.empty(); }));
    EXPECT_TRUE(std::ranges::equal(back.rubble, ruins.rubble, {}, band, band));
    EXPECT_TRUE(std::ranges::equal(back.debris, ruins.debris, {}, fragment, fragment));
    EXPECT_EQ(back.impassable, ruins.impassable);
}

TEST(KeptRuins, StandInForTheCollapseOfAReplicate) {
    Trial trial = streetOfHouses(12);
    trial.scene.buildings[2].damage = Damage::Collapse;
    const StudyPlan plan{trial.scene, {{"none"}}, trial.settings};
    const auto runOn = [&plan](const std::optional<KeptRuins>& ruins) {
        ReplicateRuns runs{.designs = {{}}, .ruins = ruins};
        completeReplicates(
            plan, std::array{runs.number}, {}, {}, [&runs](std::uint64_t) { return runs; },
            [&runs](const ReplicateRuns& complete) { runs = complete; });
        return runs;
    };
    const ReplicateRuns fresh = runOn({});
    ASSERT_TRUE(fresh.ruins);
    EXPECT_EQ(pairedRecord(plan, runOn(fresh.ruins)), pairedRecord(plan, fresh));

    const auto trapped = [&plan](const ReplicateRuns& runs) {
        return pairedRecord(plan, runs).replicates[0].designs[0].of().trapped;
    };
    EXPECT_GT(trapped(fresh), 0);
    EXPECT_EQ(trapped(runOn(KeptRuins{.buildings = std::vector<BuildingDamage>(plan.scene.buildings.size())})), 0);
}

} // namespace
} // namespace clearway::testing
