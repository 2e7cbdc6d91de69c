#pragma once

#include "core/geometry/turned_box.h"
#include "core/prepare/parking/stall_sizes.h"
#include "core/prepare/parking/street_finder.h"

namespace clearway {

/// Parking that a city maps as a point in the middle of each space. A point has no direction, so its neighbours and its
/// street turn the stall.
class PointStalls {
public:
    /// `streets` must outlive it.
    PointStalls(std::span<const Bay> bays, const StreetFinder& streets);

    /// Where `parking` is unknown, or the points lie too close for it, their spacing decides how the car stands.
    [[nodiscard]] TurnedBox stallAt(Vec2 point, Parking parking, const RegionalSizes& sizes) const;

private:
    /// The step to the nearest other space, if there is one near.
    [[nodiscard]] std::optional<Vec2> stepToNeighbour(Vec2 point) const;

    const StreetFinder& streets_;
    std::vector<Vec2> points_;
    CellIndex byPlace_;
};

} // namespace clearway
