#include "core/prepare/parking/kerb_line_stalls.h"

#include "core/geometry/polyline.h"

namespace clearway {
namespace {

/// CurbLR may draw a kerb on its street's centre line. A line within this share of the width from it is drawn so.
constexpr double kMiddleShare = 0.2;

/// The kerb that the line stands for, with the street on its left.
Polyline kerbMeantBy(Polyline line, std::optional<Side> side, double depth_m, const StreetFinder& streets) {
    const MeasuredLine measured(line);
    const double middle_m = measured.length() / 2;
    double outward_m = 0;
    if (const std::optional<StreetPlace> place = streets.find(measured.at(middle_m))) {
        const bool runsWithStreet = dot(measured.at(middle_m + 1) - measured.at(middle_m - 1), place->heading) > 0;
        const double left_m = runsWithStreet ? place->left_m : -place->left_m;
        if (std::abs(left_m) < kMiddleShare * place->street->width_m) {
            side = side.value_or(Side::Right);
            outward_m = std::max(place->street->width_m / 2, depth_m) - (side == Side::Left ? left_m : -left_m);
        } else {
            side = left_m > 0 ? Side::Left : Side::Right;
        }
    } else if (!side) {
        outward_m = depth_m / 2; // nothing says where the street is, so the cars stand on the line
    }
    if (side == Side::Left) {
        std::ranges::reverse(line);
    }
    return shiftedLeft(line, -outward_m);
}

} // namespace

std::vector<TurnedBox> fillKerbLine(const Polyline& line, std::optional<Side> side, StallSize size,
                                    const StreetFinder& streets, StallSpace& space) {
    if (length(line) == 0) {
        return {};
    }
    const Polyline kerb = kerbMeantBy(withoutRepeats(line), side, size.depth_m(), streets);
    if (size.angle_deg == 0) {
        size.length_m = std::clamp(length(kerb), kShortestStall_m, size.length_m);
    }
    std::vector<TurnedBox> stalls;
    for (const auto& placed : space.fill({kerb, size}, [](const TurnedBox& stall, Vec2) { return stall; })) {
        stalls.push_back(placed.stall);
    }
    return stalls;
}

void keepKerbLineClear(const Polyline& line, std::optional<Side> side, double depth_m, const StreetFinder& streets,
                       StallSpace& space) {
    if (length(line) == 0) {
        return;
    }
    const MeasuredLine row(shiftedLeft(kerbMeantBy(withoutRepeats(line), side, depth_m, streets), depth_m / 2));
    // In pieces no longer than a stall, which is as far as StallSpace looks for a neighbour.
    for (int piece = 0; piece * kShortestStall_m < row.length(); ++piece) {
        space.take(
            TurnedBox::along({row.at(piece * kShortestStall_m), row.at((piece + 1) * kShortestStall_m)}, depth_m));
    }
}

} // namespace clearway
