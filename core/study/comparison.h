#pragma once

#include "core/city/design.h"
#include "core/study/measures.h"
#include "core/study/place_tally.h"
#include "core/study/replicates.h"

/// Runs each layout on the same earthquakes and the same people.
namespace clearway {

/// Which models a study swaps for its own, one at a time.
enum class OtherModels : std::uint8_t { None, Routing, Steering, All };

/// All that decides a study's result, but for which replicates are run.
struct StudyPlan {
    Scene scene;
    /// The first is the baseline.
    std::vector<Layout> layouts;
    /// Its replicate and its threads play no part.
    RunSettings settings;
    double deadline_s = 300;
    Measure headline = Measure::MeanTime;
    double margin = 5;
    bool triesTwiceThePeople = false;
    OtherModels otherModels = OtherModels::None;
};

/// Each other model that a study tries, with its settings.
std::vector<std::pair<Group, CrowdSettings>> modelsToTry(OtherModels which, const CrowdSettings& own);

/// One layout in one replicate.
struct LayoutRun {
    int cars = 0;
    std::array<Scores, kGroups.size()> groups;
    /// Of everybody, as arrivalsByStep has them.
    std::vector<int> arrivals;

    Scores& operator[](Group group) { return groups.at(static_cast<std::size_t>(group)); }
    const Scores& operator[](Group group) const { return groups.at(static_cast<std::size_t>(group)); }
    friend bool operator==(const LayoutRun&, const LayoutRun&) = default;
};

struct Replicate {
    std::uint64_t number = 0;
    std::vector<LayoutRun> layouts;

    friend bool operator==(const Replicate&, const Replicate&) = default;
};

/// What is kept of any number of replicates. Records add up to the same one, however a study was split.
struct StudyRecord {
    /// In the order of their numbers.
    std::vector<Replicate> replicates;
    /// For each layout.
    std::vector<PlaceTally> places;

    /// The first number that both have.
    [[nodiscard]] std::optional<std::uint64_t> sharedReplicate(const StudyRecord& other) const;
    /// It must be of the same plan, and share no replicate.
    void add(const StudyRecord& other);
    friend bool operator==(const StudyRecord&, const StudyRecord&) = default;
};

/// How a study uses its machine. No result depends on it.
struct Resources {
    /// 0 is all.
    int threads = 0;
    SpillMaker spill = noSpill;
};

/// Hands the record of each replicate to `keep` as soon as it is finished, from any thread but one at a time.
/// Throws InputError and Cancelled.
void runReplicates(const StudyPlan& plan, std::span<const std::uint64_t> numbers, const Resources& resources,
                   const Progress& progress, const std::function<void(const StudyRecord&)>& keep);

/// Walks one replicate again with all that a map shows, and hands `visit` each layout's result in turn, on the caller's
/// thread. It is yet to be analysed, with the progress that comes with it. The caller's `withThreads` holds.
void replay(const StudyPlan& plan, std::uint64_t number, const SpillMaker& spill, const Progress& progress,
            const std::function<void(std::size_t layout, RunResult&, const Progress&)>& visit);

/// The settings of one replicate, less all that only a map of that run would show.
RunSettings leanSettings(RunSettings settings, std::uint64_t replicate);

} // namespace clearway
