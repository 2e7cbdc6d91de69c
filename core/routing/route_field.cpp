#include "core/routing/route_field.h"

#include "core/routing/sightlines.h"

#include <queue>
#include <tuple>
#include <unordered_map>

namespace clearway {
namespace {

/// How far a route may run from a corner to a turning point. It is short, for a heap has a corner every metre.
constexpr double kCornerBendReach_m = 20;
/// A corner's shadow is widened by about a milliradian, so that rounding cannot hide what lies along its edge.
constexpr Vec2 kShadowSlack{1, 1e-3};
/// A look goes this far at a time. Beyond that it waits for the search, and ends where others have done better.
constexpr double kStride_m = 100;
/// In a wider portal the middle may be much worse served than the ends.
constexpr double kWidestOutdone_m = 40;
constexpr double kWidening = 1.5;

/// What a corner hides from somebody who looks past it, if anything.
std::optional<Cone> shadowOf(const Passages::Corner& corner, Vec2 sightline) {
    const bool hidesLeft = cross(sightline, corner.outward) < 0;
    const Cone shadow = hidesLeft ? Cone{rotated(sightline, {kShadowSlack.x, -kShadowSlack.y}), corner.lastWall}
                                  : Cone{corner.firstWall, rotated(sightline, kShadowSlack)};
    return cross(shadow.right, shadow.left) > 0 ? std::optional(shadow) : std::nullopt;
}

} // namespace

/// Dijkstra's search outward from the entrances, on a visibility graph that is never stored: a shortest route bends
/// at a corner only into its shadow, so that is all that a corner has to look at.
class RouteField::Search {
public:
    Search(RouteField& field, const Region* within)
        : field_(field), within_(within), passages_(field.passages()), expansion_(passages_) {}

    /// Stops at the field's horizon, which `onSettling(node)` may bring nearer.
    template <typename OnSettling>
    void run(std::span<const MapIndex> known, const OnSettling& onSettling) {
        for (const MapIndex node : known) {
            open_.emplace(field_.labels_[node].cost, node);
        }
        for (std::size_t settled = 0;; ++settled) {
            resumeBelow([this] { return open_.empty() ? kInfinity : open_.top().first; });
            if (open_.empty()) {
                break;
            }
            const auto [cost, node] = open_.top();
            open_.pop();
            if (settled % 256 == 0) {
                field_.progress_.throwIfCancelled();
            }
            if (cost > field_.horizon_) {
                resumeBelow([] { return kInfinity; }); // a wider field goes on from the labels alone
                return;
            }
            if (cost == field_.labels_[node].cost) {
                onSettling(node);
                settle(node);
            }
        }
        field_.horizon_ = kInfinity;
    }

    void seeCorner(MapIndex corner) { offer(corner); }

    void seeTriangle(MapIndex triangle, const Cone& cone) {
        for (MapIndex node = field_.spots_->first[triangle]; node < field_.spots_->first[triangle + 1]; ++node) {
            if (const Spot& spot = field_.spot(node); spot.entrance == kNowhere && cone.holds(spot.position - eye_)) {
                offer(node);
            }
        }
    }

    [[nodiscard]] bool wants(Portal portal, const Cone& cone) {
        const Segment window = passages_.triangle(portal.triangle).side(portal.side);
        const double range_m = distance(window.nearestTo(eye_), eye_);
        if (range_m < kStride_m || reach_ < kInfinity) {
            return range_m < reach_;
        }
        if (isOutdoneAt(portal, window, range_m)) {
            return false;
        }
        if (range_m > pause_m_) {
            paused_.push({onward_.cost + range_m, from_, portal, cone});
        }
        return range_m <= pause_m_;
    }

private:
    struct PausedLook {
        /// Nothing beyond the portal costs less by way of the node.
        double cost = 0;
        MapIndex node = kNowhere;
        Portal portal;
        Cone cone;

        /// A total order, so that no library's heap decides a tie.
        friend bool operator>(const PausedLook& a, const PausedLook& b) {
            return std::tie(a.cost, a.node, a.portal.triangle, a.portal.side) >
                   std::tie(b.cost, b.node, b.portal.triangle, b.portal.side);
        }
    };

