#pragma once

#include "core/geometry/cell_index.h"
#include "core/geometry/shape.h"

#include <optional>

namespace clearway {

/// Answers many questions about one valid shape, however large. Threads may share it.
class ShapeIndex {
public:
    static constexpr std::uint32_t kNoPolygon = std::numeric_limits<std::uint32_t>::max();

    ShapeIndex() = default;
    explicit ShapeIndex(const Shape& shape, double cellSize = 4);
    /// For millions of questions about points: its cells are so small that most hold no edge.
    static ShapeIndex fine(const Shape& shape);
    /// Of closed outlines whose edges come in any order. All that they enclose counts as one polygon.
    static ShapeIndex within(std::vector<Segment> outline, double cellSize);

    [[nodiscard]] bool isEmpty() const { return edges_.empty(); }
    [[nodiscard]] const Box& extent() const { return cells_.extent(); }
    [[nodiscard]] bool contains(Vec2 point) const { return labelAt(point, false) % 2 == 1; }
    /// The index of a polygon that holds a point. Its outline counts, since every corner of a hull is a sample.
    [[nodiscard]] std::optional<std::size_t> polygonAt(Vec2 point) const {
        const std::uint32_t polygon = polygonOf(labelAt(point, true));
        return polygon == kNoPolygon ? std::nullopt : std::optional<std::size_t>(polygon);
    }
    /// The same for some thousands of points, at less cost, for their waits for memory overlap.
    [[nodiscard]] std::vector<std::uint32_t> polygonsAt(std::span<const Vec2> points) const;
    /// The nearest point of the outline, if there is one within `reach`, which may be infinite.
    [[nodiscard]] std::optional<Vec2> nearestOnOutline(Vec2 point, double reach) const;
    /// Whether a disc lies wholly inside.
    [[nodiscard]] bool holdsDisc(Vec2 centre, double radius) const;
    /// Whether a disc lies at least partly inside.
    [[nodiscard]] bool touchesDisc(Vec2 centre, double radius) const;
    /// The fraction of the segment at which it first meets the outline, or infinity.
    [[nodiscard]] double firstCrossing(const Segment& segment) const;

private:
    ShapeIndex(std::vector<Segment> edges, std::vector<std::uint32_t> edgeLabels, double cellSize);

    [[nodiscard]] std::uint32_t polygonOf(std::uint32_t label) const {
        return label % 2 == 1 && label <= edgeLabels_.back() ? label / 2 : kNoPolygon;
    }
    [[nodiscard]] Vec2 witness(int column, int row) const;
    void labelWitnesses();
    [[nodiscard]] std::uint32_t witnessLabelAt(Vec2 point) const;
    [[nodiscard]] std::uint32_t labelAmong(std::span<const std::uint32_t> edges, Vec2 point, std::uint32_t witnessLabel,
                                           bool holdsOutline) const;
    [[nodiscard]] std::uint32_t labelAt(Vec2 point, bool holdsOutline) const;

    std::vector<Segment> edges_;
    /// Polygon i has the label 2i + 1, and the outside has 0. Crossing an edge toggles the bits of its polygon's label.
    std::vector<std::uint32_t> edgeLabels_;
    CellIndex cells_;
    /// Each cell has one point, its witness, whose label is known. Other points of the cell are reached from it.
    std::vector<std::uint32_t> witnessLabels_;
};

} // namespace clearway
