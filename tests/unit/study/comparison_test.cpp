#include "core/base/errors.h"
#include "core/study/archive.h"
#include "core/study/place_maps.h"
#include "core/study/verdict.h"
#include "tests/unit/support/runs.h"

#include <gtest/gtest.h>

namespace clearway {
namespace {

using namespace testing;

/// A yard between two houses, one of which may fall. The third layout may park a van across its way out.
StudyPlan yard() {
    Trial trial(box(0, -12, 40, 12), {box(34, -5, 40, 5)});
    trial.addBuilding(box(0, 6, 8, 12), 4);
    trial.scene.buildings.push_back({.footprint = box(0, -12, 8, -6), .height_m = 4, .pga_g = 1.2});
    trial.settings.population = {.people = 12, .cohorts = 2, .wheelchairShare = 0.3, .delay = {.range_s = {0, 5}}};
    trial.settings.crowd.duration_s = 120;
    trial.settings.analysis.alphas_m = {7.5, 3, 5};
    const std::vector<Stall> gate{{{box(20, -12, 22, -0.3)}, 1, 1}, {{box(20, 0.3, 22, 12)}, 2, 0.5}};
    return {.scene = trial.scene, .layouts = {{"none", {}}, {"twin", {}}, {"gate", gate}}, .settings = trial.settings};
}

StudyRecord recordOf(const StudyPlan& plan, const std::vector<std::uint64_t>& numbers, int threads = 0) {
    StudyRecord all;
    runReplicates(plan, numbers, {.threads = threads}, {}, [&](const StudyRecord& one) { all.add(one); });
    return all;
}

const StudyRecord& yardRecord() {
    static const StudyRecord kRecord = recordOf(yard(), {0, 1, 2, 3});
    return kRecord;
}

/// Ten people at 1 m/s down a lane 2 m wide, past a wall 8 m high; and three more who are walled in.
StudyPlan lane() {
    Trial trial(unionOf({box(0, 0, 50, 2), box(0, 10, 2, 12)}), {box(48, 0, 50, 2)});
    trial.addBuilding(box(20, -6, 30, 0), 8);
    trial.addCrowd(10, {{0, 0}, {10, 2}}, {.speed_ms = 1});
    trial.addCrowd(3, {{0, 10}, {2, 12}});
    return {
        .scene = trial.scene, .layouts = {{"open", {}}, {"shut", {{{box(14, 0, 16, 2)}}}}}, .settings = trial.settings};
}

TEST(Comparison, SimulateReplaysEachRun) {
    const StudyPlan plan = yard();
    RunSettings settings = plan.settings;
    settings.key.replicate = 2;
    for (std::size_t layout = 0; layout < plan.layouts.size(); ++layout) {
        RunResult result = simulate(plan.scene, parkedCars(plan.layouts[layout].stalls, settings.key), settings);
        addAnalysis(result, plan.scene, settings);
        const Summary& alone = result.analysis.summary;
        const Scores& studied = yardRecord().replicates[2].layouts[layout][Group::Everybody];
        EXPECT_EQ(studied[Measure::MeanTime], alone.mean_s);
        EXPECT_EQ(studied[Measure::HullArea], alone.hull_m2);
    }
}

TEST(Comparison, EqualLayoutsGetEqualRuns) {
    for (const Replicate& replicate : yardRecord().replicates) {
        EXPECT_EQ(replicate.layouts[0], replicate.layouts[1]);
    }
    EXPECT_NE(yardRecord().replicates[0].layouts[0], yardRecord().replicates[1].layouts[0]);
    EXPECT_EQ(yardRecord().places[0], yardRecord().places[1]);
}

TEST(Comparison, AGateCutsOffWheelchairsOnlyWhenItsCarIsDrawn) {
    std::set<int> counts;
    for (const Replicate& replicate : yardRecord().replicates) {
        const LayoutRun& gate = replicate.layouts[2];
        counts.insert(gate.cars);
        EXPECT_EQ(gate[Group::Wheelchair][Measure::CutOff], gate[Group::Everybody][Measure::CutOff]);
        EXPECT_EQ(gate[Group::Everybody][Measure::CutOff] > 0, gate.cars == 2);
    }
    EXPECT_EQ(counts, (std::set{1, 2}));
}

TEST(Comparison, PartsAddUpToTheWholeThroughTheirBytes) {
    const StudyPlan stored = planFrom(bytesOf(yard()));
    StudyRecord sum = recordFrom(bytesOf(recordOf(stored, {3, 1}, 1)));
    EXPECT_EQ(sum.sharedReplicate(yardRecord()), 1);
    sum.add(recordFrom(bytesOf(recordOf(stored, {2, 0}, 1))));
    EXPECT_EQ(sum, yardRecord());
}

TEST(Comparison, BytesThatAreCutShortAreRefused) {
    const std::string bytes = bytesOf(yard());
    for (std::size_t size = 0; size < bytes.size(); size += 7) {
        EXPECT_THROW(planFrom(bytes.substr(0, size)), InputError);
    }
    EXPECT_THROW(recordFrom(bytes), InputError);
}

TEST(Comparison, ACancelKeepsWhatIsFinished) {
    StudyRecord kept;
    const Progress progress({.isCancelled = [&] { return !kept.replicates.empty(); }});
    const std::vector<std::uint64_t> numbers{0, 1, 2};
    EXPECT_THROW(
        runReplicates(yard(), numbers, {.threads = 1}, progress, [&](const StudyRecord& one) { kept.add(one); }),
        Cancelled);
    EXPECT_EQ(kept.replicates, std::vector{yardRecord().replicates[0]});
}

TEST(Comparison, TwiceThePeopleLeavesTheStudyAsItWas) {
    StudyPlan plan = yard();
    plan.triesTwiceThePeople = true;
    const LayoutRun run = recordOf(plan, {0}).replicates[0].layouts[0];
    EXPECT_EQ(run[Group::Doubled].people, 24);
    EXPECT_EQ(run[Group::Everybody], yardRecord().replicates[0].layouts[0][Group::Everybody]);
    plan = lane();
    plan.triesTwiceThePeople = true;
    EXPECT_EQ(recordOf(plan, {0}).replicates[0].layouts[0][Group::Doubled].people, 26);
}

TEST(Comparison, MapsShowWhatHappensWhere) {
    const StudyRecord record = recordOf(lane(), {0, 1});
    const auto map = [&](Theme theme) { return mapOf(theme, record.places[0], 2, {}); };
    EXPECT_TRUE(contains(map(Theme::HullChance).back().shape, {41, 1}));
    EXPECT_TRUE(contains(map(Theme::FalseSafety).back().shape, {25, 1}));
    EXPECT_FALSE(contains(map(Theme::FalseSafety).back().shape, {41, 1}));
    EXPECT_DOUBLE_EQ(area(map(Theme::CutOff).back().shape), 4);
    EXPECT_TRUE(contains(map(Theme::CutOff).back().shape, {1, 11}));

    // Ten people spend 2 s each in a cell of 4 m2, within one window of 10 s or across two.
    const auto passed = std::ranges::find(record.places[0], Place{0, 20}, &PlaceCounts::place);
    EXPECT_NEAR(static_cast<double>(passed->peakDensity) * kTallyUnit / 2, 0.375, 0.13);
    EXPECT_LT(static_cast<double>(passed->lostTime) * kTallyUnit / 2, 4);

    const auto change = [&](Theme theme) { return changeMapOf(theme, record.places[1], record.places[0], 2, {}); };
    EXPECT_TRUE(contains(change(Theme::HullChance).front().shape, {41, 1}));
    EXPECT_TRUE(contains(change(Theme::CutOff).back().shape, {5, 1}));
    EXPECT_FALSE(contains(change(Theme::CutOff).back().shape, {1, 11}));
}

} // namespace
} // namespace clearway
