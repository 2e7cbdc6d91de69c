#include "core/access/vehicle.h"

namespace clearway {
namespace {

/// From the circle of a point on the outer side, so far ahead of the rear axle.
Vehicle turning(Vehicle vehicle, double outerRadius_m, double ahead_m) {
    vehicle.radius_m = std::sqrt(outerRadius_m * outerRadius_m - ahead_m * ahead_m) - vehicle.width_m / 2;
    return vehicle;
}

Vehicle withBumperRadius(const Vehicle& vehicle, double radius_m) {
    return turning(vehicle, radius_m, (vehicle.length_m + vehicle.wheelbase_m) / 2);
}

} // namespace

Vehicle vehicleOf(VehicleKind kind) {
    if (kind == VehicleKind::EngineUs) {
        return withBumperRadius({9.75, 2.97, 5.11}, 12.3);
    }
    if (kind == VehicleKind::Ambulance) {
        return withBumperRadius({7.47, 2.74, 4.32}, 7.8);
    }
    constexpr Vehicle kEngine{8, 2.55, 4};
    return turning(kEngine, 16.8 / 2, kEngine.wheelbase_m);
}

} // namespace clearway
