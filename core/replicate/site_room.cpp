#include "core/replicate/site_room.h"

#include "core/geometry/overlay.h"
#include "core/replicate/ground.h"

#include <tuple>

namespace clearway {
namespace {

/// People who wait close together, but do not touch.
constexpr double kStandingPerSquareMetre = 2;
constexpr int kProbesAcross = 64;

/// A lattice of probes is far cheaper than cutting each site with the whole city.
std::vector<Vec2> probesIn(const Shape& shape) {
    const ShapeIndex site(shape);
    const Box& extent = site.extent();
    std::vector<Vec2> probes;
    for (int row = 0; row < kProbesAcross; ++row) {
        for (int column = 0; column < kProbesAcross; ++column) {
            const Vec2 probe =
                extent.low + Vec2{extent.size().x * (column + 0.5), extent.size().y * (row + 0.5)} / kProbesAcross;
            if (site.contains(probe)) {
                probes.push_back(probe);
            }
        }
    }
    return probes;
}

/// Whoever states a capacity has allowed for what stands on the site, and counts what lies beyond the area too.
void keepThoseOpenBefore(std::vector<Vec2>& probes, const Scene& scene) {
    const Box box = bounds(probes);
    std::vector<Shape> near;
    for (Barrier& barrier : barriersBefore(scene)) {
        if (box.overlaps(bounds(barrier.shape))) {
            near.push_back(std::move(barrier.shape));
        }
    }
    const ShapeIndex open(difference(scene.area, united(near)));
    std::erase_if(probes, [&open](Vec2 probe) { return !open.contains(probe); });
}

/// Fills one site after another, the most overfull first. A site that is full takes nobody more, so each is dealt with
/// once, and routes are sought only for the people of those.
class Sharing {
public:
    Sharing(const Scene& scene, Router& router, const Progress& progress) : router_(router), progress_(progress) {
        for (const AssemblySite& site : scene.sites) {
            sites_.push_back({site.hasKnownSize() ? roomAt(site, scene, router.walkable()) : kInfinity});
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

int roomAt(const AssemblySite& site, const Scene& scene, const ShapeIndex& walkable) {
    std::vector<Vec2> probes = probesIn(site.shape);
    if (site.capacity) {
        keepThoseOpenBefore(probes, scene);
    }
    const auto open = std::ranges::count_if(probes, [&walkable](Vec2 probe) { return walkable.contains(probe); });
    if (open == 0) {
        return 0;
    }
    // What covers a part of a point's disc says nothing of the site round it.
    if (site.capacity && site.isPoint()) {
        return *site.capacity;
    }
    const double whole = site.capacity ? *site.capacity : area(site.shape) * kStandingPerSquareMetre;
    const double share = static_cast<double>(open) / static_cast<double>(probes.size());
    return static_cast<int>(std::min(1e9, std::round(whole * share)));
}

void shareSitesByRoom(std::span<Person* const> unbound, std::span<const Person* const> bound, const Scene& scene,
                      Router& router, const Progress& progress) {
    Sharing sharing(scene, router, progress);
    std::ranges::for_each(bound, [&](const Person* person) { sharing.reserve(*person->site); });
    std::ranges::for_each(unbound, [&](Person* person) { sharing.add(*person); });
    sharing.settle();
}

} // namespace clearway
