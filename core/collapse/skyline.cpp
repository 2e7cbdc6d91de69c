#include "core/collapse/skyline.h"

#include "core/collapse/convex.h"

namespace clearway {
namespace {

constexpr double kCell_m = 16;
/// Keeps a trimmed piece outside the wall after its coordinates are rounded.
constexpr double kWallGap_m = 0.005;

} // namespace

Skyline::Skyline(std::span<const Building> buildings) : buildings_(buildings) {
    Shape all;
    for (const Building& building : buildings) {
        const bool exists = !building.footprint.empty();
        bounds_.push_back(exists ? bounds(building.footprint) : Box{{}, {}});
        footprints_.push_back(exists ? ShapeIndex(building.footprint, kCell_m) : ShapeIndex());
        stands_.push_back(exists);
        all.insert(all.end(), building.footprint.begin(), building.footprint.end());
    }
    cells_ = CellIndex(bounds_, kCell_m);
    outlines_ = ShapeIndex(all);
}

std::optional<BuildingId> Skyline::buildingAt(Vec2 point) const {
    for (const std::size_t number : cells_.at(point)) {
        if (stands_[number] && bounds_[number].contains(point) && footprints_[number].contains(point)) {
            return BuildingId(number);
        }
    }
    return std::nullopt;
}

double Skyline::roofAt(Vec2 point) const {
    const std::optional<BuildingId> number = buildingAt(point);
    return number ? buildings_[*number].height_m : 0;
}

std::vector<BuildingId> Skyline::overlapping(std::span<const Box> boxes) const {
    std::vector<BuildingId> found;
    for (const Box& box : boxes) {
        cells_.forEachNear(box, [&](std::size_t number) {
            if (stands_[number] && bounds_[number].overlaps(box)) {
                found.emplace_back(number);
            }
        });
    }
    std::ranges::sort(found, {}, [this](BuildingId id) { return std::pair(keyOf(id), id); });
    found.erase(std::ranges::unique(found).begin(), found.end());
    return found;
}

bool Skyline::blocks(const Segment& way, double height_m) const {
    const Box box = bounds(way);
    bool blocked = false;
    cells_.forEachNear(box, [&](std::size_t number) {
        if (!blocked && stands_[number] && building(BuildingId(number)).height_m > height_m &&
            bounds_[number].overlaps(box)) {
            blocked = footprints_[number].firstCrossing(way) <= 1 || footprints_[number].contains(way.to);
        }
    });
    return blocked;
}

Ring Skyline::trimmed(Ring convex, double height_m) const {
    const Vec2 centre = centroid(convex);
    const Box box = bounds(convex);
    for (const BuildingId number : overlapping({&box, 1})) {
        if (buildings_[number].height_m <= height_m) {
            continue;
        }
        forEachEdge(buildings_[number].footprint, [&](const Segment& wall) {
            const bool facesCentre = cross(wall.to - wall.from, centre - wall.from) <= 0;
            if (facesCentre && box.overlaps(bounds(wall)) && stretchInside(convex, wall)) {
                const Vec2 gap = outwardOf(wall) * kWallGap_m;
                convex = rightPart(convex, {wall.from + gap, wall.to + gap});
            }
        });
    }
    return convex;
}

} // namespace clearway
