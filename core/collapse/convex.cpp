#include "core/collapse/convex.h"

namespace clearway {
namespace {

constexpr double kGraze_m = 1e-6;
/// A corner that stands out less than this from its neighbours' chord is none.
constexpr double kLeastBulge_m = 0.02;

double bulgeAt(const Ring& ring, std::size_t corner) {
    const Vec2 before = ring[(corner + ring.size() - 1) % ring.size()];
    const Vec2 after = ring[(corner + 1) % ring.size()];
    return cross(ring[corner] - before, unit(after - before));
}

} // namespace

Ring leftPart(const Ring& convex, const Segment& cut) {
    const Vec2 along = unit(cut.to - cut.from);
    Ring kept;
    kept.reserve(convex.size() + 1);
    forEachEdge(convex, [&](const Segment& edge) {
        const double from = cross(along, edge.from - cut.from);
        const double to = cross(along, edge.to - cut.from);
        if (from >= -kGraze_m) {
            kept.push_back(edge.from);
        }
        if (std::min(from, to) < -kGraze_m && std::max(from, to) > kGraze_m) {
            kept.push_back(edge.at(from / (from - to)));
        }
    });
    return kept.size() < 3 ? Ring{} : kept;
}

Ring rightPart(const Ring& convex, const Segment& cut) {
    return leftPart(convex, {cut.to, cut.from});
}

std::optional<Segment> stretchInside(const Ring& convex, const Segment& segment) {
    double enter = 0;
    double leave = convex.empty() ? 0 : 1;
    forEachEdge(convex, [&](const Segment& edge) {
        const Vec2 along = unit(edge.to - edge.from);
        const double from = cross(along, segment.from - edge.from) - 10 * kGraze_m;
        const double to = cross(along, segment.to - edge.from) - 10 * kGraze_m;
        if (from < 0 && to < 0) {
            leave = 0;
        } else if (from < 0) {
            enter = std::max(enter, from / (from - to));
        } else if (to < 0) {
            leave = std::min(leave, from / (from - to));
        }
    });
    return enter < leave ? std::optional(Segment{segment.at(enter), segment.at(leave)}) : std::nullopt;
}

double slenderWidth(const Ring& convex) {
    double around = 0;
    forEachEdge(convex, [&](const Segment& edge) { around += distance(edge.from, edge.to); });
    return around > 0 ? 2 * signedArea(convex) / around : 0;
}

Ring withFewerCorners(Ring convex, std::size_t most) {
    while (convex.size() >= 3) {
        std::size_t least = 0;
        for (std::size_t corner = 1; corner < convex.size(); ++corner) {
            least = bulgeAt(convex, corner) < bulgeAt(convex, least) ? corner : least;
        }
        if (convex.size() <= most && bulgeAt(convex, least) >= kLeastBulge_m) {
            return convex;
        }
        convex.erase(convex.begin() + static_cast<std::ptrdiff_t>(least));
    }
    return {};
}

} // namespace clearway
