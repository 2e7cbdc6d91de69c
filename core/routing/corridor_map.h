#pragma once

#include "core/base/progress.h"
#include "core/geometry/cell_index.h"
#include "core/geometry/shape.h"

#include <array>

namespace clearway {

/// The number of a triangle or of a node.
using MapIndex = std::uint32_t;
inline constexpr MapIndex kNowhere = std::numeric_limits<MapIndex>::max();

constexpr std::size_t nextSide(std::size_t side) {
    return side == 2 ? 0 : side + 1;
}

constexpr std::size_t previousSide(std::size_t side) {
    return side == 0 ? 2 : side - 1;
}

/// A side that two triangles share.
struct Portal {
    MapIndex triangle = kNowhere;
    std::size_t side = 0;

    friend auto operator<=>(const Portal&, const Portal&) = default;
};

/// The walkable ground as triangles, cut so that every gap that could stop a body is spanned at its narrowest by
/// portals. A body then fits through a corridor exactly where it fits through each portal, so one map serves all
/// widths.
class CorridorMap {
public:
    /// Anticlockwise. Side i runs from corner i to the next, and has `across[i]` beyond it, or a wall.
    struct Triangle {
        std::array<Vec2, 3> corners;
        std::array<MapIndex, 3> across{};

        [[nodiscard]] Segment side(std::size_t index) const { return {corners[index], corners[nextSide(index)]}; }
        [[nodiscard]] bool contains(Vec2 point) const;
    };

    explicit CorridorMap(const Shape& walkable, const Progress& progress = {});

    [[nodiscard]] const std::vector<Triangle>& triangles() const { return triangles_; }
    /// The triangle that holds a point, or kNowhere. A guess close by makes it faster.
    [[nodiscard]] MapIndex locate(Vec2 point, MapIndex guess = kNowhere) const;
    /// The same portal, named from its other triangle.
    [[nodiscard]] Portal opposite(Portal portal) const;

private:
    std::vector<Triangle> triangles_;
    CellIndex cells_;
};

} // namespace clearway
