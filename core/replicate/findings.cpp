#include "core/replicate/findings.h"

#include <numbers>

namespace clearway {
namespace {

/// People who wait close together, but do not touch.
constexpr double kStandingPerSquareMetre = 2;
constexpr int kProbesAcross = 64;
/// Less is a step or two between the nodes.
constexpr double kLongOffGrid_s = 10;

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

/// A point says where a site is, and not how large.
bool hasKnownSize(const AssemblySite& site) {
    return area(site.shape) > std::numbers::pi * kPointSiteRadius_m * kPointSiteRadius_m * 1.01;
}

std::string counted(std::ptrdiff_t count, const char* one, const char* many) {
    return std::to_string(count) + " " + (count == 1 ? one : many);
}

void warnOfSites(const Scene& scene, const RunResult& result, std::vector<std::string>& warnings) {
    for (std::size_t index = 0; index < scene.sites.size(); ++index) {
        const SiteReport& site = result.sites[index];
        const std::string subject = "Assembly site '" + scene.sites[index].name + "' is ";
        if (site.state == SiteState::Closed) {
            warnings.push_back(subject + "closed: it is buried, built on, outside the area or shut in. Its people go "
                                         "to another site where they can.");
        } else if (site.state == SiteState::Overfull) {
            warnings.push_back(subject + "overfull: " + std::to_string(site.arrived) +
                               " people arrive, and it has room for about " + std::to_string(site.capacity) +
                               ". The queue that this would cause is not modelled.");
        }
    }
}

void warnOfBuildings(const Ruins& ruins, std::vector<std::string>& warnings) {
    const auto warnOf = [&](const auto& applies, const char* one, const char* many, const std::string& rest) {
        if (const std::ptrdiff_t count = std::ranges::count_if(ruins.buildings, applies); count > 0) {
            warnings.push_back(counted(count, one, many) + rest);
        }
    };
    warnOf([](const BuildingDamage& it) { return it.damage != Damage::None && it.tower; }, "damaged building is",
           "damaged buildings are",
           " taller than any survey of debris covers, so the reach of that rubble is a rule and not a measurement.");
    warnOf([](const BuildingDamage& it) { return it.damage == Damage::Collapse && it.mergedBlock; },
           "collapsed footprint is", "collapsed footprints are",
           " large enough to be a whole block drawn as one building, which overstates what falls at once.");
    warnOf([](const BuildingDamage& it) { return it.source == DamageSource::Drawn && it.classAssumed; }, "building has",
           "buildings have", " no structural class, so one was assumed by height.");
}

void warnOfPeople(const Scene& scene, const RunResult& result, const Doors& doors, std::vector<std::string>& warnings) {
    const auto people = std::ssize(result.people);
    if (scene.origins.empty() && static_cast<double>(people) < result.floorCapacity / 2) {
        warnings.push_back(
            counted(people, "person is", "people are") + " simulated, where the floor area would hold about " +
            std::to_string(std::lround(result.floorCapacity)) + ". Queues will be shorter than in a full city.");
    }
    if (const auto shutIn = std::ranges::count_if(doors.ofBuilding, [](const auto& own) { return own.empty(); });
        shutIn > 0) {
        warnings.push_back(counted(shutIn, "building has", "buildings have") +
                           " no wall on ground that leads to an assembly site, and so no door.");
    }
    if (!doors.unused.empty()) {
        warnings.push_back(counted(std::ssize(doors.unused), "door lies", "doors lie") +
                           " by no open wall, and went unused.");
    }
}

void warnOfModels(const Scene& scene, const RunResult& result, const CrowdSettings& crowd,
                  std::vector<std::string>& warnings) {
    if (crowd.steering != SteeringModel::Anticipation) {
        warnings.emplace_back("This steering model is not fitted to real crowds. Use it to test a verdict, and not for "
                              "its times.");
    }
    if (!scene.guidance.empty() && crowd.routing != RoutingModel::Field) {
        warnings.emplace_back("The guidance lines have no effect, because ROUTING is not field.");
    }
    const auto isRuled = [](const Experience& experience) { return experience.situation_s > 0; };
    if (!scene.situations.empty() && std::ranges::none_of(scene.situations, &SituationRule::keepsAway) &&
        std::ranges::none_of(result.record.experiences, isRuled)) {
        warnings.emplace_back("No situation bound anybody. See to their places and their groups.");
    }
    std::ptrdiff_t offGrid = 0;
    std::ptrdiff_t unhelped = 0;
    for (std::size_t index = 0; index < result.record.experiences.size(); ++index) {
        const Experience& experience = result.record.experiences[index];
        const bool isLeft = !experience.met_s && result.record.journeys[index].outcome == Outcome::EnRoute;
        offGrid += experience.offGrid_s > kLongOffGrid_s ? 1 : 0;
        unhelped += isLeft && result.people[index].ties.dependence > 0 ? 1 : 0;
    }
    if (offGrid > 0) {
        warnings.push_back(counted(offGrid, "person", "people") +
                           " found no way on the grid, and followed the corridor map. A smaller CELL opens more gaps.");
    }
    if (unhelped > 0) {
        warnings.push_back(counted(unhelped, "dependant was", "dependants were") +
                           " fetched by nobody, and did not arrive.");
    }
}

} // namespace

std::vector<SiteReport> reportOnSites(const Scene& scene, const RunResult& result,
                                      std::span<const std::optional<std::size_t>> planned, Router& router) {
    std::vector<SiteReport> sites(scene.sites.size());
    std::vector<int> bound(sites.size());
    std::vector<int> turnedAway(sites.size());
    for (std::size_t index = 0; index < result.people.size(); ++index) {
        const std::optional<std::size_t> site = result.people[index].site;
        const std::optional<std::size_t> meant = planned[index];
        if (site) {
            ++bound[*site];
            sites[*site].arrived += result.record.journeys[index].outcome == Outcome::Arrived ? 1 : 0;
        }
        if (site && meant && meant != site) {
            ++turnedAway[*meant];
        }
    }
    for (std::size_t index = 0; index < sites.size(); ++index) {
        SiteReport& site = sites[index];
        const double open_m2 = area(scene.sites[index].shape) * openShare(router.site(index), router.walkable());
        site.capacity = static_cast<int>(std::min(1e9, std::round(open_m2 * kStandingPerSquareMetre)));
        if (bound[index] == 0 &&
            (turnedAway[index] > 0 || !router.hasEntrance(index, passageWidth(kBroadAdultRadius_m)))) {
            site.state = SiteState::Closed;
        } else if (site.arrived > site.capacity && hasKnownSize(scene.sites[index])) {
            site.state = SiteState::Overfull;
        }
    }
    return sites;
}

std::vector<std::string> warningsOn(const Scene& scene, const RunResult& result, const Doors& doors,
                                    const RunSettings& settings) {
    std::vector<std::string> warnings;
    warnOfSites(scene, result, warnings);
    warnOfPeople(scene, result, doors, warnings);
    warnOfBuildings(result.ruins, warnings);
    warnOfModels(scene, result, settings.crowd, warnings);
    if (settings.crowd.roadDislike > 0 && scene.carriageway.empty()) {
        warnings.emplace_back("The dislike of the carriageway has no effect, because no streets are given.");
    }
    return warnings;
}

} // namespace clearway
