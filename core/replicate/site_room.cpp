#include "core/replicate/site_room.h"

#include <numbers>
#include <tuple>

namespace clearway {
namespace {

/// People who wait close together, but do not touch.
constexpr double kStandingPerSquareMetre = 2;
constexpr int kProbesAcross = 64;

/// By a lattice of probes, which is far cheaper than cutting each site with the whole city.
double openShare(const ShapeIndex& site, const ShapeIndex& walkable) {
    int inside = 0;
    int open = 0;
    const Box& extent = site.extent();
    for (int row = 0; row < kProbesAcross; ++row) {
        for (int column = 0; column < kProbesAcross; ++column) {
            const Vec2 probe =
                extent.low + Vec2{extent.size().x * (column + 0.5), extent.size().y * (row + 0.5)} / kProbesAcross;
            if (site.contains(probe)) {
                ++inside;
                open += walkable.contains(probe) ? 1 : 0;
            }
        }
    }
    return inside > 0 ? static_cast<double>(open) / inside : 0;
}

/// Fills one site after another, the most overfull first. A site that is full takes nobody more, so each is dealt with
/// once, and routes are sought only for the people of those.
class Sharing {
public:
    Sharing(const Scene& scene, Router& router, const Progress& progress) : router_(router), progress_(progress) {
        for (SiteId id; id.index() < scene.sites.size(); ++id) {
            sites_.push_back({hasKnownSize(scene.sites[id.index()]) ? roomAt(id, scene, router) : kInfinity});
        }
    }

    void reserve(SiteId site) { sites_[site].room = std::max(0.0, sites_[site].room - 1); }

    void add(Person& person) {
        progress_.throwIfCancelled();
        const SiteId nearest = router_.nearestSite(person.start, travellerOf(person.traits)).value_or(*person.site);
        person.site = nearest;
        sites_[nearest].guests.push_back({&person, nearest});
    }

    void settle() {
        for (;;) {
            const auto fullest = std::ranges::max_element(sites_, {}, &Site::excess);
            if (fullest->excess() <= 0) {
                return;
            }
            sendOnFrom(SiteId(static_cast<std::size_t>(fullest - sites_.begin())));
        }
    }

private:
    struct Guest {
        Person* person;
        SiteId nearest;
        /// Their best site that is not full yet, and how much further it is than the one that they have.
        std::optional<SiteId> next;
        double loss_m = kInfinity;
        /// How much further the site that they have is than their nearest.
        double detour_m = 0;
    };

    struct Site {
        double room = 0;
        bool isFull = false;
        std::vector<Guest> guests;

        [[nodiscard]] double excess() const { return static_cast<double>(guests.size()) - room; }
    };

    void sendOnFrom(SiteId id) {
        Site& site = sites_[id];
        site.isFull = true;
        for (Guest& guest : site.guests) {
            progress_.throwIfCancelled();
            weigh(guest, id);
        }
        std::ranges::stable_sort(site.guests, {}, [](const Guest& it) { return std::pair(-it.loss_m, it.detour_m); });
        for (; site.excess() > 0; site.guests.pop_back()) {
            const Guest& guest = site.guests.back();
            guest.person->site = guest.next.value_or(guest.nearest);
            if (guest.next) {
                sites_[*guest.next].guests.push_back(guest);
            }
        }
    }

    void weigh(Guest& guest, SiteId own) {
        const Person& person = *guest.person;
        guest.next.reset();
        double least_m = kInfinity;
        for (const auto& [beeline_m, site] : openSitesFrom(person.start)) {
            if (const double way_m = beeline_m < least_m ? wayTo(site, person) : kInfinity; way_m < least_m) {
                least_m = way_m;
                guest.next = site;
            }
        }
        const double own_m = wayTo(own, person);
        guest.loss_m = guest.next ? least_m - own_m : kInfinity;
        guest.detour_m = own == guest.nearest ? 0 : own_m - wayTo(guest.nearest, person);
    }

    /// The nearest first, each with a distance that no route to it can beat.
    [[nodiscard]] std::vector<std::pair<double, SiteId>> openSitesFrom(Vec2 point) const {
        std::vector<std::pair<double, SiteId>> open;
        for (SiteId id; sites_.has(id); ++id) {
            if (const Box& box = router_.site(id).extent(); !sites_[id].isFull && sites_[id].room > 0) {
                const Vec2 edge{std::clamp(point.x, box.low.x, box.high.x), std::clamp(point.y, box.low.y, box.high.y)};
                open.emplace_back(distance(point, edge), id);
            }
        }
        std::ranges::sort(open);
        return open;
    }

    /// The cost of the route, in metres of even ground. It is kept, because many start at one door.
    double wayTo(SiteId site, const Person& person) {
        const Vec2 start = person.start;
        const Router::Request request{site, travellerOf(person.traits)};
        const auto [known, isNew] = ways_m_.try_emplace({start.x, start.y, request}, 0);
        if (isNew && !router_.site(site).contains(start)) {
            const MapIndex triangle = router_.map(request.traveller).locate(start);
            known->second =
                router_.canReach(start, request) ? router_.field(request).bestFrom(start, triangle).cost : kInfinity;
        }
        return known->second;
    }

    Router& router_;
    const Progress& progress_;
    IdVector<SiteId, Site> sites_;
    std::map<std::tuple<double, double, Router::Request>, double> ways_m_;
};

} // namespace

bool hasKnownSize(const AssemblySite& site) {
    return area(site.shape) > std::numbers::pi * kPointSiteRadius_m * kPointSiteRadius_m * 1.01;
}

int roomAt(SiteId id, const Scene& scene, const Router& router) {
    const double open_m2 = area(scene.sites[id.index()].shape) * openShare(router.site(id), router.walkable());
    return static_cast<int>(std::min(1e9, std::round(open_m2 * kStandingPerSquareMetre)));
}

void shareSitesByRoom(std::span<Person* const> unbound, std::span<const Person* const> bound, const Scene& scene,
                      Router& router, const Progress& progress) {
    Sharing sharing(scene, router, progress);
    std::ranges::for_each(bound, [&](const Person* person) { sharing.reserve(*person->site); });
    std::ranges::for_each(unbound, [&](Person* person) { sharing.add(*person); });
    sharing.settle();
}

} // namespace clearway
