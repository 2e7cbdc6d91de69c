#pragma once

#include "core/city/street.h"

#include <numbers>

namespace clearway {

enum class ParkingRegion : std::uint8_t { Europe, NorthAmerica };

struct StallSize {
    double length_m = 0;
    double width_m = 0;
    /// Between the car and the kerb.
    double angle_deg = 0;

    [[nodiscard]] Vec2 turn() const { return direction(angle_deg * std::numbers::pi / 180); }
    /// The length of kerb that each car takes.
    [[nodiscard]] double pitch_m() const { return angle_deg == 0 ? length_m : width_m / turn().y; }
    /// How far from the kerb the stall's farthest corner lies.
    [[nodiscard]] double depth_m() const { return length_m * turn().y + width_m * turn().x; }
};

struct RegionalSizes {
    StallSize parallel;
    StallSize angled;
    StallSize perpendicular;
    /// Of the mean car.
    double carLength_m = 0;
    double carWidth_m = 0;

    [[nodiscard]] constexpr StallSize stall(Parking parking) const {
        if (parking == Parking::Angled) {
            return angled;
        }
        return parking == Parking::Perpendicular ? perpendicular : parallel;
    }
};

/// Those of the OpenStreetMap parking survey of Berlin.
inline constexpr RegionalSizes kEuropeanSizes{{5.2, 2.0, 0}, {5.0, 2.5, 54}, {5.0, 2.5, 90}, 4.4, 1.8};
/// The stalls of a Virginia city code (22 by 8 ft, and 18 by 9 ft). The car is an assumption.
inline constexpr RegionalSizes kNorthAmericanSizes{{6.71, 2.44, 0}, {5.49, 2.74, 60}, {5.49, 2.74, 90}, 4.85, 1.9};

constexpr const RegionalSizes& sizesOf(ParkingRegion region) {
    return region == ParkingRegion::Europe ? kEuropeanSizes : kNorthAmericanSizes;
}

/// Stalls shrink to fit what was mapped, down to these.
inline constexpr double kNarrowestStall_m = 1.85;
inline constexpr double kShortestStall_m = 3.9;

/// The least that traffic needs between rows of parked cars.
inline constexpr double kRunningLane_m = 2.75;

} // namespace clearway
