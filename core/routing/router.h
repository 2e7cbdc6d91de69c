#pragma once

#include "core/routing/route_field.h"
#include "core/routing/traveller.h"

#include <map>
#include <memory>
#include <set>

namespace clearway {

/// Answers who can get where on one walkable ground. It makes each search when it is first needed, and keeps it.
/// Only its const members may be called from several threads.
class Router {
public:
    /// The sites and the cost must outlive the router. `wheelable` is the ground of wheelchairs, where that differs.
    Router(const Shape& walkable, std::span<const AssemblySite> sites, const GroundCost& cost, Progress progress = {},
           const std::optional<Shape>& wheelable = {});
    Router(const Router&) = delete;
    Router& operator=(const Router&) = delete;

    struct Request {
        /// Empty for whichever site is nearest.
        std::optional<SiteId> site;
        Traveller traveller;

        friend auto operator<=>(const Request&, const Request&) = default;
    };

    [[nodiscard]] const ShapeIndex& walkable(const Traveller& traveller = {}) const {
        return groundOf(traveller).index;
    }
    [[nodiscard]] const CorridorMap& map(const Traveller& traveller = {}) const { return groundOf(traveller).map; }
    [[nodiscard]] const GroundCost& cost() const { return *cost_; }
    [[nodiscard]] const GroundCost& costFor(const Traveller& traveller) const {
        return traveller.cost != nullptr ? *traveller.cost : *cost_;
    }
    [[nodiscard]] const ShapeIndex& site(SiteId id) const { return siteGrounds_[id]; }

    /// Whether somebody at a point is in the site, or can get to it. It needs no search.
    bool canReach(Vec2 point, const Request& request);
    bool hasEntrance(SiteId site, const Traveller& traveller);
    /// The site that is cheapest to reach, if there is one.
    std::optional<SiteId> nearestSite(Vec2 point, const Traveller& traveller);

    /// Makes these searches afresh and in parallel, each as far as the people who start at its points need it.
    void prepare(const std::map<Request, std::vector<Vec2>>& origins, const Progress& progress = {});
    std::vector<Entrance> entrances(const Request& request);
    const RouteField& field(const Request& request);

    /// A field, and the places of those who want a better way than it gives.
    struct Complaint {
        const RouteField* usual = nullptr;
        std::vector<RouteField::Place> places;
    };
    /// Makes a detour for each in parallel. They are not kept.
    std::vector<std::shared_ptr<const RouteField>> detours(std::span<const Complaint> complaints,
                                                           const std::shared_ptr<const Delays>& delays);

private:
    struct Ground {
        ShapeIndex index;
        CorridorMap map;

        Ground(const Shape& shape, const Progress& progress) : index(shape), map(shape, progress) {}
    };
    /// The ground as one kind of traveller can pass it.
    struct Network {
        Passages passages;
        std::vector<Entrance> entrances;
        /// Each region, with each site that has an entrance from it.
        std::set<std::pair<MapIndex, SiteId>> served;
        std::map<const GroundCost*, RouteSpots> spots;
    };

    [[nodiscard]] const Ground& groundOf(const Traveller& traveller) const {
        return traveller.isWheeled && onWheels_ ? *onWheels_ : onFoot_;
    }
    Network& networkFor(const Traveller& traveller);
    const RouteSpots& spotsFor(const Traveller& traveller);
    [[nodiscard]] std::optional<SiteId> siteAt(Vec2 point) const;

    std::span<const AssemblySite> sites_;
    const GroundCost* cost_;
    Progress progress_;
    Ground onFoot_;
    std::optional<Ground> onWheels_;
    IdVector<SiteId, ShapeIndex> siteGrounds_;
    std::map<std::pair<double, bool>, Network> networks_;
    std::map<Request, std::unique_ptr<RouteField>> fields_;
    std::uint32_t fieldsMade_ = 0;
};

/// The request for a person's route to their own site.
inline Router::Request routeOf(const Person& person) {
    return {person.site, travellerOf(person.traits)};
}

} // namespace clearway
