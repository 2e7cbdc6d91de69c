#pragma once

#include "core/geometry/cell_index.h"
#include "core/geometry/shape.h"

#include <optional>

namespace clearway {

/// Answers many questions about one valid shape, however large. Threads may share it.
class ShapeIndex {
public:
    ShapeIndex() = default;
    explicit ShapeIndex(const Shape& shape, double cellSize = 4);

    [[nodiscard]] bool isEmpty() const { return edges_.empty(); }
    [[nodiscard]] const Box& extent() const { return cells_.extent(); }
    [[nodiscard]] bool contains(Vec2 point) const;
    /// The nearest point of the outline, if there is one within `reach`, which may be infinite.
    [[nodiscard]] std::optional<Vec2> nearestOnOutline(Vec2 point, double reach) const;
    /// Whether a disc lies wholly inside.
    [[nodiscard]] bool holdsDisc(Vec2 centre, double radius) const;
    /// Whether a disc lies at least partly inside.
    [[nodiscard]] bool touchesDisc(Vec2 centre, double radius) const;
    /// The fraction of the segment at which it first meets the outline, or infinity.
    [[nodiscard]] double firstCrossing(const Segment& segment) const;
    [[nodiscard]] double lengthInside(const Segment& segment) const;

private:
    [[nodiscard]] Vec2 witness(int column, int row) const;
    void findWitnessesInside();

    std::vector<Segment> edges_;
    CellIndex cells_;
    /// Each cell has one point, its witness, whose side is known. Only the cell's own edges can part another from it.
    std::vector<std::uint8_t> witnessInside_;
};

} // namespace clearway
