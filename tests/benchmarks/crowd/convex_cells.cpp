#include "tests/benchmarks/crowd/convex_cells.h"

#include "core/routing/triangulation.h"

#include <numeric>

namespace clearway::bench {
namespace {

struct Seam {
    Segment edge;
    /// The triangles on its left and its right.
    std::size_t left = 0;
    std::size_t right = 0;
};

bool isConvex(const Ring& ring) {
    for (std::size_t corner = 0; corner < ring.size(); ++corner) {
        const Vec2 next = ring[(corner + 1) % ring.size()];
        if (cross(next - ring[corner], ring[(corner + 2) % ring.size()] - next) <= 0) {
            return false;
        }
    }
    return true;
}

Ring joined(Ring left, Ring right, const Segment& edge) {
    std::ranges::rotate(left, std::ranges::find(left, edge.to));
    std::ranges::rotate(right, std::ranges::find(right, edge.from));
    left.insert(left.end(), right.begin() + 1, right.end() - 1);
    return left;
}

} // namespace

std::vector<Ring> convexCells(const Shape& shape, std::size_t mostCorners) {
    std::vector<Ring> outlines;
    forEachRing(shape, [&](const Ring& ring) { outlines.push_back(ring); });
    std::vector<Ring> cells;
    std::vector<Seam> seams;
    for (const CorridorMap::Triangle& triangle : triangulate(outlines, {})) {
        for (std::size_t side = 0; side < 3; ++side) {
            if (triangle.across[side] < cells.size()) {
                seams.push_back({triangle.side(side), cells.size(), triangle.across[side]});
            }
        }
        cells.emplace_back(triangle.corners.begin(), triangle.corners.end());
    }
    std::ranges::stable_sort(seams, std::greater{},
                             [](const Seam& seam) { return distance(seam.edge.from, seam.edge.to); });

    std::vector<std::size_t> joinedTo(cells.size());
    std::iota(joinedTo.begin(), joinedTo.end(), 0);
    const auto cellOf = [&](std::size_t triangle) {
        while (joinedTo[triangle] != triangle) {
            triangle = joinedTo[triangle];
        }
        return triangle;
    };
    for (const Seam& seam : seams) {
        const std::size_t left = cellOf(seam.left);
        const std::size_t right = cellOf(seam.right);
        if (Ring both = joined(cells[left], cells[right], seam.edge); both.size() <= mostCorners && isConvex(both)) {
            cells[left] = std::move(both);
            cells[right].clear();
            joinedTo[right] = left;
        }
    }
    std::erase(cells, Ring{});
    return cells;
}

} // namespace clearway::bench
