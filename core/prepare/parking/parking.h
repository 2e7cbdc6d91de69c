#pragma once

#include "core/base/progress.h"
#include "core/city/scene.h"
#include "core/geometry/turned_box.h"
#include "core/prepare/parking/stall_sizes.h"

#include <span>

namespace clearway {

/// `One` only takes rows away from `Both`, where `Left` and `Right` may put a single row on the other side.
enum class Sides : std::uint8_t { Both, Left, Right, One };

/// The two presets: a quiet hour, and a working day in a city centre. Both are assumptions.
inline constexpr double kLightOccupancy = 0.2;
inline constexpr double kHeavyOccupancy = 0.9;

/// Past these, an input is no district.
inline constexpr double kMostStreet_m = 2e6;
inline constexpr double kMostBayArea_m2 = 5e6;

struct ParkingSettings {
    /// For kerbs and bays that do not say. Unknown leaves such kerbs empty.
    Parking orientation = Parking::Unknown;
    /// Also turns the cars at kerbs that do say. Bans stay.
    bool turnsMappedKerbs = false;
    Sides sides = Sides::Both;
    ParkingRegion region = ParkingRegion::Europe;
    double occupancy = kHeavyOccupancy;
    /// A way through after so many stalls in a row. 0 leaves none.
    int gapEvery = 0;
    double gap_m = 1.5;
    std::uint64_t seed = 1;
};

/// A stall, with the car that stands there when it is taken.
struct ParkingSpace {
    /// Its street's or bay's id, times a million, plus its place there. So editing one street changes no other's cars.
    std::int64_t id = 0;
    std::optional<std::int64_t> streetId;
    Address address;
    TurnedBox stall;
    Car car;
    double occupancy = 0;
    /// With one seed, a space that is taken at some occupancy is taken at any higher one.
    bool isTaken = false;
};

struct ParkingLayout {
    std::vector<ParkingSpace> spaces;
    /// Kerb left empty because nothing says how cars stand there.
    double unknownKerb_m = 0;
    /// Kerb left empty because a row there would leave no lane for traffic.
    double narrowKerb_m = 0;
    /// Stalls left out because a kerb or a bay has room for more than its capacity.
    std::size_t overCapacity = 0;
    /// Bays that are too small for a car, or blocked.
    std::vector<std::int64_t> emptyBays;
};

/// `solids` are buildings and whatever else stays clear. Where a bay lies on a kerb, the bay comes first.
ParkingLayout layOutParking(std::span<const Street> streets, std::span<const Bay> bays, std::span<const Shape> solids,
                            const ParkingSettings& settings, const Progress& progress = {});

} // namespace clearway
