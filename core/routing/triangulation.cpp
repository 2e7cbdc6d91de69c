#include "core/routing/triangulation.h"

#include <CGAL/Constrained_Delaunay_triangulation_2.h>
#include <CGAL/Exact_predicates_inexact_constructions_kernel.h>
#include <CGAL/Triangulation_face_base_with_info_2.h>

namespace clearway {
namespace {

struct FaceInfo {
    bool seen = false;
    MapIndex number = kNowhere;
};

using Kernel = CGAL::Exact_predicates_inexact_constructions_kernel;
using Face =
    CGAL::Constrained_triangulation_face_base_2<Kernel, CGAL::Triangulation_face_base_with_info_2<FaceInfo, Kernel>>;
using Structure = CGAL::Triangulation_data_structure_2<CGAL::Triangulation_vertex_base_2<Kernel>, Face>;
using Triangulation = CGAL::Constrained_Delaunay_triangulation_2<Kernel, Structure, CGAL::Exact_predicates_tag>;

void insertOutlines(const std::vector<Ring>& outlines, Triangulation& triangulation) {
    std::vector<Kernel::Point_2> points;
    std::vector<std::pair<std::size_t, std::size_t>> walls;
    for (const Ring& outline : outlines) {
        const std::size_t first = points.size();
        for (std::size_t i = 0; i < outline.size(); ++i) {
            points.emplace_back(outline[i].x, outline[i].y);
            walls.emplace_back(first + i, first + (i + 1) % outline.size());
        }
    }
    triangulation.insert_constraints(points.begin(), points.end(), walls.begin(), walls.end());
}

/// Floods in from outside, one enclosed region after another, and numbers the faces of every second one.
std::vector<Triangulation::Face_handle> numberInnerFaces(const Triangulation& triangulation) {
    std::vector<Triangulation::Face_handle> inner;
    std::vector<Triangulation::Face_handle> open{triangulation.infinite_face()};
    for (bool inside = false; !open.empty(); inside = !inside) {
        std::vector<Triangulation::Face_handle> beyondWalls;
        while (!open.empty()) {
            const Triangulation::Face_handle face = open.back();
            open.pop_back();
            if (std::exchange(face->info().seen, true)) {
                continue;
            }
            if (inside) {
                face->info().number = static_cast<MapIndex>(inner.size());
                inner.push_back(face);
            }
            for (int i = 0; i < 3; ++i) {
                (face->is_constrained(i) ? beyondWalls : open).push_back(face->neighbor(i));
            }
        }
        open = std::move(beyondWalls);
    }
    return inner;
}

} // namespace

std::vector<CorridorMap::Triangle> triangulate(const std::vector<Ring>& outlines, const Progress& progress) {
    Triangulation triangulation;
    progress.throwIfCancelled();
    insertOutlines(outlines, triangulation);
    progress.throwIfCancelled();
    std::vector<CorridorMap::Triangle> triangles;
    if (triangulation.dimension() < 2) {
        return triangles;
    }
    for (const Triangulation::Face_handle face : numberInnerFaces(triangulation)) {
        CorridorMap::Triangle& triangle = triangles.emplace_back();
        for (int i = 0; i < 3; ++i) {
            const int facing = Triangulation::cw(i); // CGAL names a side after the corner that it faces
            const auto side = static_cast<std::size_t>(i);
            triangle.corners[side] = {face->vertex(i)->point().x(), face->vertex(i)->point().y()};
            triangle.across[side] = face->is_constrained(facing) ? kNowhere : face->neighbor(facing)->info().number;
        }
    }
    return triangles;
}

} // namespace clearway
