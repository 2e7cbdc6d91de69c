#include "core/routing/route_field.h"

#include "core/routing/sightlines.h"

#include <queue>
#include <unordered_map>

namespace clearway {
namespace {

/// How far a route may run straight from a bend that no wall forces. It bounds the search on uneven ground.
constexpr double kFreeBendReach_m = 80;
/// How far a route may run from a corner to a turning point. It is short, for a heap has a corner every metre.
constexpr double kCornerBendReach_m = 20;
/// A corner's shadow is widened by about a milliradian, so that rounding cannot hide what lies along its edge.
constexpr Vec2 kShadowSlack{1, 1e-3};
constexpr double kLeastGain_m = 1e-7;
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
        for (std::size_t settled = 0; !open_.empty(); ++settled) {
            const auto [cost, node] = open_.top();
            open_.pop();
            if (settled % 256 == 0) {
                field_.progress_.throwIfCancelled();
            }
            if (cost > field_.horizon_) {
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

    [[nodiscard]] bool wants(Portal portal) const {
        const Segment window = passages_.triangle(portal.triangle).side(portal.side);
        return reach_ == kInfinity || squaredLength(window.nearestTo(eye_) - eye_) < reach_ * reach_;
    }

private:
    void settle(MapIndex node) {
        from_ = node;
        onward_ = field_.labels_[node];
        eye_ = field_.position(node);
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
};

/// Weighs every node in view of one point.
class RouteField::Query {
public:
    Query(const RouteField& field, Vec2 eye, double ceiling)
        : field_(field), passages_(field.passages()), eye_(eye), ceiling_(std::min(ceiling, field.horizon_)),
          slack_(slackOf(field)) {}

    Choice run(MapIndex triangle) {
        Expansion expansion(passages_);
        for (std::size_t index = 0; index < 3; ++index) {
            seeCorner(passages_.cornerAt(triangle, index));
        }
        for (std::size_t side = 0; side < 3; ++side) {
            expansion.look(eye_, {triangle, side}, std::nullopt, *this);
        }
        const Choice best = cheapest();
        return best.node == kNowhere ? nearestWall_ : best;
    }

    /// A corner that does not jut is no goal, but its route bounds the best one.
    void seeCorner(MapIndex corner) {
        if (leastCostFrom(corner) >= ceiling_) {
            return;
        }
        const double least = leastCostBy(corner);
        if (least < bound_) {
            const double delay_m =
                field_.delays_ ? field_.delays_->along(field_.trackTo(corner, eye_), bound_ - least + kLeastGain_m) : 0;
            bound_ = std::min(bound_, least + delay_m);
        }
        if (passages_.corners()[corner].juts) {
            consider(corner, least);
        } else if (least < nearestWall_.cost) {
            nearestWall_ = {corner, least};
        }
    }

    void seeTriangle(MapIndex triangle, const Cone& cone) {
        for (MapIndex node = field_.spots_->first[triangle]; node < field_.spots_->first[triangle + 1]; ++node) {
            if (cone.holds(field_.position(node) - eye_)) {
                consider(node, leastCostBy(node));
            }
        }
    }

    /// No point of a portal is better than its end by more than twice its width.
    [[nodiscard]] bool wants(Portal portal) const {
        const Segment window = passages_.triangle(portal.triangle).side(portal.side);
        return leastCostBy(passages_.cornerAt(portal.triangle, portal.side)) - 2 * distance(window.from, window.to) <=
               bound_ + slack_;
    }

private:
    /// The bound leaves out the ground and the squeezes, and so does the cost of a portal.
    static double slackOf(const RouteField& field) {
        if (!field.cost().isEven() || field.isDetour()) {
            return kFreeBendReach_m / 2;
        }
        return 2 * field.passages().squeezes().highestToll_m();
    }

    [[nodiscard]] double leastCostFrom(MapIndex node) const {
        return std::min(field_.labels_[node].cost, field_.horizon_);
    }

    [[nodiscard]] double leastCostBy(MapIndex node) const {
        return distance(eye_, field_.legTo(node, eye_).to) + leastCostFrom(node);
    }

    void consider(MapIndex node, double least) {
        if (leastCostFrom(node) < ceiling_) {
            candidates_.push_back({node, least});
        }
    }

    /// The true cost of a leg is dear to work out, so the most promising candidates go first.
    Choice cheapest() {
        const auto dearer = [](const Choice& a, const Choice& b) { return a.cost > b.cost; };
        std::ranges::make_heap(candidates_, dearer);
        Choice best;
        while (!candidates_.empty() && candidates_.front().cost < best.cost) {
            const auto [node, least] = candidates_.front();
            if (const double toll = field_.tollOn(field_.trackTo(node, eye_), best.cost - least + kLeastGain_m);
                least + toll < best.cost) {
                const double rest = toll + field_.costFrom(node);
                const double cost = field_.cost().of(field_.legTo(node, eye_), best.cost - rest + kLeastGain_m) + rest;
                best = cost < best.cost ? Choice{node, cost} : best;
            }
            std::ranges::pop_heap(candidates_, dearer);
            candidates_.pop_back();
        }
        return best;
    }

    const RouteField& field_;
    const Passages& passages_;
    Vec2 eye_;
    double ceiling_;
    double slack_;
    double bound_ = kInfinity;
    Choice nearestWall_;
    std::vector<Choice> candidates_;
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

RouteField::Choice RouteField::bestFrom(Vec2 point, MapIndex triangle, double ceiling) const {
    if (triangle == kNowhere) {
        return {};
    }
    for (const RouteField* field = this;; field = &field->wider()) {
        const bool mayHaveRoute =
            field->horizon_ < kInfinity || field->costFrom(passages_->cornerAt(triangle, 0)) < kInfinity;
        const Choice best = mayHaveRoute ? Query(*field, point, ceiling).run(triangle) : Choice{};
        if (std::min(best.cost, ceiling) <= field->horizon_) {
            return best;
        }
    }
}

const Entrance& RouteField::entranceFrom(MapIndex node) const {
    while (next(node) != kNowhere) {
        node = next(node);
    }
    return spots_->entrances[spot(node).entrance];
}

} // namespace clearway
