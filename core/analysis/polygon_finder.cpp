#include "core/analysis/polygon_finder.h"

#include <functional>
#include <numeric>

namespace clearway {
namespace {

constexpr double kCellsForEachEdge = 32;
/// Where a cell's anchor lies in it. The shares are irrational, so that round coordinates never put an edge on it.
constexpr Vec2 kAnchorInCell{0.41421356237309515, 0.5772156649015329};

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

std::optional<std::size_t> PolygonFinder::find(Vec2 point) const {
    if (!cells_.extent().contains(point)) {
        return std::nullopt;
    }
    const Vec2 cell = (point - cells_.extent().low) * cellsPerMetre_;
    const auto column = static_cast<std::size_t>(cell.x);
    const auto row = static_cast<std::size_t>(cell.y);
    std::uint32_t label = anchorLabels_[row * columns_ + column];
    const Vec2 toAnchor = anchor(column, row) - point;
    for (const std::uint32_t index : cells_.at(point)) {
        const Vec2 from = edges_[index].from - point;
        const Vec2 to = edges_[index].to - point;
        const double side = cross(from, to);
        if (side == 0 && dot(from, to) <= 0) {
            return edgeLabels_[index] - 1;
        }
        const bool straddles = (cross(toAnchor, from) > 0) != (cross(toAnchor, to) > 0);
        const bool separates = (side > 0) != (cross(from - toAnchor, to - toAnchor) > 0);
        label ^= straddles && separates ? edgeLabels_[index] : 0;
    }
    // Rounding can mix the labels of polygons that touch, for a point within a hair's breadth of both.
    return label == 0 || label > edgeLabels_.back() ? std::nullopt : std::optional<std::size_t>(label - 1);
}

} // namespace clearway
