#include "core/collapse/voronoi.h"

#include "core/collapse/convex.h"

#include <CGAL/Delaunay_triangulation_2.h>
#include <CGAL/Exact_predicates_inexact_constructions_kernel.h>
#include <CGAL/Triangulation_vertex_base_with_info_2.h>

namespace clearway {
namespace {

using Kernel = CGAL::Exact_predicates_inexact_constructions_kernel;
using NumberedVertex = CGAL::Triangulation_vertex_base_with_info_2<std::size_t, Kernel>;
using Delaunay = CGAL::Delaunay_triangulation_2<Kernel, CGAL::Triangulation_data_structure_2<NumberedVertex>>;

/// The seeds whose cells touch, in an order that does not depend on where CGAL put them in memory.
std::vector<std::pair<std::size_t, std::size_t>> neighbours(std::span<const Vec2> seeds) {
    Delaunay delaunay;
    Delaunay::Face_handle hint;
    for (std::size_t i = 0; i < seeds.size(); ++i) {
        const Delaunay::Vertex_handle vertex = delaunay.insert({seeds[i].x, seeds[i].y}, hint);
        vertex->info() = i;
        hint = vertex->face();
    }
    std::vector<std::pair<std::size_t, std::size_t>> pairs;
    for (const auto& [face, opposite] : delaunay.finite_edges()) {
        pairs.emplace_back(
            std::minmax(face->vertex(Delaunay::cw(opposite))->info(), face->vertex(Delaunay::ccw(opposite))->info()));
    }
    std::ranges::sort(pairs);
    return pairs;
}

} // namespace

std::vector<Ring> voronoiCells(std::span<const Vec2> seeds, const Ring& frame) {
    std::vector<Ring> cells(std::max<std::size_t>(seeds.size(), 1), frame);
    for (const auto& [a, b] : neighbours(seeds)) {
        const Vec2 middle = (seeds[a] + seeds[b]) / 2;
        const Segment bisector{middle, middle + leftOf(seeds[b] - seeds[a])};
        cells[a] = leftPart(cells[a], bisector);
        cells[b] = rightPart(cells[b], bisector);
    }
    return cells;
}

} // namespace clearway
