#include "core/crowd/jams.h"

#include "core/routing/sightlines.h"

namespace clearway {
namespace {

constexpr double kCell_m = 1.5;
constexpr double kProbe_m = 1;
/// Somebody who makes good less than this share of their speed is queueing.
constexpr double kQueueingEase = 0.5;
/// A queue that stands is taken to creep.
constexpr double kLeastEase = 0.02;
/// Fewer people in a cell are only part of a queue, for others can pass them.
constexpr double kFullCell = 3;

/// Slow stretches that are closer together are one queue.
constexpr double kBreak_m = 4;

std::uint64_t squareOf(Vec2 point, double side_m) {
    const auto index = [side_m](double along) {
        return static_cast<std::uint32_t>(static_cast<std::int32_t>(std::floor(along / side_m)));
    };
    return std::uint64_t{index(point.x)} << 32U | index(point.y);
}

/// Gives each leg of a route, and how far along the route it starts, to `visit` until that returns false.
template <typename Visit>
void followRoute(const RouteField& field, MapIndex node, Vec2 from, const Visit& visit) {
    for (double start_m = 0; node != kNowhere; node = field.next(node)) {
        const Segment leg = field.trackTo(node, from);
        if (!visit(leg, start_m)) {
            return;
        }
        start_m += distance(leg.from, leg.to);
        from = leg.to;
    }
}

} // namespace

Jams::Jams(const CrowdState& state) {
    const auto forEachOnTheWay = [&state](const auto& visit) {
        for (const Slot slot : state.afoot) {
            if (state.walkers[slot].phase == Phase::OnTheWay) {
                visit(state.bodies[slot].position, state.walkers[slot].ease);
            }
        }
    };
    forEachOnTheWay([this](Vec2 position, double ease) {
        if (ease < kQueueingEase && cells_.try_emplace(squareOf(position, kCell_m)).second) {
            for (const double east : {-kNoticed_m, 0.0, kNoticed_m}) {
                for (const double north : {-kNoticed_m, 0.0, kNoticed_m}) {
                    districts_.insert(squareOf(position + Vec2{east, north}, kNoticed_m));
                }
            }
        }
    });
    forEachOnTheWay([this](Vec2 position, double ease) {
        if (const auto cell = cells_.find(squareOf(position, kCell_m)); cell != cells_.end()) {
            cell->second.ease += ease;
            ++cell->second.people;
        }
    });
}

bool Jams::areNear(Vec2 point) const {
    return districts_.contains(squareOf(point, kNoticed_m));
}

double Jams::lossAt(Vec2 point) const {
    const auto found = cells_.find(squareOf(point, kCell_m));
    if (found == cells_.end()) {
        return 0;
    }
    const Cell& cell = found->second;
    return (1 / std::clamp(cell.ease / cell.people, kLeastEase, 1.0) - 1) * std::min(1.0, cell.people / kFullCell);
}

Jams::View Jams::along(const RouteField& field, MapIndex node, Vec2 from, double known_m) const {
    double total_m = 0;
    View worst;
    View queue;
    // A queue whose tail is in sight is judged whole.
    const auto isSeen = [&](double at_m) { return at_m < std::max(known_m, queue.head_m + kBreak_m); };
    followRoute(field, node, from, [&](const Segment& leg, double start_m) {
        const double length_m = distance(leg.from, leg.to);
        const int probes = 1 + static_cast<int>(length_m / kProbe_m);
        for (int probe = 0; probe < probes; ++probe) {
            const double share = (probe + 0.5) / probes;
            const double at_m = start_m + share * length_m;
            if (!isSeen(at_m)) {
                return false;
            }
            if (const double loss_m = lossAt(leg.at(share)) * length_m / probes; loss_m > 0) {
                queue = at_m > queue.head_m + kBreak_m ? View{.tail_m = at_m} : queue;
                queue.head_m = at_m;
                queue.loss_m += loss_m;
                total_m += loss_m;
                worst = queue.loss_m > worst.loss_m ? queue : worst;
            }
        }
        return true;
    });
    return {total_m, worst.tail_m, worst.head_m};
}

std::optional<Portal> neckOf(const Jams::View& view, const RouteField& field, MapIndex node, Vec2 from) {
    constexpr double kRounding_m = 1e-3;
    const Passages& passages = field.passages();
    std::optional<Portal> neck;
    double narrowest_m = kInfinity;
    bool isPastHead = false;
    followRoute(field, node, from, [&](const Segment& leg, double start_m) {
        followLine(passages, passages.map().locate(leg.from), leg, [&](Portal portal, const Segment& span) {
            const double at_m = start_m + std::min(1.0, leg.crossing(span)) * distance(leg.from, leg.to);
            const double width_m = distance(span.from, span.to);
            isPastHead = at_m > view.head_m + kBreak_m;
            if (!isPastHead && at_m >= view.tail_m && width_m < narrowest_m - kRounding_m) {
                narrowest_m = width_m;
                neck = portal;
            }
            return !isPastHead;
        });
        return !isPastHead;
    });
    return neck;
}

} // namespace clearway
