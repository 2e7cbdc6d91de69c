#pragma once

#include "core/base/progress.h"
#include "core/geometry/shape.h"

#include <cstdint>
#include <span>

/// Operations on shapes, by GEOS. All may be called from any thread. Results are valid and oriented, and hold
/// polygons only. But for `isValid` and `repaired`, arguments must be valid.
namespace clearway {

enum class Corners : std::uint8_t { Round, Sharp };

bool isValid(const Shape& shape);
/// Keeps all the area that the rings enclose, both halves of a bow-tie too.
Shape repaired(const Shape& shape);

/// The polygons may overlap.
Shape united(std::span<const Polygon> polygons);
Shape united(std::span<const Shape> shapes);
Shape intersection(const Shape& a, const Shape& b);
Shape difference(const Shape& a, const Shape& b);
bool intersects(const Shape& a, const Shape& b);

/// A negative distance shrinks the shape.
Shape buffered(const Shape& shape, double distance, Corners corners = Corners::Round);
/// Sharp corners come with ends cut square at the line's last points.
Shape buffered(const Polyline& line, double distance, Corners corners = Corners::Round);

/// Moves no edge by more than the tolerance.
Shape simplified(const Shape& shape, double tolerance);
/// The same for a ring, many times faster. The result may cross itself, or have under three points.
Ring roughlySimplified(const Ring& ring, double tolerance);
/// Rounds to a grid, after which the shape stays valid when it is shifted to map coordinates.
Shape snapped(const Shape& shape, double grid);
Shape convexHull(std::span<const Vec2> points);
/// A point inside a shape that is not empty.
Vec2 interiorPoint(const Shape& shape);

/// While one lives, a cancel stops these operations on its thread part-way, where GEOS is 3.14 or later.
class InterruptibleOverlay {
public:
    explicit InterruptibleOverlay(const Progress& progress);
    ~InterruptibleOverlay();
    InterruptibleOverlay(const InterruptibleOverlay&) = delete;
    InterruptibleOverlay& operator=(const InterruptibleOverlay&) = delete;

private:
    const Progress* outer_;
};

} // namespace clearway
