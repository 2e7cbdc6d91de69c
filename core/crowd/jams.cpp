#include "core/crowd/jams.h"

namespace clearway {
namespace {

// All these are assumed.
/// From how far along their route people notice a queue.
constexpr double kNoticed_m = 60;
/// Somebody who makes good less than this share of their speed is queueing.
constexpr double kQueueingEase = 0.75;
/// A queue that stands is taken to creep.
constexpr double kLeastEase = 0.02;
/// Fewer people in a cell are only part of a queue, for others can pass them. One is none.
constexpr double kFullCell = 3;
/// Somebody who is stuck expects to stay so for this many times as long again.
constexpr double kExpectedStay = 2;
/// What stops them is taken to lie this far ahead, and this far to each side.
constexpr double kBarAhead_m = 0.3;
constexpr double kBarAside_m = 0.6;

struct Cell {
    double ease = 0;
    int people = 0;

    [[nodiscard]] double loss() const {
        return (1 / std::clamp(ease / people, kLeastEase, 1.0) - 1) * std::min(1.0, (people - 1) / (kFullCell - 1));
    }
};

Delays::Bar barBefore(const Walker& walker, const Body& body) {
    const Vec2 middle = body.position + body.way * kBarAhead_m;
    const Vec2 aside = leftOf(body.way) * kBarAside_m;
    return {{middle - aside, middle + aside}, kExpectedStay * walker.wedged_s * walker.traits.speed_ms};
}

} // namespace

Jams::Jams(const CrowdState& state) {
    std::unordered_map<Square, Cell, Square::Hash> cells;
    std::vector<Slot> stuck;
    for (const Slot slot : state.afoot) {
        const Walker& walker = state.walkers[slot];
        const Body& body = state.bodies[slot];
        if (!isHeldUp(walker)) {
            continue;
        }
        if (walker.isStuck()) {
            stuck.push_back(slot);
        }
        if (cells.try_emplace(Square::of(body.position, Delays::kCell_m)).second) {
            for (const double east : {-kNoticed_m, 0.0, kNoticed_m}) {
                for (const double north : {-kNoticed_m, 0.0, kNoticed_m}) {
                    districts_.insert(Square::of(body.position + Vec2{east, north}, kNoticed_m));
                }
            }
        }
    }
    for (const Slot slot : cells.empty() ? std::span<const Slot>() : state.afoot) {
        const auto cell = cells.find(Square::of(state.bodies[slot].position, Delays::kCell_m));
        if (cell != cells.end() && state.walkers[slot].phase == Phase::OnTheWay) {
            cell->second.ease += state.walkers[slot].ease;
            ++cell->second.people;
        }
    }
    std::vector<Delays::Queue> queues;
    for (const auto& [square, cell] : cells) {
        if (cell.people > 1) {
            queues.push_back({square, cell.loss()});
        }
    }
    std::vector<Delays::Bar> bars;
    for (const Slot slot : stuck) {
        // A full cell costs enough by itself.
        if (cells.at(Square::of(state.bodies[slot].position, Delays::kCell_m)).people < kFullCell) {
            bars.push_back(barBefore(state.walkers[slot], state.bodies[slot]));
        }
    }
    delays_ = std::make_shared<Delays>(queues, std::move(bars));
}

bool Jams::isHeldUp(const Walker& walker) {
    return walker.phase == Phase::OnTheWay && walker.ease < kQueueingEase;
}

bool Jams::areNear(Vec2 point) const {
    return districts_.contains(Square::of(point, kNoticed_m));
}

double Jams::lossOn(const RouteField& field, MapIndex node, Vec2 from) const {
    double loss_m = 0;
    for (; node != kNowhere; node = field.next(node)) {
        const Segment leg = field.trackTo(node, from);
        loss_m += delays_->along(leg);
        from = leg.to;
    }
    return loss_m;
}

double Jams::lossSeenOn(const RouteField& field, MapIndex node, Vec2 from) const {
    double loss_m = 0;
    for (double left_m = kNoticed_m; node != kNowhere && left_m > 0; node = field.next(node)) {
        const Segment leg = field.trackTo(node, from);
        const double length_m = distance(leg.from, leg.to);
        loss_m += delays_->along({from, length_m > left_m ? leg.at(left_m / length_m) : leg.to});
        left_m -= length_m;
        from = leg.to;
    }
    return loss_m;
}

} // namespace clearway
