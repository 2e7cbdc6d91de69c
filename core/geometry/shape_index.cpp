#include "core/geometry/shape_index.h"

#include "core/base/ranges.h"

#include <numbers>

namespace clearway {
namespace {

constexpr double kFineCellsToAnEdge = 32;
/// Marks the label of a cell that lists edges, so that any other cell answers with one read from memory.
constexpr std::uint32_t kHasEdges = 1U << 31U;

std::vector<std::uint32_t> labelsOfEdges(const Shape& shape) {
    std::vector<std::uint32_t> labels;
    for (std::uint32_t label = 1; const Polygon& polygon : shape) {
        std::size_t count = polygon.outer.size();
        std::ranges::for_each(polygon.holes, [&](const Ring& hole) { count += hole.size(); });
        labels.insert(labels.end(), count, label);
        label += 2;
    }
    return labels;
}

} // namespace

ShapeIndex::ShapeIndex(std::vector<Segment> edges, std::vector<std::uint32_t> edgeLabels, double cellSize)
    : edges_(std::move(edges)), edgeLabels_(std::move(edgeLabels)), cells_(edges_, cellSize) {
    labelWitnesses();
}

ShapeIndex::ShapeIndex(const Shape& shape, double cellSize)
    : ShapeIndex(edges(shape), labelsOfEdges(shape), cellSize) {}

ShapeIndex ShapeIndex::fine(const Shape& shape) {
    double cells = 1;
    forEachRing(shape, [&](const Ring& ring) { cells += kFineCellsToAnEdge * static_cast<double>(ring.size()); });
    const Vec2 size = bounds(shape).size();
    return ShapeIndex(shape, std::max(1e-6, std::sqrt(size.x * size.y / cells)));
}

ShapeIndex ShapeIndex::within(std::vector<Segment> outline, double cellSize) {
    std::vector<std::uint32_t> labels(outline.size(), 1);
    return {std::move(outline), std::move(labels), cellSize};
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
            const bool hasEdges = !isEmpty() && !cells_.cell(column, row).empty();
            witnessLabels_[cells_.number(column, row)] = hasEdges ? label | kHasEdges : label;
        }
    }
}

inline std::uint32_t ShapeIndex::witnessLabelAt(Vec2 point) const {
    return extent().contains(point) ? witnessLabels_[cells_.number(cells_.column(point.x), cells_.row(point.y))] : 0;
}

std::uint32_t ShapeIndex::labelAt(Vec2 point, bool holdsOutline) const {
    const std::uint32_t label = witnessLabelAt(point);
    return (label & kHasEdges) == 0 ? label : labelAmong(cells_.at(point), point, label, holdsOutline);
}

std::vector<std::uint32_t> ShapeIndex::polygonsAt(std::span<const Vec2> points) const {
    std::vector<std::uint32_t> found(points.size());
    std::vector<std::uint32_t> nearEdges(points.size());
    std::size_t count = 0;
    for (std::uint32_t index = 0; index < points.size(); ++index) {
        found[index] = witnessLabelAt(points[index]);
    }
    for (std::uint32_t index = 0; index < points.size(); ++index) {
        nearEdges[count] = index;
        count += found[index] / kHasEdges;
    }
    nearEdges.resize(count);
    const auto lists = transformed(nearEdges, [&](std::uint32_t index) { return cells_.at(points[index]); });
    for (const std::span<const std::uint32_t> list : lists) {
        prefetch(&edges_[list.front()]);
        prefetch(&edges_[list.back()]);
        prefetch(&edgeLabels_[list.front()]);
    }
    for (std::size_t near = 0; near < count; ++near) {
        const std::uint32_t index = nearEdges[near];
        found[index] = labelAmong(lists[near], points[index], found[index], true);
    }
    std::ranges::transform(found, found.begin(), [&](std::uint32_t label) { return polygonOf(label); });
    return found;
}

std::uint32_t ShapeIndex::labelAmong(std::span<const std::uint32_t> edges, Vec2 point, std::uint32_t witnessLabel,
                                     bool holdsOutline) const {
    std::uint32_t label = witnessLabel;
    const Vec2 known = witness(cells_.column(point.x), cells_.row(point.y));
    for (const std::uint32_t number : edges) {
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
