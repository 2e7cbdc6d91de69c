#pragma once

#include "core/geometry/cell_index.h"
#include "core/geometry/shape.h"

#include <optional>

namespace clearway {

/// Says which polygon of a valid shape holds a point, in a time that does not grow with the shape. A point on an
/// outline is held, as it must be, for every corner of a hull is a sample. Threads may share it.
class PolygonFinder {
public:
    PolygonFinder() = default;
    explicit PolygonFinder(const Shape& shape);

    /// The polygon's index in the shape. Where polygons touch, it is one of them.
    [[nodiscard]] std::optional<std::size_t> find(Vec2 point) const;

private:
    [[nodiscard]] Vec2 anchor(std::size_t column, std::size_t row) const;
    void labelAnchors();
    void markCellsWithEdges();
    [[nodiscard]] std::uint32_t labelAt(Vec2 point, Vec2 anchorOfCell, std::uint32_t label) const;

    /// A label is a polygon's index plus one, and 0 is the outside. Crossing an edge toggles its polygon's label.
    std::vector<Segment> edges_;
    std::vector<std::uint32_t> edgeLabels_;
    CellIndex cells_;
    /// The label at one point of each cell, from which any other in that cell is reached.
    std::vector<std::uint32_t> anchorLabels_;
    std::size_t columns_ = 0;
    double cellsPerMetre_ = 1;
};

} // namespace clearway
