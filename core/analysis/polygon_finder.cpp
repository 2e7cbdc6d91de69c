#include "core/analysis/polygon_finder.h"

#include <functional>
#include <numbers>
#include <numeric>

namespace clearway {
namespace {

constexpr double kCellsForEachEdge = 32;
/// Where a cell's anchor lies in it. The shares are irrational, so that round coordinates never put an edge on it.
constexpr Vec2 kAnchorInCell{std::numbers::sqrt2 - 1, std::numbers::egamma};
/// Marks the label of a cell that lists edges, so that any other cell answers with one read from memory.
constexpr std::uint32_t kHasEdges = 1U << 31U;

double cellSizeFor(const Shape& shape, std::size_t edges) {
    const Vec2 size = bounds(shape).size();
    return std::max(1e-6, std::sqrt(size.x * size.y / (kCellsForEachEdge * static_cast<double>(edges))));
}

} // namespace

PolygonFinder::PolygonFinder(const Shape& shape) {
    for (std::uint32_t index = 0; index < shape.size(); ++index) {
        const auto add = [&](const Segment& edge) { edges_.push_back(edge); };
        forEachEdge(shape[index].outer, add);
        for (const Ring& hole : shape[index].holes) {
            forEachEdge(hole, add);
        }
        edgeLabels_.resize(edges_.size(), index + 1);
    }
    if (!edges_.empty()) {
        cells_ = CellIndex(edges_, cellSizeFor(shape, edges_.size()));
        cellsPerMetre_ = 1 / cells_.cellSize();
        labelAnchors();
        markCellsWithEdges();
    }
}

Vec2 PolygonFinder::anchor(std::size_t column, std::size_t row) const {
    const Vec2 cell{static_cast<double>(column), static_cast<double>(row)};
    return cells_.extent().low + (cell + kAnchorInCell) * cells_.cellSize();
}

void PolygonFinder::labelAnchors() {
    const auto inCells = [&](Vec2 point) { return (point - cells_.extent().low) * cellsPerMetre_; };
    const Vec2 last = inCells(cells_.extent().high);
    // The spare column takes the crossings beyond a row's last anchor, so that every row ends outside.
    columns_ = static_cast<std::size_t>(last.x) + 2;
    anchorLabels_.assign(columns_ * (static_cast<std::size_t>(last.y) + 1), 0);

    for (std::size_t index = 0; index < edges_.size(); ++index) {
        const Vec2 from = inCells(edges_[index].from) - kAnchorInCell;
        const Vec2 to = inCells(edges_[index].to) - kAnchorInCell;
        const auto firstRow = static_cast<std::size_t>(std::ceil(std::min(from.y, to.y)));
        const auto endRow = static_cast<std::size_t>(std::ceil(std::max(from.y, to.y)));
        for (std::size_t row = firstRow; row < endRow; ++row) {
            const double x = std::lerp(from.x, to.x, (static_cast<double>(row) - from.y) / (to.y - from.y));
            anchorLabels_[row * columns_ + static_cast<std::size_t>(std::ceil(x))] ^= edgeLabels_[index];
        }
    }
    std::partial_sum(anchorLabels_.begin(), anchorLabels_.end(), anchorLabels_.begin(), std::bit_xor{});
}

void PolygonFinder::markCellsWithEdges() {
    for (std::size_t row = 0; row < anchorLabels_.size() / columns_; ++row) {
        for (std::size_t column = 0; column < columns_; ++column) {
            // The anchors of the last row and column may lie beyond the extent.
            const Vec2 at = anchor(column, row);
            const Vec2 high = cells_.extent().high;
            if (!cells_.at({std::min(at.x, high.x), std::min(at.y, high.y)}).empty()) {
                anchorLabels_[row * columns_ + column] |= kHasEdges;
            }
        }
    }
}

std::optional<std::size_t> PolygonFinder::find(Vec2 point) const {
    if (!cells_.extent().contains(point)) {
        return std::nullopt;
    }
    const Vec2 cell = (point - cells_.extent().low) * cellsPerMetre_;
    const auto column = static_cast<std::size_t>(cell.x);
    const auto row = static_cast<std::size_t>(cell.y);
    std::uint32_t label = anchorLabels_[row * columns_ + column];
    if ((label & kHasEdges) != 0) {
        label = labelAt(point, anchor(column, row), label ^ kHasEdges);
    }
    return label == 0 ? std::nullopt : std::optional<std::size_t>(label - 1);
}

std::uint32_t PolygonFinder::labelAt(Vec2 point, Vec2 anchorOfCell, std::uint32_t label) const {
    const Vec2 toAnchor = anchorOfCell - point;
    for (const std::uint32_t index : cells_.at(point)) {
        const Vec2 from = edges_[index].from - point;
        const Vec2 to = edges_[index].to - point;
        const double side = cross(from, to);
        if (side == 0 && dot(from, to) <= 0) {
            return edgeLabels_[index];
        }
        const bool straddles = (cross(toAnchor, from) > 0) != (cross(toAnchor, to) > 0);
        const bool separates = (side > 0) != (cross(from - toAnchor, to - toAnchor) > 0);
        label ^= straddles && separates ? edgeLabels_[index] : 0;
    }
    // Rounding can mix the labels of polygons that touch, for a point within a hair's breadth of both.
    return label > edgeLabels_.back() ? 0 : label;
}

} // namespace clearway
