#pragma once

#include "core/geometry/vec2.h"

#include <vector>

namespace clearway {

using Polyline = std::vector<Vec2>;

/// A closed outline. Its first point is not repeated at the end.
using Ring = std::vector<Vec2>;

/// The outer ring runs anticlockwise and the holes clockwise, so the inside is on the left of every edge.
struct Polygon {
    Ring outer;
    std::vector<Ring> holes;

    friend bool operator==(const Polygon&, const Polygon&) = default;
};

/// Any number of polygons that do not overlap.
using Shape = std::vector<Polygon>;

Shape rectangle(const Box& box);
Shape disc(Vec2 centre, double radius, int corners = 32);

/// Positive for an anticlockwise ring.
double signedArea(const Ring& ring);
double area(const Polygon& polygon);
double area(const Shape& shape);
double perimeter(const Shape& shape);
double length(const Polyline& line);
Vec2 centroid(const Ring& ring);
Vec2 centroid(const Shape& shape);
Box bounds(const std::vector<Vec2>& points);
Box bounds(const Shape& shape);
std::vector<Box> boundsOfParts(const Shape& shape);

/// These two visit every edge. ShapeIndex answers many questions faster.
bool contains(const Shape& shape, Vec2 point);
Vec2 nearestOnOutline(const Shape& shape, Vec2 point);

/// A point is inside a shape where this holds for an odd number of its edges.
constexpr bool passesEastOf(const Segment& edge, Vec2 point) {
    const bool rises = edge.to.y > point.y;
    return rises != (edge.from.y > point.y) && rises == (cross(edge.to - edge.from, point - edge.from) > 0);
}

std::vector<Segment> edges(const Shape& shape);

template <typename Visit>
void forEachRing(const Shape& shape, const Visit& visit) {
    for (const Polygon& polygon : shape) {
        visit(polygon.outer);
        for (const Ring& hole : polygon.holes) {
            visit(hole);
        }
    }
}

template <typename Visit>
void forEachEdge(const Ring& ring, const Visit& visit) {
    for (std::size_t i = 0; i < ring.size(); ++i) {
        visit(Segment{ring[i], ring[i + 1 == ring.size() ? 0 : i + 1]});
    }
}

template <typename Visit>
void forEachEdge(const Shape& shape, const Visit& visit) {
    forEachRing(shape, [&visit](const Ring& ring) { forEachEdge(ring, visit); });
}

} // namespace clearway
