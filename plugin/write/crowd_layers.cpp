#include "plugin/write/crowd_layers.h"

#include "core/analysis/speed_paths.h"
#include "plugin/base/text.h"
#include "plugin/schema/names.h"
#include "plugin/write/styles.h"

#include <set>

namespace clearway {
namespace {

using enum FieldType;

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
            categories.push_back({textOf(cohort), i18n("Cohort %1", cohort)});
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

void writeBehaviours(const SuffixedPackage& package, const RunResult& result) {
    Table table = package.addLayer("behaviours", GeometryType::None,
                                   {{"person_id", Integer},
                                    {"family", Integer},
                                    {"dependence"},
                                    {"altruism"},
                                    {"helps_id", Integer},
                                    {"met_s"},
                                    {"aimless", Integer},
                                    {"followed_s"},
                                    {"stress_max"},
                                    {"ruled_s"},
                                    {"surprises", Integer},
                                    {"offgrid_s"}});
    for (std::size_t index = 0; index < result.record.experiences.size(); ++index) {
        const Person& person = result.people[index];
        const Experience& had = result.record.experiences[index];
        table.add({index + 1, person.ties.family, person.ties.dependence, person.ties.altruism,
                   person.helps ? Value(*person.helps + 1) : Value(), had.met_s, person.ties.isAimless, had.followed_s,
                   had.peakStress, had.situation_s, had.surprises, had.offGrid_s});
    }
}

bool goesAnywhere(const Track& track) {
    return std::ranges::any_of(track.points, [&track](const TrackPoint& point) {
        return point.position() != track.points.front().position();
    });
}

void writeTrajectories(const SuffixedPackage& package, const RunResult& result, const Progress& progress) {
    Table table = package.addLayer("trajectories", GeometryType::LineM,
                                   {{"person_id", Integer}, {"cohort", Integer}, {"outcome", Text}},
                                   styleByCohort(result.people));
    std::vector<MeasuredPoint> line;
    for (std::size_t person = 0; person < result.people.size(); ++person) {
        progress.advance(static_cast<double>(person) / static_cast<double>(result.people.size()));
        const Journey& journey = result.record.journeys[person];
        line.clear();
        for (std::size_t point = 0; point < journey.track.points.size(); ++point) {
            line.push_back({journey.track.points[point].position(), journey.track.timeOf(point)});
        }
        if (goesAnywhere(journey.track)) {
            table.add(line, {person + 1, result.people[person].cohort, nameIn(kOutcomeNames, journey.outcome)});
        }
    }
}

void writeSpeedPaths(const SuffixedPackage& package, const RunResult& result, const Progress& progress) {
    Table table = package.addLayer("speed_paths", GeometryType::LineZ,
                                   {{"person_id", Integer}, {"cohort", Integer}, {"speed_ms"}, {"start_s"}, {"end_s"}},
                                   styleNamed("speed_paths"));
    std::vector<MeasuredPoint> line;
    for (std::size_t person = 0; person < result.people.size(); ++person) {
        progress.advance(static_cast<double>(person) / static_cast<double>(result.people.size()));
        const Track& track = result.record.journeys[person].track;
        for (const SpeedStretch& stretch : speedStretches(track)) {
            line.clear();
            for (std::size_t point = stretch.first; point <= stretch.last; ++point) {
                line.push_back({track.points[point].position(), track.points[point].speed_ms});
            }
            table.add(line, {person + 1, result.people[person].cohort, stretch.speed_ms, track.timeOf(stretch.first),
                             track.timeOf(stretch.last)});
        }
    }
}

/// A row for each run of a person's samples that hold one kind of threat.
void writeThreats(const SuffixedPackage& package, const RunResult& result, const Progress& progress) {
    struct Spell {
        Hazard kind = Hazard::None;
        double start_s = 0;
        double end_s = 0;
    };
    Table table = package.addLayer("threats", GeometryType::None,
                                   {{"person_id", Integer}, {"start_s"}, {"end_s"}, {"kind", Text}});
    std::vector<Spell> spells(result.people.size());
    const auto close = [&](std::size_t person) {
        if (const Spell& spell = spells[person]; spell.kind != Hazard::None) {
            table.add({person + 1, spell.start_s, spell.end_s, nameIn(kHazardNames, spell.kind)});
        }
    };
    result.record.samples.forEachChunk([&](std::span<const Sample> chunk) {
        progress.throwIfCancelled();
        for (const Sample& sample : chunk) {
            if (sample.threat != spells[sample.person].kind) {
                close(sample.person);
                spells[sample.person] = {sample.threat, sample.time_s};
            }
            spells[sample.person].end_s = sample.time_s + kAnalysisInterval_s;
        }
    });
    for (std::size_t person = 0; person < spells.size(); ++person) {
        close(person);
    }
}

void writeSamples(const SuffixedPackage& package, const SampleStore& samples, const Progress& progress) {
    Table table = package.addLayer("samples", GeometryType::Point,
                                   {{"person_id", Integer},
                                    {"t_s"},
                                    {"speed_ms"},
                                    {"moving", Integer},
                                    {"at_ease", Integer},
                                    {"facing", Integer},
                                    {"threat", Integer},
                                    {"clear", Integer},
                                    {"kind", Text},
                                    {"angle_deg"},
                                    {"closing_ms"}},
                                   styleNamed("samples"));
    std::size_t written = 0;
    samples.forEachChunk([&](std::span<const Sample> chunk) {
        progress.advance(static_cast<double>(written) / static_cast<double>(samples.size()));
        for (const Sample& sample : chunk) {
            const auto ofThreat = [&sample](Value value) { return sample.isThreatened() ? std::move(value) : Value(); };
            table.add(sample.position(), {sample.person + 1, sample.time_s, sample.speed_ms, sample.moving,
                                          sample.atEase, sample.facingTravel, sample.isThreatened(), sample.isClear(),
                                          ofThreat(nameIn(kHazardNames, sample.threat)),
                                          ofThreat(sample.threatAngle_deg), ofThreat(sample.closingSpeed_ms)});
        }
        written += chunk.size();
    });
}

/// The record holds times as floats, in which 0.1 would show as 0.100000001.
double toMilliseconds(double time_s) {
    return std::round(time_s * 1000) / 1000;
}

} // namespace

void writePeople(const SuffixedPackage& package, const Scene& scene, const RunResult& result) {
    Table table = package.addLayer("people", GeometryType::Point,
                                   {{"person_id", Integer},
                                    {"cohort", Integer},
                                    {"site", Text},
                                    {"radius_m"},
                                    {"speed_ms"},
                                    {"start_s"},
                                    {"end_s"},
                                    {"path_m"},
                                    {"outcome", Text},
                                    {"bldg_id", Integer},
                                    {"delay_s"},
                                    {"strides"},
                                    {"detours", Integer},
                                    {"facade_s"},
                                    {"road_s"},
                                    {"mobility", Text},
                                    {"height_m"},
                                    {"sight_m"},
                                    {"sight_deg"},
                                    {"stride"},
                                    {"react_s"},
                                    {"toler_s"},
                                    {"turn_degs"}},
                                   styleNamed("people"));
    for (std::size_t index = 0; index < result.people.size(); ++index) {
        const Person& person = result.people[index];
        const Traits& traits = person.traits;
        const Journey& journey = result.record.journeys[index];
        const Exposure& exposure = result.analysis.exposures[index];
        table.add(person.start, {index + 1,
                                 person.cohort,
                                 person.site ? Value(scene.sites[*person.site].name) : Value(),
                                 traits.radius_m,
                                 traits.speed_ms,
                                 journey.start_s,
                                 journey.end_s,
                                 journey.path_m,
                                 nameIn(kOutcomeNames, journey.outcome),
                                 person.building ? Value(*person.building + 1) : Value(),
                                 person.delay_s,
                                 journey.strides,
                                 journey.detours,
                                 exposure.facade_s,
                                 exposure.road_s,
                                 nameIn(kMobilityNames, traits.mobility),
                                 traits.height_m,
                                 traits.sightRange_m,
                                 traits.sightAngle_deg,
                                 traits.strideRatio,
                                 traits.reaction_s,
                                 traits.tolerance_s,
                                 traits.turnRate_degs});
    }
}

void writeWalks(const SuffixedPackage& package, const RunResult& result, const Progress& progress) {
    writeBehaviours(package, result);
    writeTrajectories(package, result, progress.part(0, 0.4));
    writeSpeedPaths(package, result, progress.part(0.4, 1));
    writeThreats(package, result, progress);
}

void writeExplanations(const SuffixedPackage& package, const CrowdRecord& record, const Progress& progress) {
    writeSamples(package, record.samples, progress);
    Table waypoints = package.addLayer("waypoints", GeometryType::Point,
                                       {{"person_id", Integer}, {"t_s"}, {"tier", Text}}, styleNamed("waypoints"));
    for (const Waypoint& goal : record.waypoints) {
        waypoints.add(goal.position, {goal.person + 1, toMilliseconds(goal.time_s), nameIn(kTierNames, goal.tier)});
    }
    Table encounters = package.addLayer("encounters", GeometryType::Point,
                                        {{"person_id", Integer},
                                         {"t_s"},
                                         {"kind", Text},
                                         {"other_id", Integer},
                                         {"angle_deg"},
                                         {"closing_ms"},
                                         {"ttc_s"}},
                                        styleNamed("encounters"));
    for (const Encounter& seen : record.encounters) {
        encounters.add(seen.position, {seen.person + 1, toMilliseconds(seen.time_s), nameIn(kHazardNames, seen.with),
                                       seen.other ? Value(*seen.other + 1) : Value(), seen.angle_deg,
                                       seen.closingSpeed_ms, seen.timeToCollision_s});
    }
}

} // namespace clearway
