#include "core/replicate/findings.h"

#include "core/analysis/necks.h"
#include "core/base/ranges.h"
#include "core/city/occupancy.h"
#include "core/geometry/overlay.h"
#include "core/replicate/site_room.h"

namespace clearway {
namespace {

using enum NoticeCode;

/// Less is a step or two between the nodes.
constexpr double kLongOffGrid_s = 10;

class Notices {
public:
    void add(NoticeCode code, std::vector<double> figures, const std::string& subject) {
        all.push_back({code, subject, std::move(figures)});
    }
    void addIf(bool applies, NoticeCode code, std::vector<double> figures = {}, const std::string& subject = {}) {
        if (applies) {
            add(code, std::move(figures), subject);
        }
    }
    void addCount(NoticeCode code, std::ptrdiff_t count) { addIf(count > 0, code, {static_cast<double>(count)}); }

    std::vector<Notice> all;
};

/// The percentage of a site that lies in the area, where that limits its room.
std::optional<double> cutByArea_pct(const AssemblySite& site, const Scene& scene) {
    constexpr double kAsGoodAsWhole_pct = 95;
    if (site.capacity || site.isPoint()) {
        return std::nullopt;
    }
    const double inside_pct = 100 * area(intersection(site.shape, scene.area)) / area(site.shape);
    return inside_pct < kAsGoodAsWhole_pct ? std::optional(std::max(1.0, std::round(inside_pct))) : std::nullopt;
}

void noteSites(const Scene& scene, const RunResult& result, Assignment assignment, Notices& notices) {
    const bool isShared = assignment == Assignment::Capacity;
    double displaced = 0;
    double spare = 0;
    double unlimited = 0;
    double atUnlimited = 0;
    bool isAnyCut = false;
    for (std::size_t index = 0; index < scene.sites.size(); ++index) {
        const AssemblySite& site = scene.sites[index];
        const SiteReport& report = result.sites[index];
        const int excess = report.arrived - report.capacity;
        if (report.state == SiteState::Closed) {
            notices.add(SiteClosed, {}, site.name);
        } else if (!site.hasKnownSize()) {
            ++unlimited;
            atUnlimited += report.arrived;
        } else {
            notices.addIf(excess > 0, SiteOverfull, {1.0 * report.arrived, 1.0 * report.capacity}, site.name);
            displaced += std::clamp(excess, 0, report.lostToCars);
            spare += std::max(0, -excess);
            // Sharing fills a site and no more, so there a cut sends people away without a site being overfull.
            const bool isShort = excess > 0 || (isShared && excess == 0);
            if (const std::optional<double> inside_pct = isShort ? cutByArea_pct(site, scene) : std::nullopt) {
                notices.add(SiteCutByArea, {*inside_pct}, site.name);
                isAnyCut = true;
            }
        }
    }
    const double noRoom = peopleWithoutRoom(scene, result.sites).value_or(0);
    const double elsewhere = unlimited > 0 ? noRoom : std::min(noRoom, spare);
    notices.addIf(noRoom > 0, NoRoom, {noRoom, isShared ? 1.0 : 0.0, displaced, elsewhere, isAnyCut ? 1.0 : 0.0});
    notices.addIf(isShared && atUnlimited > 0, SitesUnlimited, {atUnlimited, unlimited});
}

/// A building outside the area has no door either, but nobody is meant to leave it.
std::ptrdiff_t buildingsWithoutDoor(const Scene& scene, const Doors& doors) {
    const std::vector<double> shares = sharesInArea(scene);
    std::ptrdiff_t count = 0;
    for (std::size_t index = 0; index < doors.ofBuilding.size(); ++index) {
        count += doors.ofBuilding[index].empty() && shares[index] > 0 ? 1 : 0;
    }
    return count;
}

/// Those who are cut off in a piece of ground from which a street leads out of the area.
std::ptrdiff_t cutOffAtTheEdge(const Scene& scene, const RunResult& result) {
    constexpr double kEdge_m = 0.5;
    std::vector<Vec2> starts;
    for (std::size_t index = 0; index < result.people.size(); ++index) {
        if (result.record.journeys[index].outcome == Outcome::CutOff &&
            !travellerOf(result.people[index].traits).isWheeled) {
            starts.push_back(result.people[index].start);
        }
    }
    if (starts.empty() || scene.carriageway.empty()) {
        return 0;
    }
    const Shape exits =
        intersection(scene.carriageway, difference(scene.area, buffered(scene.area, -kEdge_m, Corners::Sharp)));
    const ShapeIndex pieces(result.walkable);
    std::map<std::size_t, std::ptrdiff_t> byPiece;
    for (const Vec2 start : starts) {
        if (const auto piece = pieces.polygonAt(start)) {
            ++byPiece[*piece];
        }
    }
    std::ptrdiff_t count = 0;
    for (const auto& [number, people] : byPiece) {
        const Shape piece{result.walkable[number]};
        const auto holds = [&piece](const AssemblySite& site) { return intersects(piece, site.shape); };
        count += intersects(piece, exits) && std::ranges::none_of(scene.sites, holds) ? people : 0;
    }
    return count;
}

void notePeople(const Scene& scene, const RunResult& result, const Doors& doors, CrowdSize size, Notices& notices) {
    const auto people = static_cast<double>(result.people.size());
    notices.addIf(scene.origins.empty() && size == CrowdSize::Count && people < result.floorCapacity / 2, FewPeople,
                  {people, std::round(result.floorCapacity)});
    notices.addCount(BuildingsWithoutDoor, buildingsWithoutDoor(scene, doors));
    notices.addCount(DoorsUnused, std::ssize(doors.unused));
    notices.addCount(CutOffAtTheEdge, cutOffAtTheEdge(scene, result));
}

void noteBuildings(const Ruins& ruins, Notices& notices) {
    const auto count = [&](NoticeCode code, const auto& applies) {
        notices.addCount(code, std::ranges::count_if(ruins.buildings, applies));
    };
    count(TowersDamaged, [](const BuildingDamage& it) { return it.damage != Damage::None && it.tower; });
    count(MergedBlocksFell, [](const BuildingDamage& it) { return it.damage == Damage::Collapse && it.mergedBlock; });
}

void noteModels(const Scene& scene, const RunResult& result, const CrowdSettings& crowd, Notices& notices) {
    const std::vector<Experience>& experiences = result.record.experiences;
    notices.addIf(crowd.steering != SteeringModel::Anticipation, SteeringNotFitted);
    notices.addIf(!scene.guidance.empty() && crowd.routing != RoutingModel::Field, GuidanceIgnored);
    notices.addIf(!scene.situations.empty() && std::ranges::none_of(scene.situations, &SituationRule::keepsAway) &&
                      std::ranges::none_of(experiences, [](const Experience& had) { return had.situation_s > 0; }),
                  SituationsIdle);
    std::ptrdiff_t offGrid = 0;
    std::ptrdiff_t unhelped = 0;
    for (std::size_t index = 0; index < experiences.size(); ++index) {
        const bool isLeft = !experiences[index].met_s && result.record.journeys[index].outcome == Outcome::EnRoute;
        offGrid += experiences[index].offGrid_s > kLongOffGrid_s ? 1 : 0;
        unhelped += isLeft && result.people[index].ties.dependence > 0 ? 1 : 0;
    }
    notices.addCount(PeopleOffGrid, offGrid);
    notices.addCount(DependantsUnhelped, unhelped);
    notices.addIf(crowd.roadDislike > 0 && scene.carriageway.empty(), RoadDislikeIgnored);
}

} // namespace

std::vector<SiteReport> reportOnSites(const Scene& scene, const RunResult& result,
                                      std::span<const std::optional<SiteId>> planned, Router& router,
                                      const ShapeIndex& withoutCars) {
    IdVector<SiteId, SiteReport> sites(scene.sites.size());
    IdVector<SiteId, int> bound(sites.size());
    IdVector<SiteId, int> turnedAway(sites.size());
    for (std::size_t index = 0; index < result.people.size(); ++index) {
        const std::optional<SiteId> site = result.people[index].site;
        const std::optional<SiteId> meant = planned[index];
        if (site) {
            ++bound[*site];
            sites[*site].arrived += result.record.journeys[index].outcome == Outcome::Arrived ? 1 : 0;
        }
        const Person& person = result.people[index];
        if (site && meant && meant != site && !router.canReach(person.start, {meant, travellerOf(person.traits)})) {
            ++turnedAway[*meant];
        }
    }
    for (SiteId id; sites.has(id); ++id) {
        SiteReport& site = sites[id];
        const AssemblySite& given = scene.sites[id.index()];
        site.capacity = roomAt(given, scene, router.walkable());
        site.lostToCars = std::max(0, roomAt(given, scene, withoutCars) - site.capacity);
        if (bound[id] == 0 && (turnedAway[id] > 0 || !router.hasEntrance(id, anyAdult()))) {
            site.state = SiteState::Closed;
        } else if (site.arrived > site.capacity && given.hasKnownSize()) {
            site.state = SiteState::Overfull;
        }
    }
    return sites;
}

std::optional<double> peopleWithoutRoom(const Scene& scene, std::span<const SiteReport> sites) {
    if (sites.empty() || std::ranges::none_of(scene.sites, &AssemblySite::hasKnownSize)) {
        return std::nullopt;
    }
    return sumOf(sites, [](const SiteReport& site) {
        return site.state == SiteState::Overfull ? site.arrived - site.capacity : 0;
    });
}

std::vector<Notice> noticesOn(const Scene& scene, const RunResult& result, const Doors& doors,
                              const RunSettings& settings) {
    Notices notices;
    noteSites(scene, result, settings.population.assignment, notices);
    notePeople(scene, result, doors, settings.population.size, notices);
    noteBuildings(result.ruins, notices);
    noteModels(scene, result, settings.crowd, notices);
    return notices.all;
}

std::vector<Notice> noticesOnRuins(const Ruins& ruins) {
    Notices notices;
    noteBuildings(ruins, notices);
    return notices.all;
}

Notice noticeOnStandstills(const Scene& scene, std::span<const Vec2> places) {
    const Knot worst = largestKnot(places);
    return {PeopleStood,
            streetAt(worst.centre, scene.streets),
            {static_cast<double>(places.size()), 1.0 * worst.count, worst.centre.x, worst.centre.y}};
}

std::vector<Notice> noticesOnAccess(const Scene& scene, const AccessCity* city, const Access& access) {
    Notices notices;
    notices.addIf(city == nullptr && !scene.buildings.empty(), AreaTooLargeForAccess, {kLargestAccessArea_km2});
    if (city != nullptr && !scene.carriageway.empty()) {
        notices.addIf(!city->admitsVehicles(), NoWayInForVehicles);
        notices.addIf(city->admitsVehicles() && city->entries.areGuessed, EntriesGuessed);
        for (std::size_t site = 0; site < access.tally.sites.size(); ++site) {
            const bool isBeyond = access.tally.sites[site].vehicle == 0 && !city->sites[site].empty();
            notices.addIf(isBeyond, SiteBeyondVehicle, {}, scene.sites[site].name);
        }
    }
    return notices.all;
}

} // namespace clearway
