#pragma once

#include "core/routing/delays.h"
#include "core/routing/route_spots.h"

#include <memory>
#include <mutex>
#include <unordered_set>

namespace clearway {

/// The cheapest route from everywhere to some entrances, for one width of body. Routes are straight between nodes:
/// the corners of the passages, then the spots, which are entrances and the turning points of uneven ground.
/// On even ground with no squeeze they are the exact shortest paths. Threads may share a field.
///
/// The search ends at a horizon, once those who need it are served. It goes on when somebody asks beyond that.
class RouteField {
public:
    /// A way round a queue is sought this far off, which takes in the next street. A horizon leaves room for it.
    static constexpr double kFurthestDetour_m = 120;

    /// Where somebody wants a better route, and the most that they could gain by one.
    struct Place {
        Vec2 position;
        double stake_m = 0;
    };

    /// The routes to one site, for people who start at `origins`, or with no site to any entrance from everywhere.
    /// The spots must outlive the field. `number` tells it from the other fields of its router.
    RouteField(const RouteSpots& spots, std::optional<SiteId> site, std::span<const Vec2> origins, Progress progress,
               std::uint32_t number);
    /// A detour: the routes of another field, which must outlive it, with the delays of a crowd. Better routes are
    /// sought only near some places, so the search does not grow with the city.
    RouteField(const RouteField& usual, std::shared_ptr<const Delays> delays, std::span<const Place> places,
               std::uint32_t number);

    struct Choice {
        MapIndex node = kNowhere;
        double cost = kInfinity;
    };

    /// The node to make for from a point in a triangle, and the cost of the whole route. No node: there is no route.
    /// Only nodes whose own cost is under the ceiling are weighed.
    [[nodiscard]] Choice bestFrom(Vec2 point, MapIndex triangle, double ceiling = kInfinity) const;
    /// The cost of the whole route from a point by way of a node.
    [[nodiscard]] double costBy(MapIndex node, Vec2 from) const {
        return cost_->of(legTo(node, from)) + tollOn(trackTo(node, from)) + costFrom(node);
    }
    /// The same, without the delays of a detour.
    [[nodiscard]] double undelayedCostBy(MapIndex node, Vec2 from) const;
    /// What squeezes and delays add to the cost of a straight stretch. A toll that reaches `enough` may be understated.
    [[nodiscard]] double tollOn(const Segment& stretch, double enough = kInfinity) const;
    /// Whether every stretch costs just its length.
    [[nodiscard]] bool isEven() const {
        return cost_->isEven() && passages_->squeezes().highestToll_m() == 0 && !delays_;
    }

    [[nodiscard]] Vec2 position(MapIndex node) const {
        return isCorner(node) ? passages_->corners()[node].position : spot(node).position;
    }
    /// The leg from a point to a node. It ends at the nearest part of an entrance, not at its middle.
    [[nodiscard]] Segment legTo(MapIndex node, Vec2 from) const {
        const bool isEntrance = !isCorner(node) && spot(node).entrance != kNowhere;
        return {from, isEntrance ? spots_->entrances[spot(node).entrance].span.nearestTo(from) : position(node)};
    }
    /// The line of sight from a point to a node. It ends just off a corner, so that it is plain which of the corner's
    /// gaps a route passes.
    [[nodiscard]] Segment trackTo(MapIndex node, Vec2 from) const { return {from, clearOf(node)}; }
    /// kNowhere after an entrance.
    [[nodiscard]] MapIndex next(MapIndex node) const { return labelOf(node).next; }
    [[nodiscard]] double costFrom(MapIndex node) const { return labelOf(node).cost; }
    [[nodiscard]] double lengthFrom(MapIndex node) const { return labelOf(node).length_m; }
    [[nodiscard]] bool isCorner(MapIndex node) const { return node < passages_->corners().size(); }
    void prefetchNode(MapIndex node) const {
        prefetch(&labels_[node]);
        if (isCorner(node)) {
            prefetch(&passages_->corners()[node].position);
            prefetch(&passages_->corners()[node].juts);
        }
    }
    /// The entrance at which the route from a node ends.
    [[nodiscard]] const Entrance& entranceFrom(MapIndex node) const;

    [[nodiscard]] const Passages& passages() const { return *passages_; }
    [[nodiscard]] const GroundCost& cost() const { return *cost_; }
    [[nodiscard]] std::uint32_t number() const { return number_; }
    [[nodiscard]] bool isDetour() const { return usual_ != nullptr; }
    /// The field that a detour was made from, or else this one.
    [[nodiscard]] const RouteField& usual() const { return isDetour() ? *usual_ : *this; }

private:
    class Search;
    class Query;

    /// How far a route may run straight from a bend that no wall forces. It bounds the search on uneven ground.
    static constexpr double kFreeBendReach_m = 80;
    static constexpr double kLeastGain_m = 1e-7;

    using Spot = RouteSpots::Spot;

    struct Label {
        double cost = kInfinity;
        MapIndex next = kNowhere;
        float length_m = 0;
    };

    /// The ground near some places.
    class Region {
    public:
        explicit Region(std::span<const Place> places);
        [[nodiscard]] bool holds(Vec2 point) const;

    private:
        std::unordered_set<Square, Square::Hash> squares_;
    };

    /// The same routes as another field's, out to a further horizon.
    RouteField(const RouteField& narrower, double horizon);

    /// Betters the labels, from nodes that have one. With a region, it goes on only from nodes in it.
    void searchFrom(std::span<const MapIndex> known, const Region* within);
    /// The same, until it is well past all the origins. That is then the horizon.
    void searchPast(std::span<const Vec2> origins, std::span<const MapIndex> known);
    [[nodiscard]] const RouteField& wider() const;
    /// This field, or a wider one, whose horizon lies beyond all the places.
    [[nodiscard]] const RouteField& covering(std::span<const Place> places) const;
    [[nodiscard]] const Label& labelOf(MapIndex node) const {
        const RouteField* field = this;
        while (field->labels_[node].cost > field->horizon_) {
            field = &field->wider();
        }
        return field->labels_[node];
    }
    void delayTheRoutes();
    [[nodiscard]] float delayBy(MapIndex node, Vec2 from) const;

    [[nodiscard]] const Spot& spot(MapIndex node) const { return spots_->all[node - passages_->corners().size()]; }
    [[nodiscard]] Vec2 clearOf(MapIndex node) const {
        constexpr double kOffCorner_m = 0.02;
        return position(node) + (isCorner(node) ? passages_->corners()[node].outward * kOffCorner_m : Vec2{});
    }

    const Passages* passages_;
    const GroundCost* cost_;
    std::uint32_t number_;
    const RouteSpots* spots_;
    Progress progress_;
    /// By node. Those that cost more than the horizon may yet be bettered.
    std::vector<Label> labels_;
    double horizon_ = kInfinity;
    mutable std::once_flag isWidened_;
    mutable std::unique_ptr<const RouteField> wider_;
    /// Only a detour has these three. The last is by node, and is the part of its cost that is delay.
    const RouteField* usual_ = nullptr;
    std::shared_ptr<const Delays> delays_;
    std::vector<float> delayed_m_;
};

} // namespace clearway
