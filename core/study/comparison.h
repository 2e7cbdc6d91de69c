#pragma once

#include "core/study/record.h"
#include "core/study/replicates.h"

/// Runs each design on the same earthquakes and the same people.
namespace clearway {

/// Which models a study swaps for its own, one at a time.
enum class OtherModels : std::uint8_t { None, Routing, Steering, All };

/// Whether a study ends once its headline is settled, by the rule in stopping.h.
struct Stopping {
    bool isOn = false;
    /// Decides the looks, and so the width of the intervals. 0 for a study of a fixed size.
    std::size_t mostReplicates = 0;
};

/// All that decides a study's result, but for which replicates are run.
struct StudyPlan {
    Scene scene;
    /// The first is the baseline.
    std::vector<Design> designs;
    /// Its replicate and its threads play no part.
    RunSettings settings;
    double deadline_s = 300;
    /// The name of the measure that decides.
    std::string headline{kMeanTime};
    double margin = 5;
    bool triesTwiceThePeople = false;
    OtherModels otherModels = OtherModels::None;
    Stopping stopping;
};

/// Whether a site of the scene, or of any design, has a known size.
bool hasSizedSite(const StudyPlan& plan);

/// For each design of one replicate, the summary of those of one kind. Exposure is of the people who arrive under
/// every design, so that to stop the most exposed is no gain. The fates and the mobilities are by person.
std::vector<Summary> pairedSummaries(std::span<const Fates> designs, std::span<const Mobility> mobilities,
                                     PeopleKind kind);

/// Hands the record of each replicate to `keep` as soon as it is finished, from any thread but one at a time.
/// Throws InputError and Cancelled.
void runReplicates(const StudyPlan& plan, std::span<const std::uint64_t> numbers, const Resources& resources,
                   const Progress& progress, const std::function<void(const StudyRecord&)>& keep);

} // namespace clearway
