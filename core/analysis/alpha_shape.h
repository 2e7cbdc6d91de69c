#pragma once

#include "core/base/progress.h"
#include "core/geometry/shape.h"

#include <memory>
#include <span>

namespace clearway {

/// A triangulation takes about 150 bytes for each point. More points than this are refused.
inline constexpr std::size_t kMostTriangulatedPoints = 20'000'000;

/// One Delaunay triangulation, which serves every alpha. Threads may share it while no points are being added.
class Triangulation {
public:
    Triangulation();
    ~Triangulation();
    Triangulation(const Triangulation&) = delete;
    Triangulation& operator=(const Triangulation&) = delete;

    /// Points may repeat. Throws InputError for a coordinate that is not finite, and for too many points.
    void add(std::span<const Vec2> points, const Progress& progress = {});
    /// The number of points held. A repeated point counts once, unless all are in a row.
    [[nodiscard]] std::size_t size() const;

    /// The triangles whose circumradius is at most alpha, joined. Triangles that share only a corner are separate
    /// polygons. Empty for fewer than three distinct points, and for points in a row. The order in which points were
    /// added does not affect it.
    [[nodiscard]] Shape alphaShape(double alpha_m, const Progress& progress = {}) const;
    /// The edges of that shape, each with the inside on its left, in no order. They take far less time to find.
    [[nodiscard]] std::vector<Segment> outline(double alpha_m) const;

private:
    struct Mesh;
    std::unique_ptr<Mesh> mesh_;
};

} // namespace clearway
