#include "core/geometry/length_index.h"

#include <numbers>

namespace clearway {
namespace {

/// As a share of a segment.
constexpr double kRounding = 1e-9;

} // namespace

/// The inside is on the left of every edge, so each crossing tells whether it enters or leaves, and none need be
/// sorted.
double LengthIndex::lengthInside(const Segment& segment) const {
    const Vec2 way = segment.to - segment.from;
    int entries = 0;
    double share = 0;
    const auto count = [&](const Segment& edge) {
        const double before = cross(way, edge.from - segment.from);
        const double after = cross(way, edge.to - segment.from);
        if ((before > 0) == (after > 0)) {
            return;
        }
        const double fraction = dot(edge.at(before / (before - after)) - segment.from, way) / squaredLength(way);
        if (fraction > kRounding && fraction < 1 - kRounding) {
            entries += before > 0 ? 1 : -1;
            share += before > 0 ? -fraction : fraction;
        }
    };
    outline_.forEachAcross(segment, std::cref(count));
    const bool isUndecided = entries == 0 && std::abs(share) < kRounding;
    const bool endsInside =
        isUndecided ? ground_.contains(segment.at(std::numbers::log10e)) : entries > 0 || (entries == 0 && share < 0);
    return (endsInside ? share + 1 : share) * length(way);
}

} // namespace clearway
