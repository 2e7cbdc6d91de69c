#pragma once

#include "core/routing/delays.h"
#include "core/routing/entrances.h"
#include "core/routing/ground_cost.h"
#include "core/routing/passages.h"

#include <memory>
#include <unordered_set>

namespace clearway {

/// The cheapest route from everywhere to some entrances, for one width of body. Routes are straight between nodes:
/// the corners of the passages, then the spots, which are entrances and the turning points of uneven ground.
/// On even ground with no squeeze they are the exact shortest paths. Threads may share a field.
class RouteField {
public:
    /// Where somebody wants a better route, and the most that they could gain by one.
    struct Place {
        Vec2 position;
        double stake_m = 0;
    };

    /// The passages and the cost must outlive the field. `number` tells it from the other fields of its router.
    RouteField(const Passages& passages, const GroundCost& cost, std::vector<Entrance> entrances,
               const Progress& progress = {}, std::uint32_t number = 0);
    /// A detour: the routes of another field, which must outlive it, with the delays of a crowd. Better routes are
    /// sought only near some places, so the search does not grow with the city.
    RouteField(const RouteField& usual, std::shared_ptr<const Delays> delays, std::span<const Place> places,
               const Progress& progress, std::uint32_t number);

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
    /// What squeezes and delays add to the cost of a straight stretch.
    [[nodiscard]] double tollOn(const Segment& stretch) const;
    /// Whether every stretch costs just its length.
    [[nodiscard]] bool isEven() const { return cost_->isEven() && passages_->squeezes().empty() && !delays_; }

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
    [[nodiscard]] MapIndex next(MapIndex node) const { return labels_[node].next; }
    [[nodiscard]] double costFrom(MapIndex node) const { return labels_[node].cost; }
    [[nodiscard]] double lengthFrom(MapIndex node) const { return labels_[node].length_m; }
    [[nodiscard]] bool isCorner(MapIndex node) const { return node < passages_->corners().size(); }
    /// The entrance at which the route from a node ends.
    [[nodiscard]] const Entrance& entranceFrom(MapIndex node) const;

    [[nodiscard]] const Passages& passages() const { return *passages_; }
    [[nodiscard]] const GroundCost& cost() const { return *cost_; }
    [[nodiscard]] const std::vector<Entrance>& entrances() const { return spots_->entrances; }
    [[nodiscard]] std::uint32_t number() const { return number_; }
    [[nodiscard]] bool isDetour() const { return usual_ != nullptr; }
    /// The field that a detour was made from, or else this one.
    [[nodiscard]] const RouteField& usual() const { return isDetour() ? *usual_ : *this; }

private:
    class Search;
    class Query;

    struct Spot {
        Vec2 position;
        MapIndex triangle = kNowhere;
        MapIndex entrance = kNowhere;
    };

    struct Spots {
        std::vector<Entrance> entrances;
        /// In order of triangle. The nodes of the spots in triangle t are first[t] up to first[t + 1].
        std::vector<Spot> all;
        std::vector<MapIndex> first;
    };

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

    [[nodiscard]] Spots spotsFor(std::vector<Entrance> entrances) const;
    /// Betters all the labels that it can, from nodes that have one. With a region, it goes on only from nodes in it.
    void searchFrom(std::span<const MapIndex> known, const Region* within, const Progress& progress);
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
    std::shared_ptr<const Spots> spots_;
    /// By node.
    std::vector<Label> labels_;
    /// Only a detour has these three. The last is by node, and is the part of its cost that is delay.
    const RouteField* usual_ = nullptr;
    std::shared_ptr<const Delays> delays_;
    std::vector<float> delayed_m_;
};

} // namespace clearway
