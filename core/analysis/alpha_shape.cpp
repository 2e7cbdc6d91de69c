#include "core/analysis/alpha_shape.h"

#include "core/base/errors.h"

#include <CGAL/Delaunay_triangulation_2.h>
#include <CGAL/Exact_predicates_inexact_constructions_kernel.h>
#include <CGAL/Triangulation_face_base_with_info_2.h>
#include <CGAL/spatial_sort.h>

#include <array>
#include <string>
#include <utility>

namespace clearway {
namespace {

constexpr std::size_t kPointsBetweenCancelChecks = 100'000;
constexpr std::size_t kFacesBetweenCancelChecks = 100'000;

struct FaceInfo {
    std::uint32_t number = 0;
    double squaredRadius = kInfinity;
};

using Kernel = CGAL::Exact_predicates_inexact_constructions_kernel;
using Structure = CGAL::Triangulation_data_structure_2<CGAL::Triangulation_vertex_base_2<Kernel>,
                                                       CGAL::Triangulation_face_base_with_info_2<FaceInfo, Kernel>>;
using Delaunay = CGAL::Delaunay_triangulation_2<Kernel, Structure>;
using Face = Delaunay::Face_handle;
using Vertex = Delaunay::Vertex_handle;

Vec2 positionOf(Vertex vertex) {
    return {vertex->point().x(), vertex->point().y()};
}

double squaredCircumradius(Face face) {
    const Vec2 a = positionOf(face->vertex(1)) - positionOf(face->vertex(0));
    const Vec2 b = positionOf(face->vertex(2)) - positionOf(face->vertex(0));
    const double twiceArea = cross(a, b);
    return twiceArea > 0 ? squaredLength(a) * squaredLength(b) * squaredLength(b - a) / (4 * twiceArea * twiceArea)
                         : kInfinity;
}

bool isSmall(Face face, double squaredAlpha) {
    return face->info().squaredRadius <= squaredAlpha && face->info().squaredRadius < kInfinity;
}

bool isBefore(Vec2 one, Vec2 other) {
    return std::pair(one.y, one.x) < std::pair(other.y, other.x);
}

bool startsBefore(const Ring& one, const Ring& other) {
    return std::ranges::lexicographical_compare(one, other, isBefore);
}

/// Gathers the small triangles that are joined by their sides, and traces the outlines of each such part.
class Tracer {
public:
    Tracer(std::size_t faces, double alpha_m, const Progress& progress)
        : squaredAlpha_(alpha_m * alpha_m), partOf_(faces), tracedSides_(faces), progress_(progress) {}

    [[nodiscard]] bool startsPart(Face face) const { return isSmall(face) && partOf_[face->info().number] == 0; }

    Polygon partFrom(Face first) {
        ++part_;
        std::vector<Ring> rings;
        for (const auto& [face, side] : gatherBorder(first)) {
            if (!isTraced(face, side)) {
                rings.push_back(ringFrom(face, side));
            }
        }
        const auto outer = std::ranges::max_element(rings, {}, signedArea);
        Polygon polygon{.outer = std::move(*outer)};
        rings.erase(outer);
        std::ranges::sort(rings, startsBefore);
        polygon.holes = std::move(rings);
        return polygon;
    }

private:
    [[nodiscard]] bool isSmall(Face face) const { return clearway::isSmall(face, squaredAlpha_); }
    [[nodiscard]] bool isInPart(Face face) const { return partOf_[face->info().number] == part_; }
    [[nodiscard]] bool isTraced(Face face, int side) const {
        return tracedSides_[face->info().number][static_cast<std::size_t>(side)];
    }

    std::vector<Delaunay::Edge> gatherBorder(Face first) {
        std::vector<Delaunay::Edge> border;
        std::vector<Face> open{first};
        partOf_[first->info().number] = part_;
        while (!open.empty()) {
            const Face face = open.back();
            open.pop_back();
            for (int side = 0; side < 3; ++side) {
                const Face next = face->neighbor(side);
                if (!isSmall(next)) {
                    border.emplace_back(face, side);
                } else if (!isInPart(next)) {
                    partOf_[next->info().number] = part_;
                    open.push_back(next);
                }
            }
            if (++gathered_ % kFacesBetweenCancelChecks == 0) {
                progress_.throwIfCancelled();
            }
        }
        return border;
    }

