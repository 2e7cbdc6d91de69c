#include "core/collapse/clear_width.h"

#include "core/collapse/convex.h"

namespace clearway {
namespace {

constexpr double kLongestStretch_m = 20;
constexpr double kOverlap_m = 4;
constexpr double kKerbStep_m = 4;
constexpr double kWidestStreet_m = 60;
constexpr double kCell_m = 10;

double gapBetween(const Segment& a, const Segment& b) {
    if (a.crossing(b) <= 1) {
        return 0;
    }
    return std::sqrt(std::min({squaredLength(a.nearestTo(b.from) - b.from), squaredLength(a.nearestTo(b.to) - b.to),
                               squaredLength(b.nearestTo(a.from) - a.from), squaredLength(b.nearestTo(a.to) - a.to)}));
}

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
