#include "core/routing/entrances.h"

namespace clearway {
namespace {

constexpr double kProbeSpacing_m = 0.05;
constexpr double kShortestSpan_m = 2;
/// Each entrance starts a search of all that it sees, so a large site has longer ones.
constexpr double kSpansToASite = 64;

void addOpenRuns(const Entrance& whole, const ShapeIndex& walkable, double radius, std::vector<Entrance>& entrances) {
    const Segment& piece = whole.span;
    const double size = distance(piece.from, piece.to);
    if (!walkable.nearestOnOutline(piece.at(0.5), size / 2 + radius)) {
        if (walkable.contains(piece.at(0.5))) {
            entrances.push_back(whole);
        }
        return;
    }
    const int probes = 1 + static_cast<int>(size / kProbeSpacing_m);
    bool inRun = false;
    for (int probe = 0; probe <= probes; ++probe) {
        const Vec2 point = piece.at(static_cast<double>(probe) / probes);
        const bool isOpen = walkable.holdsDisc(point, radius);
        if (isOpen && inRun) {
            entrances.back().span.to = point;
        } else if (isOpen) {
            entrances.push_back({{point, point}, whole.site, whole.ground});
        }
        inRun = isOpen;
    }
}

/// `entrances` lie in order along one edge.
void joinFronts(std::span<Entrance> entrances) {
    for (auto first = entrances.begin(); first != entrances.end();) {
        auto end = first + 1;
        while (end != entrances.end() && distance((end - 1)->span.to, end->span.from) < 1e-6) {
            ++end;
        }
        const Segment front{first->span.from, (end - 1)->span.to};
        for (; first != end; ++first) {
            first->front = front;
        }
    }
}

} // namespace

std::vector<Entrance> findEntrances(std::span<const AssemblySite> sites, std::span<const ShapeIndex> grounds,
                                    const ShapeIndex& walkable, double radius_m) {
    std::vector<Entrance> entrances;
    for (std::size_t site = 0; site < sites.size(); ++site) {
        const double span = std::max(kShortestSpan_m, perimeter(sites[site].shape) / kSpansToASite);
        forEachEdge(sites[site].shape, [&](const Segment& edge) {
            const double pieces = std::max(1.0, std::ceil(distance(edge.from, edge.to) / span - 1e-6));
            const std::size_t first = entrances.size();
            for (int piece = 0; piece < pieces; ++piece) {
                addOpenRuns({{edge.at(piece / pieces), edge.at((piece + 1) / pieces)}, SiteId(site), &grounds[site]},
                            walkable, radius_m, entrances);
            }
            joinFronts(std::span(entrances).subspan(first));
        });
    }
    return entrances;
}

} // namespace clearway
