#pragma once

#include "core/geometry/shape.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

/// Streets and bays, as `osm` finds them and `parking` fills them.
namespace clearway {

/// How cars stand at a kerb.
enum class Parking : std::uint8_t { Unknown, No, Parallel, Angled, Perpendicular };

/// Where they stand, across the street.
enum class KerbPosition : std::uint8_t { Lane, HalfOnKerb, OffStreet };

/// Seen along a street's line, whichever way the traffic runs.
enum class Side : std::uint8_t { Left, Right };

struct Kerb {
    Parking parking = Parking::Unknown;
    KerbPosition position = KerbPosition::Lane;
    /// The most cars that stand there.
    std::optional<int> capacity;

    friend bool operator==(const Kerb&, const Kerb&) = default;
};

/// A stretch of street along which the width and the parking stay the same.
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
    std::string name;
    /// Shared by the stretches from one junction to the next, which all run the same way.
    std::optional<std::int64_t> blockId;
    /// Cars may use either kerb, but never stand abreast.
    bool hasOneRow = false;

    [[nodiscard]] Kerb& kerb(Side side) { return side == Side::Left ? left : right; }
    [[nodiscard]] const Kerb& kerb(Side side) const { return side == Side::Left ? left : right; }
};

/// Where a car or a bay is, as a city would say it. Any part may be unknown.
struct Address {
    std::string street;
    std::optional<std::int64_t> blockId;
    std::optional<Side> side;
};

/// Mapped parking: the outline of a space, a strip or a car park; lines along a kerb; or a point for each space.
struct Bay {
    std::int64_t id = 0;
    Shape shape;
    Parking parking = Parking::Unknown;
    std::optional<double> occupancy;
    std::optional<int> capacity;
    std::vector<Polyline> kerbLines;
    std::vector<Vec2> points;
    /// As the data states it. The side of a kerb line is seen along that line.
    Address address;
};

constexpr Side opposite(Side side) {
    return side == Side::Left ? Side::Right : Side::Left;
}

/// The same street, drawn from its other end.
Street reversed(Street street);
/// A street that is part of no block is one by itself.
Address addressOf(const Street& street, Side side);

constexpr bool hasCars(Parking parking) {
    return parking != Parking::Unknown && parking != Parking::No;
}

/// The share of a row's depth that lies in the carriageway.
double shareInCarriageway(KerbPosition position);

/// The words of the fields. Unknown is the empty word.
std::string_view nameOf(Parking parking);
std::string_view nameOf(KerbPosition position);
std::string_view nameOf(Side side);
/// These take lower case, and also OpenStreetMap's words.
std::optional<Parking> parkingNamed(std::string_view word);
std::optional<KerbPosition> kerbPositionNamed(std::string_view word);
std::optional<Side> sideNamed(std::string_view word);

} // namespace clearway