    /// At each corner the ring turns through the outside until it meets the part again. So where a part touches
    /// itself, a hole touches a ring, which is valid, and no ring touches itself, which would not be.
    Ring ringFrom(Face face, int side) {
        Ring ring;
        while (!isTraced(face, side)) {
            tracedSides_[face->info().number][static_cast<std::size_t>(side)] = true;
            const Vertex corner = face->vertex(Delaunay::cw(side));
            ring.push_back(positionOf(corner));
            do {
                face = face->neighbor(Delaunay::ccw(face->index(corner)));
            } while (!isInPart(face));
            side = Delaunay::cw(face->index(corner));
        }
        std::ranges::rotate(ring, std::ranges::min_element(ring, isBefore));
        return ring;
    }

    double squaredAlpha_;
    std::uint32_t part_ = 0;
    std::size_t gathered_ = 0;
    std::vector<std::uint32_t> partOf_;
    std::vector<std::array<bool, 3>> tracedSides_;
    const Progress& progress_;
};

void checkPoints(std::span<const Vec2> points, std::size_t present) {
    if (present + points.size() > kMostTriangulatedPoints) {
        throw InputError("The hulls would need more than " + std::to_string(kMostTriangulatedPoints) +
                         " points. Use fewer points or, for a simulation, a larger smallest alpha.");
    }
    if (!std::ranges::all_of(points, [](Vec2 point) { return std::isfinite(point.x) && std::isfinite(point.y); })) {
        throw InputError("A point has a coordinate that is not a number. Remove it, or filter it out.");
    }
}

} // namespace

struct Triangulation::Mesh {
    Delaunay delaunay;
    std::uint32_t faces = 0;
    /// Points wait here until one leaves their line, for CGAL takes quadratic time over points in a row.
    std::vector<Kernel::Point_2> row;

    void insert(std::span<const Vec2> points, const Progress& progress) {
        row.reserve(row.size() + points.size());
        for (const Vec2 point : points) {
            row.emplace_back(point.x, point.y);
        }
        if (delaunay.dimension() < 2 && !insertFirstTriangle()) {
            return;
        }
        // As CGAL inserts a range, but with a way to cancel. Each point then lies near the one before.
        std::vector<Kernel::Point_2> sorted = std::exchange(row, {});
        CGAL::spatial_sort(sorted.begin(), sorted.end());
        Face last;
        for (std::size_t index = 0; index < sorted.size(); ++index) {
            if (index % kPointsBetweenCancelChecks == 0) {
                progress.advance(static_cast<double>(index) / static_cast<double>(sorted.size()));
            }
            last = delaunay.insert(sorted[index], last)->face();
        }
    }

    bool insertFirstTriangle() {
        const auto second = std::ranges::find_if(row, [&](const auto& point) { return point != row.front(); });
        const auto third = std::find_if(
            second, row.end(), [&](const auto& point) { return !CGAL::collinear(row.front(), *second, point); });
        if (third == row.end()) {
            return false;
        }
        for (const Kernel::Point_2& corner : {row.front(), *second, *third}) {
            delaunay.insert(corner);
        }
        return true;
    }

    void measureFaces() {
        faces = 0;
        for (const Face face : delaunay.all_face_handles()) {
            face->info() = {faces++, delaunay.is_infinite(face) ? kInfinity : squaredCircumradius(face)};
        }
    }
};

Triangulation::Triangulation() : mesh_(std::make_unique<Mesh>()) {}

Triangulation::~Triangulation() = default;

void Triangulation::add(std::span<const Vec2> points, const Progress& progress) {
    checkPoints(points, size());
    mesh_->insert(points, progress);
    mesh_->measureFaces();
}

std::size_t Triangulation::size() const {
    return mesh_->delaunay.number_of_vertices() + mesh_->row.size();
}

Shape Triangulation::alphaShape(double alpha_m, const Progress& progress) const {
    Shape shape;
    Tracer tracer(mesh_->faces, alpha_m, progress);
    for (const Face face : mesh_->delaunay.all_face_handles()) {
        if (tracer.startsPart(face)) {
            shape.push_back(tracer.partFrom(face));
        }
    }
    std::ranges::sort(shape, startsBefore, &Polygon::outer);
    return shape;
}

std::vector<Segment> Triangulation::outline(double alpha_m) const {
    std::vector<Segment> edges;
    for (const Face face : mesh_->delaunay.all_face_handles()) {
        for (int side = 0; side < 3 && !isSmall(face, alpha_m * alpha_m); ++side) {
            if (isSmall(face->neighbor(side), alpha_m * alpha_m)) {
                edges.push_back(
                    {positionOf(face->vertex(Delaunay::cw(side))), positionOf(face->vertex(Delaunay::ccw(side)))});
            }
        }
    }
    return edges;
}

} // namespace clearway
