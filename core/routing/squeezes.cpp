#include "core/routing/squeezes.h"

#include "core/routing/passages.h"

namespace clearway {
namespace {

/// Given a way round, people shun gaps under about 1.5 shoulder widths (Hackney et al. 2013). The toll is assumed.
constexpr double kComfortable_m = 0.8;
/// For bodies smaller than an adult's, that limit is this many of their own widths.
constexpr double kComfortableWidths = 1.9;
/// Below this share of the limit, the toll is at its highest.
constexpr double kTightestShare = 0.625;
constexpr double kRoundingCosine = 0.02;
constexpr double kRounding_m = 0.001;
constexpr double kCell_m = 4;

/// Whether no wall comes nearer to the other side of a gap than this corner does.
bool isNearest(const Passages::Corner& corner, Vec2 across) {
    return std::max(dot(corner.firstWall, across), dot(corner.lastWall, across)) < kRoundingCosine;
}

bool isSqueeze(const Passages& passages, Portal portal) {
    const Passages::Corner& one = passages.corners()[passages.cornerAt(portal.triangle, portal.side)];
    const Passages::Corner& other = passages.corners()[passages.cornerAt(portal.triangle, nextSide(portal.side))];
    const Vec2 across = unit(other.position - one.position);
    return distance(one.position, other.position) < Squeezes::kWidest_m && (one.juts || other.juts) &&
           isNearest(one, across) && isNearest(other, -across);
}

} // namespace

Squeezes::Squeezes(const Passages& passages)
    : comfortable_m_(std::min(kComfortable_m, kComfortableWidths * passages.width())) {
    for (MapIndex triangle = 0; triangle < passages.map().triangles().size(); ++triangle) {
        for (std::size_t side = 0; side < 3; ++side) {
            const MapIndex beyond = passages.through({triangle, side}).triangle;
            if (beyond != kNowhere && beyond > triangle && isSqueeze(passages, {triangle, side})) {
                spans_.push_back(passages.triangle(triangle).side(side));
            }
        }
    }
    near_ = CellIndex(spans_, kCell_m, kReach_m);
    std::vector<Segment> tight;
    std::ranges::copy_if(spans_, std::back_inserter(tight), [this](const Segment& gap) {
        return distance(gap.from, gap.to) < comfortable_m_ - kRounding_m;
    });
    tight_ = CrossingIndex(tight);
    for (const Segment& gap : tight) {
        highestToll_m_ = std::max(highestToll_m_, tollOf(distance(gap.from, gap.to)));
    }
}

double Squeezes::tollOf(double width_m) const {
    return kHighestToll_m * std::min(1.0, (1 - width_m / comfortable_m_) / (1 - kTightestShare));
}

double Squeezes::tollOn(const Segment& leg) const {
    double narrowest_m = comfortable_m_;
    const auto weigh = [&](const Segment& gap) {
        if (passesThrough(leg, gap)) {
            narrowest_m = std::min(narrowest_m, distance(gap.from, gap.to));
        }
    };
    tight_.forEachAcross(leg, std::cref(weigh));
    return tollOf(narrowest_m);
}

} // namespace clearway
