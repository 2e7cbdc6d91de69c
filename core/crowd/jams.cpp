#include "core/crowd/jams.h"

#include <unordered_map>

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
/// Streams meet where each has this many people in a square of so many cells, and their ways differ by this cosine.
constexpr double kLeastStream = 1.5;
constexpr int kCellsToAMeeting = 2;
constexpr double kOpposedCosine = -0.5;
/// The ground is contested for so many cells round that square.
constexpr int kCellsRoundAMeeting = 1;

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
    return {{middle - aside, middle + aside}, kExpectedStay * walker.delay.wedged_s * walker.traits.speed_ms};
}

/// The sum of the ways of those in one square who have the same goal.
struct Stream {
    const RouteField* routes = nullptr;
    Vec2 flow;

    [[nodiscard]] bool opposes(const Stream& other) const {
        return std::min(length(flow), length(other.flow)) > kLeastStream &&
               dot(unit(flow), unit(other.flow)) < kOpposedCosine;
    }
};

std::vector<Delays::Queue> contestedCells(const CrowdState& state) {
    std::unordered_map<Square, std::vector<Stream>, Square::Hash> squares;
    for (const Slot slot : state.afoot) {
        if (Jams::isHeldUp(state.walkers[slot])) {
            const RouteField* routes = &state.walkers[slot].follower.field().usual();
            auto& streams = squares[Square::of(state.bodies[slot].position, kCellsToAMeeting * Delays::kCell_m)];
            const auto own = std::ranges::find(streams, routes, &Stream::routes);
            (own == streams.end() ? streams.emplace_back(routes) : *own).flow += state.bodies[slot].way;
        }
    }
    std::vector<Delays::Queue> cells;
    for (const auto& [square, streams] : squares) {
        const auto isOpposed = [&](const Stream& one) {
            return std::ranges::any_of(streams, [&](const Stream& other) { return one.opposes(other); });
        };
        if (std::ranges::none_of(streams, isOpposed)) {
            continue;
        }
        for (int east = -kCellsRoundAMeeting; east < kCellsToAMeeting + kCellsRoundAMeeting; ++east) {
            for (int north = -kCellsRoundAMeeting; north < kCellsToAMeeting + kCellsRoundAMeeting; ++north) {
                cells.push_back({{kCellsToAMeeting * square.column + east, kCellsToAMeeting * square.row + north}, 1});
            }
        }
    }
    return cells;
}

double seenOn(const Delays& delays, const RouteField& field, MapIndex node, Vec2 from) {
    double loss_m = 0;
    for (double left_m = kNoticed_m; node != kNowhere && left_m > 0; node = field.next(node)) {
        const Segment leg = field.trackTo(node, from);
        const double length_m = distance(leg.from, leg.to);
        loss_m += delays.along({from, length_m > left_m ? leg.at(left_m / length_m) : leg.to});
        left_m -= length_m;
        from = leg.to;
    }
    return loss_m;
}

} // namespace

Jams::Jams(const CrowdState& state) : contested_(contestedCells(state), {}) {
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
            cell->second.ease += state.walkers[slot].delay.ease;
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
    return walker.phase == Phase::OnTheWay && walker.delay.ease < kQueueingEase;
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
    return seenOn(*delays_, field, node, from);
}

double Jams::contestedOn(const RouteField& field, MapIndex node, Vec2 from) const {
    return seenOn(contested_, field, node, from);
}

} // namespace clearway
