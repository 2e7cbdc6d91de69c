#pragma once

#include <optional>
#include <vector>

namespace clearway {

/// A larger rectangle round the study area would take gigabytes, so it gets no figures for access.
inline constexpr double kLargestAccessArea_km2 = 10;

/// How often one thing was reached. Whole numbers, so that earthquakes add up alike in any order.
struct Reach {
    /// How often a vehicle was tried, and got there after the earthquake, and before it among the same cars.
    int vehicleTrials = 0;
    int vehicle = 0;
    int before = 0;
    /// How often a wheelchair was tried, and got from there to a site. A fallen building is not tried.
    int wheelTrials = 0;
    int wheel = 0;

    Reach& operator+=(const Reach& more) {
        return *this = {vehicleTrials + more.vehicleTrials, vehicle + more.vehicle, before + more.before,
                        wheelTrials + more.wheelTrials, wheel + more.wheel};
    }
    friend bool operator==(const Reach&, const Reach&) = default;
};

/// Each list is in the order of the scene's. A street has a trial for every few metres of its length.
struct ReachTally {
    std::vector<Reach> buildings;
    std::vector<Reach> streets;
    std::vector<Reach> sites;

    void add(const ReachTally& more) {
        for (const auto list : {&ReachTally::buildings, &ReachTally::streets, &ReachTally::sites}) {
            (this->*list).resize(std::max((this->*list).size(), (more.*list).size()));
            for (auto own = (this->*list).begin(); const Reach& reach : more.*list) {
                *own++ += reach;
            }
        }
    }
    friend bool operator==(const ReachTally&, const ReachTally&) = default;
};

/// Who can be reached and who can get out, under one design after one earthquake.
struct Access {
    ReachTally tally;
    /// Shares of the floor area inside the study area. The second is of what still stands.
    std::optional<double> engine_pct;
    std::optional<double> wheel_pct;
};

} // namespace clearway
