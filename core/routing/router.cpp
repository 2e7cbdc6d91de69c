#include "core/routing/router.h"

#include "core/base/parallel.h"

namespace clearway {
namespace {

/// Detours may hold this many triangles together, about 600 MB.
constexpr std::size_t kDetourTriangles = 4'000'000;
/// A detour is sought no further than this, so that a jam costs no search of the whole city.
constexpr double kLongestDetour_m = 250;

std::vector<Portal> closedWith(const RouteField& usual, Portal shut) {
    std::vector<Portal> closed = usual.passages().closed();
    closed.push_back(shut);
    return closed;
}

RouteField::Focus focusOn(const RouteField& usual, Portal shut) {
    const MapIndex post = usual.passages().cornerAt(shut.triangle, shut.side);
    const double rest = usual.costFrom(post);
    return {usual.position(post), std::isinf(rest) ? 0 : rest + kLongestDetour_m};
}

} // namespace

Router::Router(const Shape& walkable, std::span<const AssemblySite> sites, const GroundCost& cost, Progress progress)
    : sites_(sites), cost_(&cost), progress_(std::move(progress)), walkable_(walkable), map_(walkable, progress_) {
    for (const AssemblySite& site : sites) {
        siteGrounds_.emplace_back(site.shape);
    }
}

Router::Detour::Detour(const RouteField& usual, Portal shut, const Progress& progress)
    : passages(usual.passages().map(), usual.passages().width(), closedWith(usual, shut)),
      field(passages, usual.cost(), usual.entrances(), progress, focusOn(usual, shut)) {}

const Router::Network& Router::networkFor(const Traveller& traveller) {
    const double width_m = traveller.width_m;
    if (const auto known = networks_.find(width_m); known != networks_.end()) {
        return known->second;
    }
    Network made{Passages(map_, width_m), findEntrances(sites_, siteGrounds_, walkable_, width_m / 2), {}};
    for (const Entrance& entrance : made.entrances) {
        if (const MapIndex triangle = map_.locate(entrance.span.at(0.5)); triangle != kNowhere) {
            made.served.emplace(made.passages.region(triangle), entrance.site);
        }
    }
    progress_.throwIfCancelled();
    return networks_.emplace(width_m, std::move(made)).first->second;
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
    const MapIndex triangle = map_.locate(point);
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
    const MapIndex node = toAny.bestFrom(point, map_.locate(point)).node;
    return node == kNowhere ? std::nullopt : std::optional(toAny.entranceFrom(node).site);
}

void Router::prepare(const std::set<Request>& requests) {
    std::vector<std::pair<Request, const Network*>> missing;
    for (const Request& request : requests) {
        if (!fields_[request]) {
            missing.emplace_back(request, &networkFor(request.traveller));
        }
    }
    parallelFor(missing.size(), [&](std::size_t index) {
        const Request& request = missing[index].first;
        const Network& open = *missing[index].second;
        std::vector<Entrance> entrances;
        std::ranges::copy_if(open.entrances, std::back_inserter(entrances),
                             [&](const Entrance& entrance) { return !request.site || entrance.site == *request.site; });
        fields_.at(request) =
            std::make_unique<RouteField>(open.passages, costFor(request.traveller), std::move(entrances), progress_);
    });
}

const RouteField& Router::field(const Request& request) {
    if (!fields_[request]) {
        prepare({request});
    }
    return *fields_[request];
}

const RouteField* Router::avoiding(const RouteField& field, Portal portal) {
    const std::pair key{&field, std::min(portal, map_.opposite(portal))};
    if (const auto known = detours_.find(key); known != detours_.end()) {
        return &known->second.field;
    }
    if (detours_.size() * map_.triangles().size() > kDetourTriangles) {
        return nullptr;
    }
    return &detours_.try_emplace(key, field, portal, progress_).first->second.field;
}

} // namespace clearway
