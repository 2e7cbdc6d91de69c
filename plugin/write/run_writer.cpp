#include "plugin/write/run_writer.h"

#include "plugin/schema/run_layers.h"

#include <set>

namespace clearway {
namespace {

/// A longer legend helps nobody. The remaining cohorts share one colour.
constexpr std::size_t kMostCohortsInLegend = 52;

std::string styleByCohort(std::span<const Person> people) {
    std::set<int> cohorts;
    for (const Person& person : people) {
        if (person.cohort) {
            cohorts.insert(*person.cohort);
        }
    }
    std::vector<Category> categories;
    for (const int cohort : cohorts) {
        if (categories.size() < kMostCohortsInLegend) {
            categories.push_back({textOf(cohort), i18n("Neighbourhood %1", cohort)});
        }
    }
    // An empty value takes all that no other category does.
    if (categories.size() < cohorts.size()) {
        categories.push_back({"", i18n("Others")});
    } else if (std::ranges::any_of(people, [](const Person& person) { return !person.cohort; })) {
        categories.push_back({"", i18n("No cohort")});
    }
    return styleNamed("trajectories", categories, Palette::Cycle);
}

/// The points from `first` to `last`, each with its M or Z.
std::vector<MeasuredPoint> lineOf(const Track& track, std::size_t first, std::size_t last, bool hasTimes) {
    std::vector<MeasuredPoint> line(last + 1 - first);
    for (std::size_t point = first; point <= last; ++point) {
        line[point - first] = {track.points[point].position(),
                               hasTimes ? track.timeOf(point) : track.points[point].speed_ms};
    }
    return line;
}

} // namespace

void writeRuins(const Destination& to, std::span<const Building> buildings, std::span<const Subject> sources,
                const Ruins& ruins) {
    LayerWriter table(to, kBuildings);
    for (std::size_t index = 0; index < buildings.size(); ++index) {
        table.add(buildings[index].footprint, {index, sources[index].fid, buildings[index], ruins.buildings[index]});
    }
    LayerWriter(to, kDebris).addAll(ruins.debris, [](const Fragment& it) { return Shape{{it.outline}}; });
    LayerWriter(to, kRubble).addAll(ruins.rubble, &RubbleBand::shape);
    LayerWriter(to, kStrikes).addAll(ruins.strikes, &Strike::place);
}

void writeGround(const Destination& to, const Scene& scene, const RunResult& run) {
    LayerWriter barriers(to, kBarriers);
    for (const Barrier& barrier : run.barriers) {
        if (!barrier.shape.empty()) {
            barriers.add(barrier.shape, barrier);
        }
    }
    LayerWriter(to, kWalkable).addAll(run.walkable, [](const Polygon& piece) { return Shape{piece}; });
    LayerWriter sites(to, kSites);
    for (std::size_t site = 0; site < scene.sites.size(); ++site) {
        const std::vector<Reach>& reaches = run.access.tally.sites;
        sites.add(scene.sites[site].shape, {scene.sites[site], run.sites.empty() ? SiteReport() : run.sites[site],
                                            reaches.empty() ? Reach() : reaches[site], !run.sites.empty()});
    }
}

void writeWalks(const Destination& to, const Scene& scene, const RunResult& run, const WalkStretches& stretches,
                const Progress& progress) {
    writeGround(to, scene, run);
    LayerWriter behaviours(to, kBehaviours);
    for (std::size_t person = 0; person < run.record.experiences.size(); ++person) {
        behaviours.add({person, scene, run});
    }
    LayerWriter trajectories(to, kTrajectories, styleByCohort(run.people));
    LayerWriter speedPaths(to, kSpeedPaths);
    for (std::size_t person = 0; person < run.people.size(); ++person) {
        progress.advance(static_cast<double>(person) / static_cast<double>(run.people.size()));
        const Track& track = run.record.journeys[person].track;
        if (!stretches.bySpeed[person].empty()) {
            trajectories.add(lineOf(track, 0, track.points.size() - 1, true), {person, scene, run});
        }
        for (const SpeedStretch& stretch : stretches.bySpeed[person]) {
            speedPaths.add(lineOf(track, stretch.first, stretch.last, false), {{person, scene, run}, stretch});
        }
    }
    LayerWriter(to, kThreats).addAll(stretches.threats);
}

void writeExplanations(const Destination& to, const CrowdRecord& record, const Progress& progress) {
    LayerWriter samples(to, kSamples);
    std::size_t written = 0;
    record.samples.forEachChunk([&](std::span<const Sample> chunk) {
        progress.advance(static_cast<double>(written) / static_cast<double>(record.samples.size()));
        std::ranges::for_each(chunk, [&samples](const Sample& sample) { samples.add(sample.position(), sample); });
        written += chunk.size();
    });
    LayerWriter(to, kWaypoints).addAll(record.waypoints, &Waypoint::position);
    LayerWriter(to, kEncounters).addAll(record.encounters, &Encounter::position);
}

void writeAnalysis(const Destination& to, const Scene& scene, const RunResult& run,
                   const std::vector<double>& alphas_m) {
    LayerWriter people(to, kPeople);
    for (std::size_t person = 0; person < run.people.size(); ++person) {
        people.add(run.people[person].start, {person, scene, run});
    }
    const Analysis& analysis = run.analysis;
    const auto outline = [](const Hull& hull) { return Shape{hull.polygon}; };
    LayerWriter(to, kHulls, styleByAlpha("hulls", alphas_m, i18n("Perceived clear, radius %1 m")))
        .addAll(analysis.hulls, outline);
    LayerWriter(to, kClearZones, styleByAlpha("clear_zones", alphas_m, i18n("Mostly perceived clear, radius %1 m")))
        .addAll(analysis.clearZones, outline);
    LayerWriter(to, kHullStats).addAll(analysis.hullStats);
    LayerWriter(to, kPathStats).addAll(analysis.pathStats);
    writeSummary(to, analysis.summary);
}

void writeSummary(const Destination& to, const Summary& summary) {
    LayerWriter(to, kSummary).add(summary);
}

} // namespace clearway
