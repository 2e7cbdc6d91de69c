#pragma once

#include "core/access/access_trial.h"

namespace clearway {

/// What keeps the vehicle from a building.
enum class Hindrance : std::uint8_t {
    None,
    /// Cars or street furniture. Without them it would get there.
    Cars,
    Rubble,
    /// The vehicle gets near enough, but the hose has no way over the rubble or between the cars.
    HoseBlocked,
    /// Even with no car and no earthquake, no street that it can take comes near enough.
    Streets,
};

/// How the vehicle gets to one building, or how far it gets.
struct Approach {
    Hindrance hindrance = Hindrance::None;
    /// From an entry to where it stops. Under Rubble it is as if there were no cars, and under Streets no rubble
    /// either. Empty where it cannot start.
    std::vector<Pose> drive;
    /// The first pose that is shut, on the way that it would take without the hindrance.
    std::optional<Pose> pinch;
    /// The gap that stops it, where that is too narrow, and not a turn or a closed street.
    std::optional<Segment> gap;
    /// From the vehicle to the building. Under Streets it is longer than the hose.
    Polyline hose;
    double hose_m = 0;
};

/// The city must admit vehicles. `intact` is its ground before any earthquake.
Approach approachTo(BuildingId building, const AccessTrial& trial, const Presence& cars, const AccessGround& intact,
                    const Progress& progress);

} // namespace clearway
