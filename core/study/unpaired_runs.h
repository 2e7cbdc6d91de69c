#pragma once

#include "core/study/comparison.h"
#include "core/study/kept_ruins.h"

/// A study's runs before they are compared. Each depends on the scene, the settings, its design and its replicate's
/// number, and on nothing else of the plan, so another study can use it again.
namespace clearway {

/// What became of each person in one run.
struct CrowdFates {
    Fates fates;
    /// In the same order.
    std::vector<Mobility> mobilities;
};

/// One design in one replicate.
struct UnpairedRun {
    /// Without its summaries, which depend on the designs beside it.
    DesignRun run;
    PlaceTally places;
    ReachTally reach;
    /// Under each variant that has been run. The members above come with Variant::None.
    std::map<Variant, CrowdFates> crowds;
};

struct ReplicateRuns {
    std::uint64_t number = 0;
    /// In the order of the plan's.
    std::vector<UnpairedRun> designs;
    /// With these, a further design needs no collapse.
    std::optional<KeptRuins> ruins;
};

/// Variant::None, and then those that the plan tries beside it.
std::vector<Variant> variantsOf(const StudyPlan& plan);

/// The plan with only what a run of any design depends on.
StudyPlan basisOfRuns(StudyPlan plan);

/// For each number, takes the runs that are `known`, from any thread, and runs what they lack. Hands them to `keep`
/// as soon as they are complete, from any thread but one at a time. Throws InputError and Cancelled.
void completeReplicates(const StudyPlan& plan, std::span<const std::uint64_t> numbers, const Resources& resources,
                        const Progress& progress, const std::function<ReplicateRuns(std::uint64_t)>& known,
                        const std::function<void(const ReplicateRuns&)>& keep);

/// The record of one replicate, whose runs are complete. Throws InputError where they are not of the same people.
StudyRecord pairedRecord(const StudyPlan& plan, const ReplicateRuns& runs);

} // namespace clearway
