#include "plugin/write/run_layers.h"

#include "core/base/jobs.h"
#include "plugin/base/text.h"
#include "plugin/schema/names.h"
#include "plugin/study/alphas.h"
#include "plugin/write/crowd_layers.h"
#include "plugin/write/styles.h"

namespace clearway {
namespace {

using enum FieldType;

void writeGround(const SuffixedPackage& package, const RunResult& result) {
    Table barriers = package.addLayer("barriers", GeometryType::MultiPolygon, {{"kind", Text}, {"height_m"}},
                                      styleNamed("barriers"));
    for (const Barrier& barrier : result.barriers) {
        if (!barrier.shape.empty()) {
            barriers.add(barrier.shape, {nameIn(kHazardNames, barrier.kind), barrier.height_m});
        }
    }
    Table walkable = package.addLayer("walkable", GeometryType::MultiPolygon, {{"area_m2"}}, styleNamed("walkable"));
    for (const Polygon& piece : result.walkable) {
        walkable.add(Shape{piece}, {area(piece)});
    }
}

void writeSites(const SuffixedPackage& package, const Scene& scene, const RunResult& result) {
    Table table = package.addLayer("sites", GeometryType::MultiPolygon,
                                   {{"name", Text}, {"arrived", Integer}, {"capacity", Integer}, {"state", Text}},
                                   styleNamed("sites"));
    for (std::size_t site = 0; site < scene.sites.size(); ++site) {
        const SiteReport& report = result.sites[site];
        table.add(scene.sites[site].shape,
                  {scene.sites[site].name, report.arrived, report.capacity, nameIn(kSiteStateNames, report.state)});
    }
}

void writeHulls(const SuffixedPackage& package, const std::string& name, std::span<const Hull> hulls,
                std::string style) {
    Table table = package.addLayer(name, GeometryType::MultiPolygon,
                                   {{"alpha_m"}, {"hull_id", Integer}, {"area_m2"}, {"perim_m"}, {"clear_pct"}},
                                   std::move(style));
    for (const Hull& hull : hulls) {
        table.add(Shape{hull.polygon}, {hull.alpha_m, hull.id, hull.area_m2, hull.perimeter_m, hull.clear_pct});
    }
}

void writeHullStats(const SuffixedPackage& package, std::span<const HullStats> rows) {
    Table table = package.addLayer("hull_stats", GeometryType::None,
                                   {{"alpha_m"},
                                    {"count", Integer},
                                    {"total_m2"},
                                    {"mean_m2"},
                                    {"max_m2"},
                                    {"perim_m"},
                                    {"mean_per_m"},
                                    {"max_per_m"},
                                    {"pa_mean"},
                                    {"pa_total"}});
    for (const HullStats& row : rows) {
        table.add({row.alpha_m, row.count, row.totalArea_m2, row.meanArea_m2, row.maxArea_m2, row.totalPerimeter_m,
                   row.meanPerimeter_m, row.maxPerimeter_m, row.meanPerimeterToArea, row.totalPerimeterToArea});
    }
}

void writePathStats(const SuffixedPackage& package, std::span<const PathStats> rows) {
    Table table = package.addLayer("path_stats", GeometryType::None,
                                   {{"alpha_m"},
                                    {"zone", Text},
                                    {"samples", Integer},
                                    {"speed_ms"},
                                    {"threats", Integer},
                                    {"angle_deg"},
                                    {"off_deg"},
                                    {"closing_ms"},
                                    {"paths", Integer},
                                    {"path_m"},
                                    {"per_path"},
                                    {"per_length"},
                                    {"per_m2"},
                                    {"walked_m"},
                                    {"per_m"}});
    for (const PathStats& row : rows) {
        table.add({row.alpha_m, nameIn(kZoneNames, row.zone), row.samples, row.speed_ms, row.threats,
                   row.threatAngle_deg, row.threatOffAxis_deg, row.closingSpeed_ms, row.paths, row.meanPath_m,
                   row.threatsPerPath, row.threatsPerMeanLength, row.threatsPerArea, row.walked_m,
                   row.threatsPerMetre});
    }
}

void writeSummary(const SuffixedPackage& package, const Summary& summary) {
    package
        .addLayer("summary", GeometryType::None,
                  {{"people", Integer},
                   {"arrived", Integer},
                   {"cut_off", Integer},
                   {"trapped", Integer},
                   {"en_route", Integer},
                   {"ontime_pct"},
                   {"mean_s"},
                   {"t95_s"},
                   {"facade_s"},
                   {"road_s"},
                   {"hull_m2"}})
        .add({summary.people, summary.arrived, summary.cutOff, summary.trapped, summary.enRoute, summary.onTime_pct,
              summary.mean_s, summary.t95_s, summary.facade_s, summary.road_s, summary.hull_m2});
}

} // namespace

void analyseAndWrite(const SuffixedPackage& package, const Scene& scene, const RunSettings& settings, RunResult& result,
                     const Progress& progress) {
    const auto writeWhatIsKnown = [&](const Progress& own) {
        writeGround(package, result);
        writeSites(package, scene, result);
        writeWalks(package, result, own.part(0, 0.6));
        if (settings.crowd.explain) {
            writeExplanations(package, result.record, own.part(0.6, 1));
        }
    };
    together({writeWhatIsKnown, [&](const Progress& own) { addAnalysis(result, scene, settings, own); }},
             progress.part(0, 0.9, "Drawing hulls"));

    progress.part(0.9, 1, "Writing the result").advance(0);
    const Analysis& analysis = result.analysis;
    const std::vector<double>& alphas_m = settings.analysis.alphas_m;
    writePeople(package, scene, result);
    writeHulls(package, "hulls", analysis.hulls, styleByAlpha("hulls", alphas_m, i18n("Perceived clear, alpha %1 m")));
    writeHulls(package, "clear_zones", analysis.clearZones,
               styleByAlpha("clear_zones", alphas_m, i18n("Mostly perceived clear, alpha %1 m")));
    writeHullStats(package, analysis.hullStats);
    writePathStats(package, analysis.pathStats);
    writeSummary(package, analysis.summary);
}

} // namespace clearway
