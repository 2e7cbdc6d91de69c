#pragma once

#include "core/crowd/record.h"

#include <span>

namespace clearway {

/// One person's time on the way in places of danger.
struct Exposure {
    /// Within half its height of a standing wall.
    double facade_s = 0;
    /// In the carriageway. Empty where the streets are not known.
    std::optional<double> road_s;
};

/// The measures by which layouts are compared.
struct Summary {
    int people = 0;
    int arrived = 0;
    int cutOff = 0;
    int trapped = 0;
    int enRoute = 0;
    /// Those who arrived by the deadline, as a share of all people.
    double onTime_pct = 0;
    /// The mean time of arrival. Whoever does not arrive counts as the run's duration.
    double mean_s = 0;
    /// When 95 % of those who are not trapped have arrived. Empty if they never do.
    std::optional<double> t95_s;
    /// Means over those who arrive. Empty where nobody does, and `road_s` also where the streets are not known.
    std::optional<double> facade_s;
    std::optional<double> road_s;
    /// At the first alpha.
    double hull_m2 = 0;
};

/// All but `hull_m2`. There is an exposure for each journey.
Summary summarise(std::span<const Journey> journeys, std::span<const Exposure> exposures, double duration_s,
                  double deadline_s);

} // namespace clearway
