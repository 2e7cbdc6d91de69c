#pragma once

#include "core/study/arrivals.h"
#include "core/study/verdict.h"

namespace clearway {

/// How often the replicates gave notice of one thing.
struct NoticeTally {
    /// The one with the greatest figures.
    Notice worst;
    bool figuresVary = false;
    /// By design.
    std::vector<int> replicates;
};

/// One design over all replicates.
struct DesignOverview {
    double meanCars = 0;
    double unfinished_pct = 0;
    std::vector<ArrivalPoint> arrivals;
};

/// All that a study's replicates say, but for its maps.
struct Conclusions {
    /// Of each group that had anybody, everybody first.
    std::map<Group, Verdict> verdicts;
    std::vector<DesignOverview> designs;
    std::vector<NoticeTally> notices;
};

/// There must be a replicate.
Conclusions concludeFrom(const StudyPlan& plan, std::span<const ReplicateRecord> replicates);

} // namespace clearway
