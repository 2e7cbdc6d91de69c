#pragma once

#include "core/city/scene.h"
#include "core/geometry/shape_index.h"

namespace clearway {

/// The direction out of a footprint through one of its walls.
inline Vec2 outwardOf(const Segment& wall) {
    return leftOf(unit(wall.from - wall.to));
}

/// The buildings that still stand, found by place. Threads may share it while none is removed.
class Skyline {
public:
    /// Keeps a view of the buildings.
    explicit Skyline(std::span<const Building> buildings);

    void remove(BuildingId building) { stands_[building.index()] = false; }

    [[nodiscard]] const Building& building(BuildingId id) const { return buildings_[id]; }
    [[nodiscard]] std::uint64_t keyOf(BuildingId id) const { return drawKey(buildings_, id); }
    [[nodiscard]] std::optional<BuildingId> buildingAt(Vec2 point) const;
    /// Zero over open ground.
    [[nodiscard]] double roofAt(Vec2 point) const;
    /// Those whose bounds overlap any of the boxes, in the order of their keys.
    [[nodiscard]] std::vector<BuildingId> overlapping(std::span<const Box> boxes) const;

    /// Whether a way meets a wall of any height, standing or not. Far cheaper than `blocks`.
    [[nodiscard]] bool meetsOutline(const Segment& way) const { return outlines_.firstCrossing(way) <= 1; }
    /// Whether a way at this height meets a wall, or ends within one.
    [[nodiscard]] bool blocks(const Segment& way, double height_m) const;
    /// What is left of a convex piece, whose centre is clear, once all walls above this height have cut it.
    [[nodiscard]] Ring trimmed(Ring convex, double height_m) const;

private:
    IdSpan<BuildingId, const Building> buildings_;
    std::vector<Box> bounds_;
    std::vector<ShapeIndex> footprints_;
    std::vector<bool> stands_;
    CellIndex cells_;
    /// Footprints may overlap, so it is asked only about their edges.
    ShapeIndex outlines_;
};

} // namespace clearway