    /// Whether both ends of a portal have better routes, by more than its middle is nearer to the eye. Without this
    /// every crossing would look down the whole of each straight street.
    [[nodiscard]] bool isOutdoneAt(Portal portal, const Segment& window, double range_m) const {
        const double width_m = distance(window.from, window.to);
        const double least = onward_.cost - width_m * width_m / (8 * range_m);
        const auto isBetter = [&](std::size_t corner, Vec2 place) {
            return field_.labels_[passages_.cornerAt(portal.triangle, corner)].cost < least + distance(eye_, place);
        };
        return width_m < kWidestOutdone_m && isBetter(portal.side, window.from) &&
               isBetter(nextSide(portal.side), window.to);
    }

    /// Goes on with the paused looks, for as long as they could lead to something cheaper than `cost()`.
    template <typename Cost>
    void resumeBelow(const Cost& cost) {
        while (!paused_.empty() && paused_.top().cost <= cost()) {
            const PausedLook look = paused_.top();
            paused_.pop();
            field_.progress_.throwIfCancelled();
            standAt(look.node);
            reach_ = kInfinity;
            pause_m_ += look.cost - onward_.cost;
            expansion_.lookOn(eye_, look.portal, look.cone, *this);
        }
    }

    void standAt(MapIndex node) {
        from_ = node;
        onward_ = field_.labels_[node];
        eye_ = field_.position(node);
        pause_m_ = kStride_m;
    }

    void settle(MapIndex node) {
        standAt(node);
        if (field_.isCorner(node)) {
            lookFromCorner(passages_.corners()[node]);
        } else {
            lookFromSpot(field_.spot(node));
        }
    }

    /// Offering the neighbouring corners too keeps the graph connected, whatever rounding does to a sightline.
    void lookFromCorner(const Passages::Corner& corner) {
        const auto lookAround = [&](const std::optional<Cone>& limit, double reach) {
            reach_ = reach;
            passages_.forEachAround(
                corner, [&](Portal at) { expansion_.look(eye_, {at.triangle, nextSide(at.side)}, limit, *this); });
        };
        passages_.forEachAround(corner, [&](Portal at) { offerCornersOf(at.triangle); });
        if (!corner.juts) {
            return;
        }
        if (const std::optional<Cone> shadow = shadowOf(corner, onward())) {
            lookAround(shadow, kInfinity);
        }
        if (field_.isDetour() || field_.cost().isUnevenNear(eye_)) {
            lookAround(ahead(), kCornerBendReach_m);
        }
    }

    void lookFromSpot(const Spot& spot) {
        const bool isEntrance = spot.entrance != kNowhere;
        reach_ = isEntrance ? kInfinity : kFreeBendReach_m;
        offerCornersOf(spot.triangle);
        for (std::size_t side = 0; side < 3; ++side) {
            expansion_.look(eye_, {spot.triangle, side}, isEntrance ? std::nullopt : std::optional(ahead()), *this);
        }
    }

    [[nodiscard]] Vec2 onward() const { return unit(eye_ - field_.position(onward_.next), {1, 0}); }

    /// No route gains by turning through more than a right angle in the open.
    [[nodiscard]] Cone ahead() const {
        const Vec2 way = onward();
        return {way * 0.01 - leftOf(way), way * 0.01 + leftOf(way)};
    }

    void offerCornersOf(MapIndex triangle) {
        for (std::size_t index = 0; index < 3; ++index) {
            offer(passages_.cornerAt(triangle, index));
        }
    }

    void offer(MapIndex node) {
        Label& label = field_.labels_[node];
        const Segment leg = field_.legTo(from_, field_.position(node));
        double room = label.cost - onward_.cost - kLeastGain_m;
        if (room <= 0 || squaredLength(leg.to - leg.from) >= room * room) {
            return;
        }
        // In a queue most legs fail by their delay, which is the cheaper to work out.
        const Segment track = field_.trackTo(from_, field_.clearOf(node));
        const double spare_m = room - distance(leg.from, leg.to);
        const double delay_m = field_.isDetour() ? field_.delays_->along(track, spare_m) : 0;
        if (delay_m >= spare_m) {
            return;
        }
        room -= delay_m;
        double cost = field_.cost().of(leg, room);
        cost += cost < room ? passages_.squeezes().tollOn(track) : 0;
        if (cost >= room) {
            return;
        }
        label = {onward_.cost + cost + delay_m, from_,
                 onward_.length_m + static_cast<float>(distance(leg.from, leg.to))};
        if (field_.isDetour()) {
            field_.delayed_m_[node] = field_.delayed_m_[from_] + static_cast<float>(delay_m);
        }
        if (within_ == nullptr || within_->holds(leg.from)) {
            open_.emplace(label.cost, node);
        }
    }

