#include "core/routing/corridor_map.h"

#include "core/city/person.h"
#include "core/routing/triangulation.h"

namespace clearway {
namespace {

constexpr double kWidestGap_m = 2 * kLargestRadius_m + 0.1;
/// A cut this near a wall's end adds nothing: the end itself marks the gap.
constexpr double kLeastPiece_m = 1e-3;
constexpr int kLongestWalk = 8;

/// For each wall, the distances along it of the points that a jutting corner comes closest to.
std::vector<std::vector<double>> findCuts(const Shape& walkable, const std::vector<Segment>& walls) {
    const CellIndex nearby(walls, 2 * kWidestGap_m, kWidestGap_m);
    std::vector<std::vector<double>> cuts(walls.size());
    const auto cutOpposite = [&](Vec2 corner, Vec2 arriving, Vec2 leaving) {
        for (const std::uint32_t number : nearby.at(corner)) {
            const Segment& wall = walls[number];
            const Vec2 along = unit(wall.to - wall.from);
            const double gap = cross(along, corner - wall.from);
            const double foot = dot(along, corner - wall.from);
            const bool cornerIsNearest = cross(along, arriving) < 1e-3 && cross(along, leaving) > -1e-3;
            if (cornerIsNearest && gap > 0 && gap < kWidestGap_m && foot > kLeastPiece_m &&
                foot < distance(wall.from, wall.to) - kLeastPiece_m) {
                cuts[number].push_back(foot);
            }
        }
    };
    forEachRing(walkable, [&](const Ring& ring) {
        Vec2 before = ring.back();
        forEachEdge(ring, [&](const Segment& wall) {
            cutOpposite(wall.from, unit(wall.from - before), unit(wall.to - wall.from));
            before = wall.from;
        });
    });
    return cuts;
}

/// The outlines, with a point added wherever a gap is narrowest (Kallmann 2014, local clearance triangulations).
std::vector<Ring> refinedOutlines(const Shape& walkable) {
    std::vector<std::vector<double>> cuts = findCuts(walkable, edges(walkable));
    auto wallCuts = cuts.begin();
    std::vector<Ring> outlines;
    forEachRing(walkable, [&](const Ring& ring) {
        Ring& outline = outlines.emplace_back();
        forEachEdge(ring, [&](const Segment& wall) {
            outline.push_back(wall.from);
            std::ranges::sort(*wallCuts);
            double last = 0;
            for (const double foot : *wallCuts++) {
                if (foot > last + kLeastPiece_m) {
                    outline.push_back(wall.from + unit(wall.to - wall.from) * foot);
                    last = foot;
                }
            }
        });
    });
    return outlines;
}

CellIndex indexOf(const std::vector<CorridorMap::Triangle>& triangles, const Box& extent) {
    std::vector<Box> boxes;
    boxes.reserve(triangles.size());
    for (const CorridorMap::Triangle& triangle : triangles) {
        boxes.emplace_back(bounds(triangle.side(0))).add(triangle.corners[2]);
    }
    return {boxes, std::max(4.0, length(extent.size()) / 256)};
}

} // namespace

bool CorridorMap::Triangle::contains(Vec2 point) const {
    const auto holds = [&](std::size_t index) {
        return cross(corners[nextSide(index)] - corners[index], point - corners[index]) >= -1e-9;
    };
    return holds(0) && holds(1) && holds(2);
}

CorridorMap::CorridorMap(const Shape& walkable, const Progress& progress)
    : triangles_(triangulate(refinedOutlines(walkable), progress)), cells_(indexOf(triangles_, bounds(walkable))) {}

MapIndex CorridorMap::locate(Vec2 point, MapIndex guess) const {
    for (int step = 0; step < kLongestWalk && guess != kNowhere; ++step) {
        const Triangle& triangle = triangles_[guess];
        std::size_t side = 0;
        while (side < 3 &&
               cross(triangle.side(side).to - triangle.corners[side], point - triangle.corners[side]) >= 0) {
            ++side;
        }
        if (side == 3) {
            return guess;
        }
        guess = triangle.across[side];
    }
    for (const MapIndex candidate : cells_.at(point)) {
        if (triangles_[candidate].contains(point)) {
            return candidate;
        }
    }
    return kNowhere;
}

Portal CorridorMap::opposite(Portal portal) const {
    const MapIndex other = triangles_[portal.triangle].across[portal.side];
    const std::array<MapIndex, 3>& back = triangles_[other].across;
    return {other, static_cast<std::size_t>(std::ranges::find(back, portal.triangle) - back.begin())};
}

} // namespace clearway
