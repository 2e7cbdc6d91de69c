#include "core/city/stretches.h"

#include "core/geometry/shape_index.h"

namespace clearway {
namespace {

constexpr double kLongestStretch_m = 20;
constexpr double kOverlap_m = 4;
constexpr double kKerbStep_m = 4;
constexpr double kWidestStreet_m = 60;

/// The stretch between a point of one kerb and the kerb that faces it, if there is one.
std::optional<Stretch> stretchFrom(Vec2 kerb, Vec2 along, const ShapeIndex& carriageway) {
    constexpr double kOffKerb_m = 0.01;
    // Between kerbs that face each other a disc fits. Looking down a street from its end, none does.
    constexpr double kDiscShare = 0.45;
    const Segment across{kerb + leftOf(along) * kOffKerb_m, kerb + leftOf(along) * kWidestStreet_m};
    const double share = carriageway.firstCrossing(across);
    if (share > 1) {
        return std::nullopt;
    }
    const Vec2 middle = (kerb + across.at(share)) / 2;
    const double width_m = distance(kerb, across.at(share));
    if (!carriageway.holdsDisc(middle, kDiscShare * width_m)) {
        return std::nullopt;
    }
    return Stretch{{middle - along * (kKerbStep_m / 2), middle + along * (kKerbStep_m / 2)}, width_m};
}

} // namespace

std::vector<Stretch> stretchesAlong(const Polyline& centreLine, double width_m) {
    std::vector<Stretch> stretches;
    for (std::size_t i = 1; i < centreLine.size(); ++i) {
        const Segment straight{centreLine[i - 1], centreLine[i]};
        const int count = static_cast<int>(std::ceil(distance(straight.from, straight.to) / kLongestStretch_m - 1e-4));
        for (int part = 0; part < count; ++part) {
            stretches.push_back({.axis = {straight.at(1.0 * part / count), straight.at((part + 1.0) / count)},
                                 .width_m = width_m,
                                 .overlapBefore_m = part > 0 ? kOverlap_m : 0,
                                 .overlapAfter_m = part + 1 < count ? kOverlap_m : 0});
        }
    }
    return stretches;
}

std::vector<Stretch> stretchesWithin(const Shape& carriageway) {
    // Facing kerbs run opposite ways, and one of them is enough. Few streets lie square to this.
    constexpr Vec2 kOneWay{0.97, 0.23};
    const ShapeIndex index(carriageway);
    std::vector<Stretch> stretches;
    double next_m = kKerbStep_m / 2;
    forEachEdge(carriageway, [&](const Segment& kerb) {
        const double length_m = distance(kerb.from, kerb.to);
        const Vec2 along = unit(kerb.to - kerb.from);
        while (next_m < length_m) {
            const auto stretch =
                dot(along, kOneWay) > 0 ? stretchFrom(kerb.from + along * next_m, along, index) : std::nullopt;
            if (stretch) {
                stretches.push_back(*stretch);
            }
            next_m += kKerbStep_m;
        }
        next_m -= length_m;
    });
    return stretches;
}

std::vector<Polyline> linesOf(const Carriageway& street) {
    std::vector<Polyline> lines;
    for (const Stretch& stretch : street) {
        if (lines.empty() || distance(lines.back().back(), stretch.axis.from) > 0.01) {
            lines.push_back({stretch.axis.from});
        }
        lines.back().push_back(stretch.axis.to);
    }
    return lines;
}

} // namespace clearway
