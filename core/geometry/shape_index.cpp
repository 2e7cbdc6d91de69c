#include "core/geometry/shape_index.h"

#include <numbers>

namespace clearway {
namespace {

constexpr double kFineCellsToAnEdge = 32;
/// Marks the label of a cell that lists edges, so that any other cell answers with one read from memory.
constexpr std::uint32_t kHasEdges = 1U << 31U;

} // namespace

ShapeIndex::ShapeIndex(const Shape& shape, double cellSize) : edges_(edges(shape)), cells_(edges_, cellSize) {
    for (std::uint32_t label = 1; const Polygon& polygon : shape) {
        std::size_t count = polygon.outer.size();
        std::ranges::for_each(polygon.holes, [&](const Ring& hole) { count += hole.size(); });
        edgeLabels_.insert(edgeLabels_.end(), count, label);
        label += 2;
    }
    labelWitnesses();
}

ShapeIndex ShapeIndex::fine(const Shape& shape) {
    double cells = 1;
    forEachRing(shape, [&](const Ring& ring) { cells += kFineCellsToAnEdge * static_cast<double>(ring.size()); });
    const Vec2 size = bounds(shape).size();
    return ShapeIndex(shape, std::max(1e-6, std::sqrt(size.x * size.y / cells)));
}

Vec2 ShapeIndex::witness(int column, int row) const {
    // Irrational offsets keep witnesses off edges that are drawn at round coordinates.
    return extent().low + Vec2{column + std::numbers::egamma, row + std::numbers::log10e} * cells_.cellSize();
}

void ShapeIndex::labelWitnesses() {
    witnessLabels_.assign(cells_.number(0, cells_.rows()), 0);
    for (std::size_t number = 0; number < edges_.size(); ++number) {
        const Segment& edge = edges_[number];
        const Box box = bounds(edge);
        for (int row = cells_.row(box.low.y); row <= cells_.row(box.high.y); ++row) {
            const Vec2 first = witness(0, row);
            if ((edge.from.y > first.y) == (edge.to.y > first.y)) {
                continue;
            }
            const double x = edge.at((first.y - edge.from.y) / (edge.to.y - edge.from.y)).x;
            const int column = std::max(0, static_cast<int>(std::ceil((x - first.x) / cells_.cellSize())));
            if (column < cells_.columns()) {
                witnessLabels_[cells_.number(column, row)] ^= edgeLabels_[number];
            }
        }
    }
    for (int row = 0; row < cells_.rows(); ++row) {
        std::uint32_t label = 0;
        for (int column = 0; column < cells_.columns(); ++column) {
            label ^= witnessLabels_[cells_.number(column, row)];
            // The witnesses of the last row and column may lie beyond the extent.
            const Vec2 at = witness(column, row);
            const bool hasEdges =
                !cells_.at({std::min(at.x, extent().high.x), std::min(at.y, extent().high.y)}).empty();
            witnessLabels_[cells_.number(column, row)] = hasEdges ? label | kHasEdges : label;
        }
    }
}

std::uint32_t ShapeIndex::labelAt(Vec2 point, bool holdsOutline) const {
    if (!extent().contains(point)) {
        return 0;
    }
    const int column = cells_.column(point.x);
    const int row = cells_.row(point.y);
    std::uint32_t label = witnessLabels_[cells_.number(column, row)];
    if ((label & kHasEdges) == 0) {
        return label;
    }
    const Vec2 known = witness(column, row);
    for (const std::uint32_t number : cells_.at(point)) {
        const auto [from, to] = edges_[number];
        if (holdsOutline && cross(from - point, to - point) == 0 && dot(from - point, to - point) <= 0) {
            return edgeLabels_[number];
        }
        // With no branch, for the processor cannot foresee which edges lie between the two.
        const auto isAcross = static_cast<std::uint32_t>((cross(known - point, from - point) > 0) !=
                                                         (cross(known - point, to - point) > 0));
        const auto isBetween =
            static_cast<std::uint32_t>((cross(to - from, point - from) > 0) != (cross(to - from, known - from) > 0));
        label ^= edgeLabels_[number] * (isAcross & isBetween);
    }
    return label ^ kHasEdges;
}

std::optional<Vec2> ShapeIndex::nearestOnOutline(Vec2 point, double reach) const {
    std::optional<Vec2> best;
    double searched = 0;
    while (!isEmpty() && !best && searched < reach) {
        searched = std::min(reach, std::max(cells_.cellSize(), 2 * searched));
        double least = searched * searched;
        cells_.forEachNear(boxAround(point, searched), [&](std::uint32_t edge) {
            const Vec2 nearest = edges_[edge].nearestTo(point);
            if (const double gap = squaredLength(nearest - point); gap < least) {
                least = gap;
                best = nearest;
            }
        });
    }
    return best;
}

bool ShapeIndex::holdsDisc(Vec2 centre, double radius) const {
    return !nearestOnOutline(centre, radius) && contains(centre);
}

bool ShapeIndex::touchesDisc(Vec2 centre, double radius) const {
    return contains(centre) || nearestOnOutline(centre, radius);
}

double ShapeIndex::firstCrossing(const Segment& segment) const {
    double first = kInfinity;
    cells_.forEachAlong(segment, [&](std::uint32_t edge) { first = std::min(first, segment.crossing(edges_[edge])); });
    return first;
}

} // namespace clearway
