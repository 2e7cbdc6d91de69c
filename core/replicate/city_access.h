#pragma once

#include "core/access/access_trial.h"

#include <deque>
#include <mutex>

namespace clearway {

/// Keeps what access needs and no earthquake changes, for all the replicates of a study. Threads may share it.
class CityAccess {
public:
    CityAccess(const Scene& scene, GroundFacts facts, const AccessSettings& settings, const Progress& progress)
        : city(scene, std::move(facts), settings, progress), intact(city, {}, progress) {}

    /// It lives as long as this does.
    const Parked& parked(const Design& design, const Progress& progress);
    /// The vehicle's tally among these cars of the design, with no earthquake.
    ReachTally before(const Design& design, const Presence& cars, const Progress& progress);

    const AccessCity city;
    const AccessGround intact;

private:
    struct Known {
        Design design;
        Parked parked;
        /// Kept where every replicate has the same cars.
        std::optional<ReachTally> before;
    };

    Known& knownOf(const Design& design, const Progress& progress);

    std::mutex mutex_;
    std::deque<Known> designs_;
};

} // namespace clearway
