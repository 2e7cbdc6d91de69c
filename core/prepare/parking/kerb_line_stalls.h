#pragma once

#include "core/prepare/parking/stall_space.h"
#include "core/prepare/parking/street_finder.h"

/// Parking that a city maps as lines along its kerbs. `side` is the side of the street, seen along the line.
namespace clearway {

/// Lays a row of stalls on the street's side of the line, and takes their space.
std::vector<TurnedBox> fillKerbLine(const Polyline& line, std::optional<Side> side, StallSize size,
                                    const StreetFinder& streets, StallSpace& space);

/// Takes the space of a row, so that no other line and no street parks cars where this one bans them.
void keepKerbLineClear(const Polyline& line, std::optional<Side> side, double depth_m, const StreetFinder& streets,
                       StallSpace& space);

} // namespace clearway
