#pragma once

#include "core/routing/entrances.h"
#include "core/routing/ground_cost.h"
#include "core/routing/passages.h"

namespace clearway {

/// The cheapest route from everywhere to some entrances, for one width of body. Routes are straight between nodes:
/// the corners of the passages, then the spots, which are entrances and the turning points of uneven ground.
/// On even ground they are the exact shortest paths. Threads may share a field.
class RouteField {
public:
    /// Leaves out every node by which a route from `start` would cost more than `mostCost`.
    struct Focus {
        Vec2 start;
        double mostCost;
    };

    /// The passages and the cost must outlive the field.
    RouteField(const Passages& passages, const GroundCost& cost, std::vector<Entrance> entrances,
               const Progress& progress = {}, Focus focus = {{}, kInfinity});

    struct Choice {
        MapIndex node = kNowhere;
        double cost = kInfinity;
    };

    /// The node to make for from a point in a triangle, and the cost of the whole route. No node: there is no route.
    /// Only nodes whose own cost is under the ceiling are weighed.
    [[nodiscard]] Choice bestFrom(Vec2 point, MapIndex triangle, double ceiling = kInfinity) const;

    [[nodiscard]] Vec2 position(MapIndex node) const {
        return isCorner(node) ? passages_->corners()[node].position : spot(node).position;
    }
    /// The leg from a point to a node. It ends at the nearest part of an entrance, not at its middle.
    [[nodiscard]] Segment legTo(MapIndex node, Vec2 from) const {
        const bool isEntrance = !isCorner(node) && spot(node).entrance != kNowhere;
        return {from, isEntrance ? entrances_[spot(node).entrance].span.nearestTo(from) : position(node)};
    }
    /// kNowhere after an entrance.
    [[nodiscard]] MapIndex next(MapIndex node) const { return labels_[node].next; }
    [[nodiscard]] double costFrom(MapIndex node) const { return labels_[node].cost; }
    [[nodiscard]] bool isCorner(MapIndex node) const { return node < passages_->corners().size(); }
    /// The entrance at which the route from a node ends.
    [[nodiscard]] const Entrance& entranceFrom(MapIndex node) const;

    [[nodiscard]] const Passages& passages() const { return *passages_; }
    [[nodiscard]] const GroundCost& cost() const { return *cost_; }
    [[nodiscard]] const std::vector<Entrance>& entrances() const { return entrances_; }

private:
    class Search;
    class Query;

    struct Spot {
        Vec2 position;
        MapIndex triangle = kNowhere;
        MapIndex entrance = kNowhere;
    };

    struct Label {
        double cost = kInfinity;
        MapIndex next = kNowhere;
    };

    void placeSpots();
    [[nodiscard]] const Spot& spot(MapIndex node) const { return spots_[node - passages_->corners().size()]; }

    const Passages* passages_;
    const GroundCost* cost_;
    std::vector<Entrance> entrances_;
    /// In order of triangle. The nodes of the spots in triangle t are firstSpot_[t] up to firstSpot_[t + 1].
    std::vector<Spot> spots_;
    std::vector<MapIndex> firstSpot_;
    std::vector<Label> labels_;
};

} // namespace clearway
