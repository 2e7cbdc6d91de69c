#pragma once

#include "core/geometry/shape_index.h"

#include <array>
#include <map>
#include <memory>

namespace clearway {

struct GroundLevel {
    double z_m = 0;
    /// No point nearby was classed as ground, so the level comes from the lowest points.
    bool isEstimated = false;
};

/// The lowest points around some footprints, in cells, so that memory follows their area and not the points' number.
class GroundGrid {
public:
    explicit GroundGrid(std::span<const Box> footprints);

    /// Squares that hold every place where a point is of use.
    [[nodiscard]] std::vector<Box> tiles() const;

    void addGround(Vec2 position, double z_m);
    /// A point outside the footprints that may be on the ground, or on a car, a bush or an unmapped roof.
    void addUnknown(Vec2 position, double z_m);

    /// The median level of the nearest ground around a footprint.
    [[nodiscard]] std::optional<GroundLevel> around(const ShapeIndex& footprint, const Box& bounds) const;

private:
    static constexpr int kTileCells = 32;
    struct Cell {
        float ground = std::numeric_limits<float>::infinity();
        float unknown = std::numeric_limits<float>::infinity();
    };
    using Tile = std::array<Cell, std::size_t{kTileCells} * kTileCells>;
    using TileKey = std::pair<std::int64_t, std::int64_t>;

    static TileKey tileOf(Vec2 position);
    static std::size_t cellOf(Vec2 position);
    void lower(float Cell::* level, Vec2 position, double z_m);
    [[nodiscard]] Cell cellAt(Vec2 position) const;

    /// A tile takes memory from its first point on.
    std::map<TileKey, std::unique_ptr<Tile>> tiles_;
};

} // namespace clearway
