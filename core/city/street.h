#pragma once

#include "core/geometry/shape.h"

#include <cstdint>
#include <optional>
#include <string_view>

/// Streets and bays, as `osm` finds them and `parking` fills them.
namespace clearway {

/// How cars stand at a kerb.
enum class Parking : std::uint8_t { Unknown, No, Parallel, Angled, Perpendicular };

/// Where they stand, across the street.
enum class KerbPosition : std::uint8_t { Lane, HalfOnKerb, OffStreet };

struct Kerb {
    Parking parking = Parking::Unknown;
    KerbPosition position = KerbPosition::Lane;

    friend bool operator==(const Kerb&, const Kerb&) = default;
};

struct Street {
    std::int64_t id = 0;
    Polyline line;
    /// From kerb to kerb.
    double width_m = 0;
    /// Seen along the line, whichever way the traffic runs.
    Kerb left;
    Kerb right;
    /// These two override the layout's.
    std::optional<double> occupancy;
    std::optional<int> gapEvery;
};

/// One space, a strip of them, or a whole car park.
struct Bay {
    std::int64_t id = 0;
    Shape shape;
    Parking parking = Parking::Unknown;
    std::optional<double> occupancy;
};

constexpr bool hasCars(Parking parking) {
    return parking != Parking::Unknown && parking != Parking::No;
}

/// The share of a row's depth that lies in the carriageway.
double shareInCarriageway(KerbPosition position);

/// The words of the fields. Unknown is the empty word.
std::string_view nameOf(Parking parking);
std::string_view nameOf(KerbPosition position);
/// These take lower case, and also OpenStreetMap's words.
std::optional<Parking> parkingNamed(std::string_view word);
std::optional<KerbPosition> kerbPositionNamed(std::string_view word);

} // namespace clearway
