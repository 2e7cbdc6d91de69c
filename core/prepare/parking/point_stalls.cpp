#include "core/prepare/parking/point_stalls.h"

namespace clearway {
namespace {

/// Two stalls and a driveway.
constexpr double kNeighbourReach_m = 15;
/// Drawn points are uneven, and stalls that met exactly would shut each other out.
constexpr double kSlack_m = 0.1;

} // namespace

PointStalls::PointStalls(std::span<const Bay> bays, const StreetFinder& streets) : streets_(streets) {
    std::vector<Box> boxes;
    for (const Bay& bay : bays) {
        for (const Vec2 point : bay.points) {
            points_.push_back(point);
            boxes.push_back(boxAround(point, 0));
        }
    }
    byPlace_ = CellIndex(boxes, kNeighbourReach_m);
}

std::optional<Vec2> PointStalls::stepToNeighbour(Vec2 point) const {
    std::optional<Vec2> nearest;
    byPlace_.forEachNear(boxAround(point, kNeighbourReach_m), [&](std::uint32_t other) {
        const Vec2 step = points_[other] - point;
        // Points closer than a car's width are one space, mapped twice.
        if (length(step) > kNarrowestStall_m && length(step) < (nearest ? length(*nearest) : kNeighbourReach_m)) {
            nearest = step;
        }
    });
    return nearest;
}

TurnedBox PointStalls::stallAt(Vec2 point, Parking parking, const RegionalSizes& sizes) const {
    const std::optional<Vec2> step = stepToNeighbour(point);
    const double spacing_m = step ? length(*step) - kSlack_m : kInfinity;
    const bool isAbreast = spacing_m < kShortestStall_m;
    StallSize size = sizes.stall(isAbreast && parking != Parking::Angled ? Parking::Perpendicular : parking);
    if (size.angle_deg == 0) {
        size.length_m = std::min(size.length_m, spacing_m);
    } else {
        size.width_m = std::clamp(spacing_m * size.turn().y, kNarrowestStall_m, size.width_m);
    }
    // One way for the whole row, whichever neighbour is nearer, so that angled stalls lean alike.
    Vec2 heading = unit(step.value_or(Vec2{1, 0}));
    heading = heading.x < 0 ? -heading : heading;
    // Along a kerb the nearest point may lie across the street, so there the street gives the direction.
    if (const std::optional<StreetPlace> place = streets_.find(point);
        place && (!step || (!isAbreast && place->beyondKerb_m() < size.depth_m()))) {
        heading = place->heading;
    }
    return {point, rotated({size.turn().x, -size.turn().y}, heading), size.length_m, size.width_m};
}

} // namespace clearway
