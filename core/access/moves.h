#pragma once

#include "core/access/vehicle.h"

#include <array>

/// How a vehicle moves between the poses of a lattice that is laid along a street.
namespace clearway {

/// Between nodes, along the street and across it.
inline constexpr double kNodeStep_m = 0.5;
inline constexpr double kLaneStep_m = 0.3;
/// Counted anticlockwise from the street's direction.
inline constexpr std::uint32_t kHeadings = 32;
/// No move reaches further.
inline constexpr double kLongestMove_m = 4;

/// Of a heading, or of one that lies between two.
double angleOf(double heading);

struct NodeOffset {
    int along = 0;
    int across = 0;

    friend NodeOffset operator-(NodeOffset a, NodeOffset b) { return {a.along - b.along, a.across - b.across}; }
    [[nodiscard]] Vec2 metres() const { return {along * kNodeStep_m, across * kLaneStep_m}; }
};

struct Move {
    NodeOffset end;
    std::uint32_t heading = 0;
    /// A turn is also tested half way. For other moves this is the end again.
    NodeOffset midway;
    /// In halves of a heading.
    std::uint32_t midwayHalves = 0;
    bool turns = false;
    /// It changes lane by too little for a turn to show.
    bool drifts = false;
};

/// By the heading at which they start.
struct Moves {
    std::array<std::vector<Move>, kHeadings> forward;
    std::array<std::vector<Move>, kHeadings> backward;
};

Moves movesOf(const Vehicle& vehicle);

} // namespace clearway
