#include "core/collapse/clear_width.h"

#include "core/collapse/convex.h"

namespace clearway {
namespace {

constexpr double kCell_m = 10;

double gapBetween(const Segment& a, const Segment& b) {
    if (a.crossing(b) <= 1) {
        return 0;
    }
    return std::sqrt(std::min({squaredLength(a.nearestTo(b.from) - b.from), squaredLength(a.nearestTo(b.to) - b.to),
                               squaredLength(b.nearestTo(a.from) - a.from), squaredLength(b.nearestTo(a.to) - a.to)}));
}

} // namespace

Obstruction::Obstruction(const Shape& shape) : edges_(edges(shape)), cells_(edges_, kCell_m), index_(shape, kCell_m) {}

void Obstruction::addOutlineWithin(const Ring& convex, std::vector<Segment>& outline) const {
    const std::vector<std::uint32_t> nearby = cells_.near(bounds(convex));
    for (const std::uint32_t number : nearby) {
        if (const std::optional<Segment> inside = stretchInside(convex, edges_[number])) {
            outline.push_back(*inside);
        }
    }
    forEachEdge(convex, [&](const Segment& side) {
        std::vector<double> cuts{0, 1};
        for (const std::uint32_t number : nearby) {
            if (const double share = side.crossing(edges_[number]); share <= 1) {
                cuts.push_back(share);
            }
        }
        std::ranges::sort(cuts);
        for (std::size_t i = 1; i < cuts.size(); ++i) {
            if (index_.contains(side.at((cuts[i - 1] + cuts[i]) / 2))) {
                outline.push_back({side.at(cuts[i - 1]), side.at(cuts[i])});
            }
        }
    });
}

// A disc is stopped by any chain of edges from kerb to kerb whose gaps are all narrower than it. So the clear width is
// the widest gap of the tightest chain, which Prim's algorithm finds.
double clearWidth_m(const Stretch& stretch, std::initializer_list<const Obstruction*> obstructions) {
    const Vec2 along = unit(stretch.axis.to - stretch.axis.from);
    const Vec2 from = stretch.axis.from - along * stretch.overlapBefore_m;
    const Vec2 to = stretch.axis.to + along * stretch.overlapAfter_m;
    const Vec2 half = leftOf(along) * (stretch.width_m / 2);
    const Ring kerbs{from - half, to - half, to + half, from + half};

    std::vector<Segment> unreached{{kerbs[2], kerbs[3]}};
    for (const Obstruction* obstruction : obstructions) {
        obstruction->addOutlineWithin(kerbs, unreached);
    }
    std::vector<double> gaps_m(unreached.size(), kInfinity);
    double widest_m = 0;
    for (Segment last{kerbs[0], kerbs[1]};;) {
        for (std::size_t i = 0; i < unreached.size(); ++i) {
            gaps_m[i] = std::min(gaps_m[i], gapBetween(last, unreached[i]));
        }
        const auto nearest = static_cast<std::size_t>(std::ranges::min_element(gaps_m) - gaps_m.begin());
        widest_m = std::max(widest_m, gaps_m[nearest]);
        if (nearest == 0) {
            return widest_m;
        }
        last = unreached[nearest];
        unreached[nearest] = unreached.back();
        unreached.pop_back();
        gaps_m[nearest] = gaps_m.back();
        gaps_m.pop_back();
    }
}

} // namespace clearway
