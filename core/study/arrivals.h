#pragma once

#include "core/study/comparison.h"

/// How many have arrived by each time.
namespace clearway {

/// The share of all people who have arrived by a time, over the replicates.
struct ArrivalPoint {
    double time_s = 0;
    double mean_pct = 0;
    /// The 5th and the 95th percentile of the replicates. For a single run they are its mean.
    double low_pct = 0;
    double high_pct = 0;
};

/// For each step of time, how many arrive after the one before and by its end. It stops at the last arrival.
std::vector<int> arrivalsByStep(std::span<const Journey> journeys, double duration_s);

/// From zero to the last arrival under any design, or to the deadline if that is later, so all designs have the same
/// times. There must be a replicate.
std::vector<ArrivalPoint> arrivalCurve(const StudyPlan& plan, std::span<const ReplicateRecord> replicates,
                                       std::size_t design);

/// Of all people in all replicates, those who have a route and have not arrived when the run ends.
double unfinished_pct(std::span<const ReplicateRecord> replicates, std::size_t design);

} // namespace clearway
