#include "core/access/entries.h"

#include "core/geometry/overlay.h"
#include "core/geometry/polyline.h"
#include "core/geometry/shape_index.h"

#include <numbers>

namespace clearway {
namespace {

constexpr double kSpacing_m = 1;
/// A street that was clipped to the area's outline ends this near it, at the most.
constexpr double kAtTheEdge_m = 0.5;
constexpr double kNearMiss_m = 5;
constexpr double kNearTheHull_m = 2;

std::vector<Entry> givenEntries(const Scene& scene, const ShapeIndex& ground) {
    std::vector<Entry> points;
    for (const Vec2 entry : scene.entries) {
        if (const auto point = ground.contains(entry) ? entry : ground.nearestOnOutline(entry, kFurthestEntry_m)) {
            points.push_back({*point});
        }
    }
    return points;
}

/// A kerb that closes a street is short, and has a long view in. One along a street sees only the far side.
bool closesAStreet(const Segment& kerb, const ShapeIndex& ground) {
    constexpr double kNarrowestEnd_m = 2.5;
    constexpr double kWidestEnd_m = 40;
    constexpr double kShortestView_m = 10;
    constexpr double kOffKerb_m = 0.3;
    constexpr int kLooksToASide = 12;
    const double width_m = distance(kerb.from, kerb.to);
    if (width_m < kNarrowestEnd_m || width_m > kWidestEnd_m) {
        return false;
    }
    const Vec2 inward = leftOf(unit(kerb.to - kerb.from));
    const Vec2 eye = kerb.at(0.5) + inward * kOffKerb_m;
    for (int look = -kLooksToASide; look <= kLooksToASide; ++look) {
        const Vec2 way = rotated(inward, direction(std::numbers::pi / 3 * look / kLooksToASide));
        // A slanted look crosses a street in a longer line, so it must reach further to count.
        const double view_m = std::max(kShortestView_m, width_m) / dot(way, inward);
        if (ground.firstCrossing({eye, eye + way * view_m}) > 1) {
            return true;
        }
    }
    return false;
}

void addAlong(const Segment& end, std::vector<Entry>& points) {
    const Vec2 inward = leftOf(unit(end.to - end.from));
    forEachPiece(end, kSpacing_m, [&](const Segment& piece) { points.push_back({piece.at(0.5), inward}); });
}

std::vector<Entry> outermostOf(const std::vector<Segment>& ends, const Shape& drivable) {
    std::vector<Vec2> corners;
    forEachRing(drivable, [&](const Ring& ring) { corners.insert(corners.end(), ring.begin(), ring.end()); });
    const Shape hull = convexHull(corners);
    const ShapeIndex outline(hull);
    std::vector<Entry> points;
    for (const Segment& end : ends) {
        if (outline.nearestOnOutline(end.from, kNearTheHull_m) || outline.nearestOnOutline(end.to, kNearTheHull_m)) {
            addAlong(end, points);
        }
    }
    if (points.empty()) {
        // Streets that only form a ring have no end.
        std::ranges::transform(hull.front().outer, std::back_inserter(points), [](Vec2 it) { return Entry{it}; });
    }
    return points;
}

} // namespace

Shape drivableGround(const Scene& scene) {
    if (!intersects(scene.carriageway, scene.area)) {
        return {};
    }
    // Closes the cracks between neighbouring pieces of street, which would pass for kerbs.
    constexpr double kCrack_m = 0.05;
    const Shape whole = buffered(buffered(scene.carriageway, kCrack_m, Corners::Sharp), -kCrack_m, Corners::Sharp);
    return difference(intersection(whole, buffered(scene.area, kStreetsBeyondArea_m, Corners::Sharp)), scene.steps);
}

Entries entriesOf(const Scene& scene, const Shape& drivable) {
    const ShapeIndex ground(drivable);
    if (!scene.entries.empty()) {
        return {givenEntries(scene, ground)};
    }
    std::vector<Segment> ends = edges(simplified(drivable, kAtTheEdge_m / 2));
    std::erase_if(ends, [&ground](const Segment& kerb) { return !closesAStreet(kerb, ground); });
    // A hole in the area is no way in.
    Shape whole = scene.area;
    std::ranges::for_each(whole, [](Polygon& part) { part.holes.clear(); });
    const ShapeIndex area(united(whole));
    Entries entries;
    for (const Segment& end : ends) {
        const Vec2 beyond = end.at(0.5) - leftOf(unit(end.to - end.from)) * kNearMiss_m;
        if (area.touchesDisc(beyond, kAtTheEdge_m)) {
            continue;
        }
        if (!area.holdsDisc(end.at(0.5), kAtTheEdge_m)) {
            addAlong(end, entries.points);
        } else {
            entries.nearMisses.push_back(end.at(0.5));
        }
    }
    return entries.points.empty() ? Entries{outermostOf(ends, drivable), true} : entries;
}

} // namespace clearway
