#pragma once

#include "core/geometry/turned_box.h"

#include <cstdint>

namespace clearway {

/// A rigid vehicle that steers by its front axle, and overhangs both axles equally.
struct Vehicle {
    double length_m = 0;
    double width_m = 0;
    double wheelbase_m = 0;
    /// Of the circle that the middle of the rear axle runs on at full lock.
    double radius_m = 0;
};

/// Studies store these by number, so a new one goes last.
enum class VehicleKind : std::uint8_t { Engine, EngineUs, Ambulance };

/// docs/method/access.md gives the sources.
Vehicle vehicleOf(VehicleKind kind);

struct AccessSettings {
    VehicleKind vehicle = VehicleKind::Engine;
    /// Between kerbs, cars, obstacles and rubble.
    double neededWidth_m = 3.5;
    /// On foot, from ground that the vehicle can cover.
    double hose_m = 45;
};

/// Where the middle of a vehicle is, and which way it faces.
struct Pose {
    Vec2 centre;
    Vec2 heading{1, 0};

    [[nodiscard]] TurnedBox bodyOf(const Vehicle& vehicle) const {
        return {centre, heading, vehicle.length_m, vehicle.width_m};
    }
};

} // namespace clearway
