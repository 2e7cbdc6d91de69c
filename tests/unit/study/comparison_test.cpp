#include "core/base/errors.h"
#include "core/study/conclusions.h"
#include "core/study/place_maps.h"
#include "tests/unit/support/runs.h"

#include <gtest/gtest.h>

namespace clearway {
namespace {

using namespace testing;

/// A yard between two houses, one of which may fall. The third design may park a van across its way out.
StudyPlan yard() {
    Trial trial(box(0, -12, 40, 12), {box(34, -5, 40, 5)});
    trial.addBuilding(box(0, 6, 8, 12), 4);
    trial.scene.buildings.push_back({.footprint = box(0, -12, 8, -6), .height_m = 4, .pga_g = 1.2});
    trial.settings.population = {.people = 12, .cohorts = 2, .wheelchairShare = 0.3, .delay = {.range_s = {0, 5}}};
    trial.settings.crowd.duration_s = 120;
    trial.settings.analysis.alphas_m = {7.5, 3, 5};
    const std::vector<Stall> gate{{{box(20, -12, 22, -0.3)}, 1, 1}, {{box(20, 0.3, 22, 12)}, 2, 0.5}};
    return {.scene = trial.scene, .designs = {{"none", {}}, {"twin", {}}, {"gate", gate}}, .settings = trial.settings};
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
        .scene = trial.scene, .designs = {{"open", {}}, {"shut", {{{box(14, 0, 16, 2)}}}}}, .settings = trial.settings};
}

TEST(Comparison, SimulateReplaysEachRun) {
    const StudyPlan plan = yard();
    RunSettings settings = plan.settings;
    settings.key.replicate = 2;
    for (std::size_t design = 0; design < plan.designs.size(); ++design) {
        IntactCity city(plan.scene, {});
        const Summary alone = Replicate(city, settings, {}).run(plan.designs[design], {}, {}).analysis.summary;
        const Summary& studied = yardRecord().replicates[2].designs[design].of();
        EXPECT_EQ(studied[kMeanTime], alone[kMeanTime]);
        EXPECT_EQ(studied["hull_m2"], alone["hull_m2"]);
    }
}

TEST(Comparison, EqualLayoutsGetEqualRuns) {
    for (const ReplicateRecord& replicate : yardRecord().replicates) {
        EXPECT_EQ(replicate.designs[0], replicate.designs[1]);
    }
    EXPECT_NE(yardRecord().replicates[0].designs[0], yardRecord().replicates[1].designs[0]);
    EXPECT_EQ(yardRecord().places[0], yardRecord().places[1]);
}

TEST(Comparison, AGateCutsOffWheelchairsOnlyWhenItsCarIsDrawn) {
    std::set<int> counts;
    for (const ReplicateRecord& replicate : yardRecord().replicates) {
        const DesignRun& gate = replicate.designs[2];
        counts.insert(gate.cars);
        EXPECT_EQ(gate.of({PeopleKind::Wheelchair})[kCutOff], gate.of()[kCutOff]);
        EXPECT_EQ(gate.of()[kCutOff] > 0, gate.cars == 2);
    }
    EXPECT_EQ(counts, (std::set{1, 2}));
}

TEST(Comparison, PartsAddUpToTheWhole) {
    StudyRecord sum = recordOf(yard(), {3, 1}, 1);
    EXPECT_EQ(sum.sharedReplicate(yardRecord()), 1);
    sum.add(recordOf(yard(), {2, 0}, 1));
    EXPECT_EQ(sum, yardRecord());
}

TEST(Comparison, ADesignsObstaclesStopPeopleAsItsCarsDo) {
    StudyPlan plan = lane();
    plan.designs.push_back({.name = "planter", .obstacles = {{box(14, 0, 16, 2), 0.6}}});
    const std::vector<DesignRun> runs = recordOf(plan, {0}).replicates[0].designs;
    EXPECT_EQ(runs[0].of().cutOff, 3);
    EXPECT_EQ(runs[2].of().cutOff, 13);
    EXPECT_EQ(runs[2].cars, 0);
}

TEST(Comparison, NoticesAreCountedOverAllReplicates) {
    StudyPlan plan = lane();
    plan.designs[1].stalls = {{{box(47, 0, 50, 2)}, 7, 0.5}};
    const std::vector<std::uint64_t> numbers{0, 1, 2, 3, 4, 5};
    const auto isCovered = [&](std::uint64_t number) { return plan.designs[1].stalls[0].isTaken({1, number}); };
    const auto covered = static_cast<int>(std::ranges::count_if(numbers, isCovered));
    ASSERT_TRUE(covered > 0 && covered < 6);

    const std::vector<NoticeTally> notices = concludeFrom(plan, recordOf(plan, numbers).replicates).notices;
    ASSERT_EQ(notices.size(), 3);
    EXPECT_EQ(notices[0].worst, (Notice{NoticeCode::SiteClosed, "0"}));
    EXPECT_EQ(notices[0].replicates, (std::vector{0, covered}));
    EXPECT_EQ(notices[1].worst, (Notice{NoticeCode::SiteOverfull, "0", {10, 8}}));
    EXPECT_EQ(notices[1].replicates, (std::vector{6, 6 - covered}));
    EXPECT_EQ(notices[2].worst, (Notice{NoticeCode::NoRoom, "", {2, 0, 0, 0, 0}}));
    EXPECT_EQ(notices[2].replicates, notices[1].replicates);
}

TEST(Comparison, StandstillsInSeveralStreetsAreOneNoticeThatNamesTheWorst) {
    const StudyPlan plan = lane();
    std::vector<ReplicateRecord> replicates = recordOf(plan, {0, 1}).replicates;
    const Notice worst{NoticeCode::PeopleStood, "Mill Lane", {40, 30, 5, 5}};
    replicates[0].designs[1].notices = {{NoticeCode::PeopleStood, "High Street", {2, 2, 90, 90}}};
    replicates[1].designs[1].notices = {worst};
    const NoticeTally tally = concludeFrom(plan, replicates).notices.back();
    EXPECT_EQ(tally.worst, worst);
    EXPECT_EQ(tally.replicates, (std::vector{0, 2}));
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
    const DesignRun run = recordOf(plan, {0}).replicates[0].designs[0];
    EXPECT_EQ(run.of({.variant = Variant::TwiceThePeople}).people, 24);
    EXPECT_EQ(run.of(), yardRecord().replicates[0].designs[0].of());
    plan = lane();
    plan.triesTwiceThePeople = true;
    EXPECT_EQ(recordOf(plan, {0}).replicates[0].designs[0].of({.variant = Variant::TwiceThePeople}).people, 26);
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
