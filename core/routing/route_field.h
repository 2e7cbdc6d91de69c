#pragma once

#include "core/routing/entrances.h"
#include "core/routing/ground_cost.h"
#include "core/routing/passages.h"

#include <memory>
#include <unordered_map>

namespace clearway {

/// The cheapest route from everywhere to some entrances, for one width of body. Routes are straight between nodes:
/// the corners of the passages, then the spots, which are entrances and the turning points of uneven ground.
/// On even ground with no squeeze they are the exact shortest paths. Threads may share a field.
class RouteField {
public:
    /// What it costs to pass a gap that is shunned. It is more than any way round.
    static constexpr double kShunnedToll_m = 1e5;

    /// The passages and the cost must outlive the field. `number` tells it from the other fields of its router.
    RouteField(const Passages& passages, const GroundCost& cost, std::vector<Entrance> entrances,
               const Progress& progress = {}, std::uint32_t number = 0);
    /// A detour: the routes of another field, which must outlive it, for those who shun one more gap. It holds only
    /// the routes that change, and only near the gap, so its cost does not grow with the city.
    RouteField(const RouteField& usual, Portal gap, const Progress& progress, std::uint32_t number);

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
    /// What squeezes and shunned gaps add to the cost of a straight stretch.
    [[nodiscard]] double tollOn(const Segment& stretch) const;
    /// Whether every stretch costs just its length.
    [[nodiscard]] bool isEven() const { return cost_->isEven() && passages_->squeezes().empty() && shunned_.empty(); }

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
    [[nodiscard]] MapIndex next(MapIndex node) const { return label(node).next; }
    [[nodiscard]] double costFrom(MapIndex node) const { return label(node).cost; }
    [[nodiscard]] double lengthFrom(MapIndex node) const { return label(node).length_m; }
    [[nodiscard]] bool isCorner(MapIndex node) const { return node < passages_->corners().size(); }
    /// The entrance at which the route from a node ends.
    [[nodiscard]] const Entrance& entranceFrom(MapIndex node) const;

    [[nodiscard]] const Passages& passages() const { return *passages_; }
    [[nodiscard]] const GroundCost& cost() const { return *cost_; }
    [[nodiscard]] const std::vector<Entrance>& entrances() const { return spots_->entrances; }
    [[nodiscard]] std::uint32_t number() const { return number_; }
    /// The gaps that a detour shuns, the latest last.
    [[nodiscard]] std::span<const Segment> shunned() const { return shunned_; }
    /// The field that shuns all but the latest of them. Only a detour has one.
    [[nodiscard]] const RouteField* usual() const { return usual_; }
    /// The field that shuns none of them.
    [[nodiscard]] const RouteField& root() const { return usual_ == nullptr ? *this : *root_; }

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

    /// The ground that a search looks at.
    struct Disc {
        Vec2 centre;
        double radius_m = kInfinity;

        [[nodiscard]] bool meets(const Segment& span) const {
            return radius_m == kInfinity || squaredLength(span.nearestTo(centre) - centre) < radius_m * radius_m;
        }
    };

    [[nodiscard]] Spots spotsFor(std::vector<Entrance> entrances) const;
    /// Labels all that can be labelled, from nodes that have their label.
    void searchFrom(std::span<const MapIndex> known, const Disc& within, const Progress& progress);
    [[nodiscard]] std::vector<MapIndex> nodesIn(const Disc& disc, MapIndex triangle) const;

    [[nodiscard]] const Spot& spot(MapIndex node) const { return spots_->all[node - passages_->corners().size()]; }
    [[nodiscard]] Vec2 clearOf(MapIndex node) const {
        constexpr double kOffCorner_m = 0.02;
        return position(node) + (isCorner(node) ? passages_->corners()[node].outward * kOffCorner_m : Vec2{});
    }
    [[nodiscard]] const Label& label(MapIndex node) const {
        return usual_ == nullptr ? labels_[node] : labelOnDetour(node);
    }
    [[nodiscard]] const Label& labelOnDetour(MapIndex node) const;

    const Passages* passages_;
    const GroundCost* cost_;
    std::uint32_t number_;
    std::shared_ptr<const Spots> spots_;
    /// By node. A detour has `changed_` instead, and takes all other labels from `usual_`.
    std::vector<Label> labels_;
    std::unordered_map<MapIndex, Label> changed_;
    const RouteField* usual_ = nullptr;
    const RouteField* root_ = nullptr;
    std::vector<Segment> shunned_;
};

} // namespace clearway
