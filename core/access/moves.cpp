#include "core/access/moves.h"

#include <numbers>

namespace clearway {
namespace {

/// A change of one lane over this length is half a heading, so no bearing lies between what drifts and turns can do.
constexpr double kDrift_m = 3;

NodeOffset nearestNode(Vec2 place) {
    return {static_cast<int>(std::lround(place.x / kNodeStep_m)), static_cast<int>(std::lround(place.y / kLaneStep_m))};
}

/// A short step that lies well along the heading.
Move straightMove(std::uint32_t heading) {
    constexpr int kMostSteps = 7;
    constexpr double kSlipToALength = 0.03;
    const Vec2 way = direction(angleOf(heading));
    NodeOffset best;
    double least = kInfinity;
    for (int along = -kMostSteps; along <= kMostSteps; ++along) {
        for (int across = -kMostSteps; across <= kMostSteps; ++across) {
            const Vec2 step = NodeOffset{along, across}.metres();
            const double fault = std::abs(cross(way, step)) / length(step) + kSlipToALength * length(step);
            if (dot(way, step) > 0 && fault < least) {
                least = fault;
                best = {along, across};
            }
        }
    }
    return {best, heading, best, 2 * heading};
}

/// At full lock; `side` is 1 for the left. Each pose is rounded from the turn's centre, and not from the pose before
/// it, so that the errors of a long turn do not add up.
Move turningMove(const Vehicle& vehicle, std::uint32_t heading, int side) {
    const auto nodeAt = [&](double turned) {
        const Vec2 way = direction(angleOf(heading + side * turned));
        return nearestNode(way * (vehicle.wheelbase_m / 2) - leftOf(way) * (side * vehicle.radius_m));
    };
    return {.end = nodeAt(1) - nodeAt(0),
            .heading = (heading + side) % kHeadings,
            .midway = nodeAt(0.5) - nodeAt(0),
            .midwayHalves = (2 * heading + side) % (2 * kHeadings),
            .turns = true};
}

} // namespace

double angleOf(double heading) {
    return 2 * std::numbers::pi * heading / kHeadings;
}

Moves movesOf(const Vehicle& vehicle) {
    Moves moves;
    for (std::uint32_t heading = 0; heading < kHeadings; ++heading) {
        std::vector<Move>& forward = moves.forward[heading];
        forward = {straightMove(heading), turningMove(vehicle, heading, 1), turningMove(vehicle, heading, -1)};
        if (heading % (kHeadings / 2) == 0) {
            for (const int side : {-1, 1}) {
                const NodeOffset end{nearestNode(direction(angleOf(heading)) * kDrift_m).along, side};
                forward.push_back({end, heading, end, 2 * heading, false, true});
            }
        }
        for (const Move& move : forward) {
            if (!move.drifts) {
                const NodeOffset back = NodeOffset() - move.end;
                moves.backward[move.heading].push_back(
                    {back, heading, move.turns ? move.midway - move.end : back, move.midwayHalves, move.turns});
            }
        }
    }
    return moves;
}

} // namespace clearway