    using Entry = std::pair<double, MapIndex>;

    RouteField& field_;
    const Region* within_;
    const Passages& passages_;
    Expansion expansion_;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open_;
    MapIndex from_ = kNowhere;
    Label onward_;
    Vec2 eye_;
    double reach_ = kInfinity;
    /// The range at which the present look pauses.
    double pause_m_ = kStride_m;
    std::priority_queue<PausedLook, std::vector<PausedLook>, std::greater<>> paused_;
};

RouteField::RouteField(const RouteSpots& spots, std::optional<SiteId> site, std::span<const Vec2> origins,
                       Progress progress, std::uint32_t number)
    : passages_(spots.passages), cost_(spots.cost), number_(number), spots_(&spots), progress_(std::move(progress)),
      labels_(spots.first.back()) {
    std::vector<MapIndex> ends;
    for (MapIndex node = spots.first.front(); node < labels_.size(); ++node) {
        if (const MapIndex end = spot(node).entrance;
            end != kNowhere && (!site || spots.entrances[end].site == *site)) {
            labels_[node].cost = 0;
            ends.push_back(node);
        }
    }
    site ? searchPast(origins, ends) : searchFrom(ends, nullptr);
}

RouteField::RouteField(const RouteField& narrower, double horizon)
    : passages_(narrower.passages_), cost_(narrower.cost_), number_(narrower.number_), spots_(narrower.spots_),
      progress_(narrower.progress_), labels_(narrower.labels_), horizon_(horizon) {
    std::vector<MapIndex> unsettled;
    for (MapIndex node = 0; node < labels_.size(); ++node) {
        if (labels_[node].cost > narrower.horizon_ && labels_[node].cost < kInfinity) {
            unsettled.push_back(node);
        }
    }
    searchFrom(unsettled, nullptr);
}

void RouteField::searchFrom(std::span<const MapIndex> known, const Region* within) {
    Search(*this, within).run(known, [](MapIndex) {});
}

void RouteField::searchPast(std::span<const Vec2> origins, std::span<const MapIndex> known) {
    // By corner: how far from it the origins lie that have no nearer corner of their triangle.
    std::unordered_map<MapIndex, double> awaited;
    for (const Vec2 origin : origins) {
        if (const MapIndex triangle = passages_->map().locate(origin); triangle != kNowhere) {
            const auto rangeTo = [&](MapIndex corner) { return distance(origin, position(corner)); };
            const MapIndex nearest = std::ranges::min(
                {passages_->cornerAt(triangle, 0), passages_->cornerAt(triangle, 1), passages_->cornerAt(triangle, 2)},
                {}, rangeTo);
            awaited[nearest] = std::max(awaited[nearest], rangeTo(nearest));
        }
    }
    double dearest = 0;
    Search(*this, nullptr).run(known, [&](MapIndex node) {
        if (const auto found = awaited.extract(node)) {
            dearest = std::max(dearest, labels_[node].cost + found.mapped());
        }
        horizon_ = awaited.empty() ? dearest + kFurthestDetour_m : kInfinity;
    });
}

const RouteField& RouteField::wider() const {
    std::call_once(isWidened_, [this] { wider_.reset(new RouteField(*this, kWidening * horizon_)); });
    return *wider_;
}

double RouteField::tollOn(const Segment& stretch, double enough) const {
    const double delay_m = delays_ ? delays_->along(stretch, enough) : 0;
    return delay_m < enough ? delay_m + passages_->squeezes().tollOn(stretch) : delay_m;
}

const Entrance& RouteField::entranceFrom(MapIndex node) const {
    while (next(node) != kNowhere) {
        node = next(node);
    }
    return spots_->entrances[spot(node).entrance];
}

} // namespace clearway
