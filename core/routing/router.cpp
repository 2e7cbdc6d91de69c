#include "core/routing/router.h"

#include "core/base/parallel.h"

#include <atomic>
#include <ranges>

namespace clearway {
namespace {

/// Wide, for long lines are cast at a site.
constexpr double kSiteCell_m = 12;

} // namespace

Router::Router(const Shape& walkable, std::span<const AssemblySite> sites, const GroundCost& cost, Progress progress,
               const std::optional<Shape>& wheelable)
    : sites_(sites), cost_(&cost), progress_(std::move(progress)), onFoot_(walkable, progress_) {
    if (wheelable) {
        onWheels_.emplace(*wheelable, progress_);
    }
    for (const AssemblySite& site : sites) {
        siteGrounds_.emplace_back(site.shape, kSiteCell_m);
    }
}

Router::Network& Router::networkFor(const Traveller& traveller) {
    const double width_m = traveller.width_m;
    const Ground& ground = groundOf(traveller);
    const std::pair key{width_m, &ground == &onFoot_};
    if (const auto known = networks_.find(key); known != networks_.end()) {
        return known->second;
    }
    Network made{Passages(ground.map, width_m), findEntrances(sites_, siteGrounds_, ground.index, width_m / 2)};
    for (const Entrance& entrance : made.entrances) {
        if (const MapIndex triangle = ground.map.locate(entrance.span.at(0.5)); triangle != kNowhere) {
            made.served.emplace(made.passages.region(triangle), entrance.site);
        }
    }
    progress_.throwIfCancelled();
    return networks_.emplace(key, std::move(made)).first->second;
}

std::optional<SiteId> Router::siteAt(Vec2 point) const {
    for (SiteId id; siteGrounds_.has(id); ++id) {
        if (site(id).contains(point)) {
            return id;
        }
    }
    return std::nullopt;
}

bool Router::canReach(Vec2 point, const Request& request) {
    const MapIndex triangle = map(request.traveller).locate(point);
    if (triangle == kNowhere) {
        return false;
    }
    const Network& open = networkFor(request.traveller);
    const MapIndex region = open.passages.region(triangle);
    if (request.site) {
        return open.served.contains({region, *request.site}) || site(*request.site).contains(point);
    }
    const auto first = open.served.lower_bound({region, SiteId(0)});
    return (first != open.served.end() && first->first == region) || siteAt(point);
}

bool Router::hasEntrance(SiteId site, const Traveller& traveller) {
    return std::ranges::any_of(networkFor(traveller).served,
                               [site](const auto& served) { return served.second == site; });
}

std::optional<SiteId> Router::nearestSite(Vec2 point, const Traveller& traveller) {
    if (const std::optional<SiteId> here = siteAt(point)) {
        return here;
    }
    if (sites_.size() == 1) {
        return canReach(point, {SiteId(0), traveller}) ? std::optional(SiteId(0)) : std::nullopt;
    }
    const RouteField& toAny = field({std::nullopt, traveller});
    const MapIndex node = toAny.bestFrom(point, map(traveller).locate(point)).node;
    return node == kNowhere ? std::nullopt : std::optional(toAny.entranceFrom(node).site);
}

const RouteSpots& Router::spotsFor(const Traveller& traveller) {
    Network& open = networkFor(traveller);
    const GroundCost& cost = costFor(traveller);
    return open.spots.try_emplace(&cost, open.passages, cost, open.entrances).first->second;
}

void Router::prepare(const std::map<Request, std::vector<Vec2>>& origins, const Progress& progress) {
    std::vector<std::pair<Request, const RouteSpots*>> wanted;
    for (const Request& request : std::views::keys(origins)) {
        fields_[request].reset();
        wanted.emplace_back(request, &spotsFor(request.traveller));
    }
    std::atomic<std::size_t> done = 0;
    parallelFor(wanted.size(), [&](std::size_t index) {
        const auto& [request, spots] = wanted[index];
        fields_.at(request) = std::make_unique<RouteField>(*spots, request.site, origins.at(request), progress_,
                                                           fieldsMade_ + static_cast<std::uint32_t>(index));
        progress.advance(static_cast<double>(++done) / static_cast<double>(wanted.size()));
    });
    fieldsMade_ += static_cast<std::uint32_t>(wanted.size());
}

std::vector<Entrance> Router::entrances(const Request& request) {
    std::vector<Entrance> own;
    std::ranges::copy_if(networkFor(request.traveller).entrances, std::back_inserter(own),
                         [&](const Entrance& entrance) { return !request.site || entrance.site == *request.site; });
    return own;
}

const RouteField& Router::field(const Request& request) {
    if (!fields_[request]) {
        prepare({{request, {}}});
    }
    return *fields_[request];
}

std::vector<std::shared_ptr<const RouteField>> Router::detours(std::span<const Complaint> complaints,
                                                               const std::shared_ptr<const Delays>& delays) {
    std::vector<std::shared_ptr<const RouteField>> made(complaints.size());
    parallelFor(made.size(), [&](std::size_t index) {
        made[index] = std::make_shared<RouteField>(*complaints[index].usual, delays, complaints[index].places,
                                                   fieldsMade_ + static_cast<std::uint32_t>(index));
    });
    fieldsMade_ += static_cast<std::uint32_t>(made.size());
    return made;
}

} // namespace clearway
