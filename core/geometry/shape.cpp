#include "core/geometry/shape.h"

#include "core/base/ranges.h"

#include <numbers>

namespace clearway {

Shape rectangle(const Box& box) {
    return {{.outer = {box.low, {box.high.x, box.low.y}, box.high, {box.low.x, box.high.y}}}};
}

Shape disc(Vec2 centre, double radius, int corners) {
    Ring ring;
    for (int corner = 0; corner < corners; ++corner) {
        ring.push_back(centre + direction(2 * std::numbers::pi * corner / corners) * radius);
    }
    return {{.outer = std::move(ring)}};
}

double signedArea(const Ring& ring) {
    double twice = 0;
    forEachEdge(ring, [&](const Segment& edge) { twice += cross(edge.from - ring[0], edge.to - ring[0]); });
    return twice / 2;
}

double area(const Polygon& polygon) {
    double total = std::abs(signedArea(polygon.outer));
    for (const Ring& hole : polygon.holes) {
        total -= std::abs(signedArea(hole));
    }
    return total;
}

double area(const Shape& shape) {
    return sumOf(shape, [](const Polygon& polygon) { return area(polygon); });
}

double perimeter(const Shape& shape) {
    double total = 0;
    forEachEdge(shape, [&](const Segment& edge) { total += distance(edge.from, edge.to); });
    return total;
}

double length(const Polyline& line) {
    double total = 0;
    for (std::size_t i = 1; i < line.size(); ++i) {
        total += distance(line[i - 1], line[i]);
    }
    return total;
}

namespace {

template <typename Outline>
Vec2 centroidOf(const Outline& outline) {
    const Vec2 origin = bounds(outline).centre();
    Vec2 moment;
    double weight = 0;
    forEachEdge(outline, [&](const Segment& edge) {
        const double twiceArea = cross(edge.from - origin, edge.to - origin);
        moment += (edge.from + edge.to - origin * 2) * twiceArea;
        weight += 3 * twiceArea;
    });
    return weight == 0 ? origin : origin + moment / weight;
}

} // namespace

Vec2 centroid(const Ring& ring) {
    return centroidOf(ring);
}

Vec2 centroid(const Shape& shape) {
    return centroidOf(shape);
}

Box bounds(const std::vector<Vec2>& points) {
    return enclosingBox(points);
}

Box bounds(const Shape& shape) {
    return enclosingBox(shape, [](const Polygon& polygon) { return bounds(polygon.outer); });
}

std::vector<Box> boundsOfParts(const Shape& shape) {
    return transformed(shape, [](const Polygon& polygon) { return bounds(polygon.outer); });
}

bool contains(const Shape& shape, Vec2 point) {
    bool inside = false;
    forEachEdge(shape, [&](const Segment& edge) { inside = inside != passesEastOf(edge, point); });
    return inside;
}

Vec2 nearestOnOutline(const Shape& shape, Vec2 point) {
    Vec2 best = point;
    double least = kInfinity;
    forEachEdge(shape, [&](const Segment& edge) {
        const Vec2 nearest = edge.nearestTo(point);
        if (const double gap = squaredLength(nearest - point); gap < least) {
            least = gap;
            best = nearest;
        }
    });
    return best;
}

std::vector<Segment> edges(const Shape& shape) {
    std::vector<Segment> found;
    forEachEdge(shape, [&](const Segment& edge) { found.push_back(edge); });
    return found;
}

} // namespace clearway
