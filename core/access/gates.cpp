#include "core/access/gates.h"

#include "core/base/ranges.h"
#include "core/geometry/polyline.h"

#include <optional>

namespace clearway {
namespace {

constexpr double kCell_m = 3;
/// So that rounding neither loses the gate between parallel edges, nor shuts a gap of just the width.
constexpr double kRounding = 1e-6;

void addRing(Ring ring, std::uint32_t owner, std::vector<Outlines::Edge>& edges) {
    ring = withoutRepeats(std::move(ring));
    const std::size_t count = ring.size();
    for (std::size_t corner = 0; corner < count; ++corner) {
        edges.push_back({{ring[corner], ring[(corner + 1) % count]}, ring[(corner + count - 1) % count], owner});
    }
}

/// Whether the edge's first corner is the nearest part of its solid to what lies in a direction.
bool cornerFaces(const Outlines::Edge& edge, Vec2 way) {
    const Vec2 arriving = unit(edge.span.from - edge.before);
    const Vec2 leaving = unit(edge.span.to - edge.span.from);
    return dot(way, arriving) >= -kRounding && dot(way, leaving) <= kRounding &&
           (cross(arriving, way) < 0 || cross(leaving, way) < 0);
}

/// From the first corner of one edge to the other. That edge's last corner is left to the edge that it begins.
std::optional<Segment> gateFrom(const Outlines::Edge& corner, const Outlines::Edge& edge, double width_m) {
    const Vec2 run = edge.span.to - edge.span.from;
    const double fraction = dot(corner.span.from - edge.span.from, run) / squaredLength(run);
    const Segment span{corner.span.from, edge.span.at(std::max(fraction, 0.0))};
    const double squared_m2 = squaredLength(span.to - span.from);
    if (fraction >= 1 || squared_m2 == 0 || squared_m2 >= width_m * width_m - kRounding) {
        return std::nullopt;
    }
    const Vec2 way = unit(span.to - span.from);
    const bool isFaced = fraction > 0 ? cross(run, way) > 0 : cornerFaces(edge, -way);
    return isFaced && cornerFaces(corner, way) ? std::optional(span) : std::nullopt;
}

/// A lane between two long edges may be narrow with no corner at its mouth, as where it leaves the area.
template <typename Take>
void forEachGateAlong(const Segment& own, const Segment& theirs, double width_m, const Take& take) {
    constexpr double kSpacing_m = 3;
    constexpr double kLeastFacing = 0.9;
    const Vec2 run = own.to - own.from;
    const Vec2 theirRun = theirs.to - theirs.from;
    if (std::min(squaredLength(run), squaredLength(theirRun)) < kSpacing_m * kSpacing_m ||
        dot(unit(run), unit(theirRun)) > -kLeastFacing) {
        return;
    }
    forEachPiece(own, kSpacing_m, [&](const Segment& piece) {
        const Segment span{piece.at(0.5), theirs.nearestTo(piece.at(0.5))};
        const Vec2 way = span.to - span.from;
        if (squaredLength(way) < width_m * width_m - kRounding && cross(run, way) < 0 && cross(theirRun, way) > 0) {
            take(span);
        }
    });
}

} // namespace

Outlines::Outlines(std::span<const Shape> solids, const Shape& enclosure, std::size_t owned) {
    for (std::uint32_t index = 0; index < solids.size(); ++index) {
        forEachRing(solids[index], [&](const Ring& ring) { addRing(ring, index < owned ? index : kFixed, edges_); });
    }
    forEachRing(enclosure, [this](const Ring& ring) { addRing(Ring(ring.rbegin(), ring.rend()), kFixed, edges_); });
    if (!edges_.empty()) {
        byPlace_ = CellIndex(transformed(edges_, &Edge::span), kCell_m);
    }
}

bool Outlines::crosses(const Segment& segment) const {
    bool isCrossed = false;
    byPlace_.forEachAlong(
        segment, [&](std::uint32_t edge) { isCrossed = isCrossed || segment.crossing(edges_[edge].span) <= 1; });
    return isCrossed;
}

std::vector<Gate> gatesBetween(const Outlines& one, const Outlines& other, double width_m) {
    std::vector<Gate> gates;
    // The index lists an edge in several cells.
    std::vector<std::uint32_t> lastMetBy(other.edges().size(), kFixed);
    for (std::uint32_t number = 0; number < one.edges().size(); ++number) {
        const Outlines::Edge& own = one.edges()[number];
        const auto meet = [&](std::uint32_t near) {
            if (lastMetBy[near] == number || (&one == &other && near <= number)) {
                return;
            }
            lastMetBy[near] = number;
            const Outlines::Edge& theirs = other.edges()[near];
            const auto take = [&](const Segment& span) { gates.push_back({span, own.owner, theirs.owner}); };
            for (const auto& span : {gateFrom(own, theirs, width_m), gateFrom(theirs, own, width_m)}) {
                if (span) {
                    take(*span);
                }
            }
            forEachGateAlong(own.span, theirs.span, width_m, take);
        };
        forEachPiece(own.span, 4 * kCell_m,
                     [&](const Segment& piece) { other.byPlace().forEachNear(bounds(piece).grown(width_m), meet); });
    }
    return gates;
}

} // namespace clearway
