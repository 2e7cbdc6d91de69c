#include "core/routing/ground_cost.h"

#include "core/geometry/overlay.h"
#include "core/geometry/polyline.h"

namespace clearway {
namespace {

constexpr double kCellSize_m = 3;
constexpr double kWideCell_m = 12;
constexpr double kTurningOffset_m = 0.6;
constexpr double kTurningSpacing_m = 15;
constexpr double kNear_m = 2;
constexpr double kPiece_m = 60;

} // namespace

GroundCost::GroundCost(std::span<const SlowGround> slow, const Shape& carriageway, double roadDislike) {
    Shape allSlow;
    for (const SlowGround& ground : slow) {
        if (!ground.shape.empty()) {
            addZone(ground.shape, 1 / ground.speedShare - 1, ground.speedShare);
            allSlow.insert(allSlow.end(), ground.shape.begin(), ground.shape.end());
        }
    }
    addTurningPoints(allSlow);
    shun(carriageway, roadDislike);
}

GroundCost GroundCost::shunning(const Shape& ground, double extraCost) const {
    GroundCost dearer = *this;
    dearer.shun(ground, extraCost);
    return dearer;
}

void GroundCost::shun(const Shape& ground, double extraCost) {
    if (extraCost > 0 && !ground.empty()) {
        addZone(ground, extraCost, 1);
        addTurningPoints(ground);
    }
}

void GroundCost::addZone(const Shape& ground, double extraCost, double speedShare) {
    zones_.push_back(
        {ShapeIndex(ground, kCellSize_m), CellIndex(boundsOfParts(ground), kWideCell_m), extraCost, speedShare});
}

void GroundCost::addTurningPoints(const Shape& dear) {
    const auto addAlong = [&](const Segment& edge) {
        forEachPiece(edge, kTurningSpacing_m, [&](const Segment& piece) { turningPoints_.push_back(piece.from); });
    };
    // Together, the parts would take a time in the square of their number.
    for (const Polygon& around : buffered(dear, kTurningOffset_m, Corners::Sharp)) {
        forEachEdge(simplified({around}, kTurningOffset_m * 0.8), addAlong);
    }
}

double GroundCost::of(const Segment& stretch, double enough) const {
    double cost = distance(stretch.from, stretch.to);
    // A search weighs many legs down a whole street, and most are too dear after their first heap.
    forEachPiece(stretch, kPiece_m, [&](const Segment& part) {
        for (const Zone& zone : zones_) {
            if (cost < enough && zone.parts.hasAnyNear(bounds(part))) {
                cost += zone.extraCost * zone.ground.lengthInside(part);
            }
        }
    });
    return cost;
}

double GroundCost::rateAt(Vec2 point) const {
    double rate = 1;
    for (const Zone& zone : zones_) {
        rate += zone.ground.contains(point) ? zone.extraCost : 0;
    }
    return rate;
}

double GroundCost::speedShareAt(Vec2 point) const {
    for (const Zone& zone : zones_) {
        if (zone.speedShare < 1 && !zone.parts.at(point).empty() && zone.ground.contains(point)) {
            return zone.speedShare;
        }
    }
    return 1;
}

bool GroundCost::isUnevenNear(Vec2 point) const {
    return std::ranges::any_of(zones_, [&](const Zone& zone) { return zone.ground.touchesDisc(point, kNear_m); });
}

} // namespace clearway
