#include "core/routing/ground_cost.h"

#include "core/geometry/overlay.h"
#include "core/geometry/polyline.h"

namespace clearway {
namespace {

constexpr double kCellSize_m = 1.5;
constexpr double kWideCell_m = 12;
constexpr double kTurningOffset_m = 0.6;
constexpr double kTurningSpacing_m = 15;
constexpr double kNear_m = 2;
constexpr double kPiece_m = 60;
constexpr double kSlopeProbe_m = 8;
/// Fruin's 0.58 and 0.81 m/s on outdoor stairs, against 1.34 on the level.
constexpr double kUpStairsShare = 0.43;
constexpr double kDownStairsShare = 0.60;
/// The mean pace of the two, for steps whose direction no terrain shows.
constexpr double kStairsShare = 0.5;
constexpr double kLeastStairsGradient = 0.05;

} // namespace

GroundCost::GroundCost(std::span<const SlowGround> slow, const Shape& carriageway, double roadDislike,
                       const Relief& relief)
    : slopes_(relief.slopes) {
    if (!relief.steps.empty()) {
        addZone(relief.steps, 1 / kStairsShare - 1, kStairsShare);
        zones_.back().isSteps = true;
        addTurningPoints(relief.steps);
    }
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
        {LengthIndex(ground, kCellSize_m), CellIndex(boundsOfParts(ground), kWideCell_m), extraCost, speedShare});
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
    const double length_m = distance(stretch.from, stretch.to);
    double cost = length_m;
    // A search weighs many legs down a whole street, and most are too dear after their first heap.
    forEachPiece(stretch, kPiece_m, [&](const Segment& part) {
        for (const Zone& zone : zones_) {
            if (cost < enough && zone.parts.hasAnyNear(bounds(part))) {
                cost += zone.extraCost * zone.index.lengthInside(part);
            }
        }
    });
    return slopes_ != nullptr && cost < enough && length_m > 0 ? cost + extraForSlopes(stretch, length_m) : cost;
}

double GroundCost::extraForSlopes(const Segment& stretch, double length_m) const {
    const Vec2 way = (stretch.to - stretch.from) / length_m;
    const int probes = 1 + static_cast<int>(length_m / kSlopeProbe_m);
    const double step_m = length_m / probes;
    double extra = 0;
    for (int probe = 0; probe < probes; ++probe) {
        extra +=
            1 / speedShareOnSlope(dot(slopes_->gradientAt(stretch.from + way * (step_m * (probe + 0.5))), way)) - 1;
    }
    return extra * step_m;
}

double GroundCost::rateAt(Vec2 point) const {
    double rate = 1;
    for (const Zone& zone : zones_) {
        rate += zone.index.ground().contains(point) ? zone.extraCost : 0;
    }
    return rate;
}

double GroundCost::speedShareAt(Vec2 point, Vec2 heading) const {
    const double gradient = slopes_ != nullptr ? dot(slopes_->gradientAt(point), heading) : 0;
    const double onSlope = gradient != 0 ? speedShareOnSlope(gradient) : 1;
    for (const Zone& zone : zones_) {
        if (zone.speedShare < 1 && !zone.parts.at(point).empty() && zone.index.ground().contains(point)) {
            if (zone.isSteps && std::abs(gradient) >= kLeastStairsGradient) {
                return gradient > 0 ? kUpStairsShare : kDownStairsShare;
            }
            return zone.speedShare * onSlope;
        }
    }
    return onSlope;
}

bool GroundCost::isUnevenNear(Vec2 point) const {
    return std::ranges::any_of(zones_,
                               [&](const Zone& zone) { return zone.index.ground().touchesDisc(point, kNear_m); });
}

} // namespace clearway
