#include "core/access/entries.h"

#include "core/geometry/overlay.h"
#include "core/geometry/polyline.h"
#include "core/geometry/shape_index.h"

namespace clearway {
namespace {

constexpr double kSpacing_m = 1;
/// A street that was clipped to the area's outline ends this near it, at the most.
constexpr double kNearTheEdge_m = 0.5;

std::vector<Vec2> givenEntries(const Scene& scene, const Shape& drivable) {
    const ShapeIndex ground(drivable);
    std::vector<Vec2> points;
    for (const Vec2 entry : scene.entries) {
        if (const auto point = ground.contains(entry) ? entry : ground.nearestOnOutline(entry, kFurthestEntry_m)) {
            points.push_back(*point);
        }
    }
    return points;
}

/// Along the kerbs that lie on the area's outer edge. A hole in the area is no way in.
std::vector<Vec2> mouthsOf(const Shape& drivable, Shape area) {
    std::ranges::for_each(area, [](Polygon& part) { part.holes.clear(); });
    const ShapeIndex edge(united(area));
    std::vector<Vec2> points;
    forEachEdge(drivable, [&](const Segment& kerb) {
        forEachPiece(kerb, kSpacing_m, [&](const Segment& piece) {
            if (edge.nearestOnOutline(piece.at(0.5), kNearTheEdge_m)) {
                points.push_back(piece.at(0.5));
            }
        });
    });
    return points;
}

/// Along the short kerbs that close a street's end, where those lie on the hull round all the streets.
std::vector<Vec2> outermostEndsOf(const Shape& drivable) {
    constexpr double kWidestEnd_m = 60;
    constexpr double kNearTheHull_m = 2;
    std::vector<Vec2> corners;
    forEachRing(drivable, [&](const Ring& ring) { corners.insert(corners.end(), ring.begin(), ring.end()); });
    const Shape hull = convexHull(corners);
    const ShapeIndex outline(hull);
    std::vector<Vec2> points;
    for (const Polygon& part : simplified(drivable, kNearTheEdge_m / 2)) {
        const Ring& ring = part.outer;
        const auto run = [&](std::size_t at) { return ring[(at + 1) % ring.size()] - ring[at % ring.size()]; };
        for (std::size_t corner = 1; corner <= ring.size(); ++corner) {
            const Segment kerb{ring[corner % ring.size()], ring[(corner + 1) % ring.size()]};
            const bool turnsBack =
                dot(unit(run(corner - 1)), unit(run(corner + 1))) < -0.7 && cross(run(corner - 1), run(corner)) > 0;
            const bool isOutermost = outline.nearestOnOutline(kerb.from, kNearTheHull_m) ||
                                     outline.nearestOnOutline(kerb.to, kNearTheHull_m);
            if (turnsBack && isOutermost && length(run(corner)) < kWidestEnd_m) {
                forEachPiece(kerb, kSpacing_m, [&](const Segment& piece) { points.push_back(piece.at(0.5)); });
            }
        }
    }
    // Streets that only form a ring have no end.
    return points.empty() ? hull.front().outer : points;
}

} // namespace

Shape drivableGround(const Scene& scene) {
    // Closes the cracks between neighbouring pieces of street, which would pass for kerbs.
    constexpr double kCrack_m = 0.05;
    const Shape whole = buffered(buffered(scene.carriageway, kCrack_m, Corners::Sharp), -kCrack_m, Corners::Sharp);
    return difference(intersection(whole, scene.area), scene.steps);
}

Entries entriesOf(const Scene& scene, const Shape& drivable) {
    if (!scene.entries.empty()) {
        return {givenEntries(scene, drivable)};
    }
    std::vector<Vec2> mouths = mouthsOf(drivable, scene.area);
    return mouths.empty() ? Entries{outermostEndsOf(drivable), true} : Entries{std::move(mouths)};
}

} // namespace clearway
