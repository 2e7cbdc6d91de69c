#include "core/base/ranges.h"
#include "core/geometry/overlay.h"
#include "core/replicate/site_room.h"
#include "core/study/run_cost.h"
#include "plugin/processing/algorithm.h"
#include "plugin/read/site_review.h"
#include "plugin/schema/tool_layers.h"
#include "plugin/write/layer_writer.h"

namespace clearway {
namespace {

void writeProblems(GeoPackage& package, std::vector<Finding> findings) {
    LayerWriter table({package}, kProblems);
    std::ranges::stable_sort(findings, {}, &Finding::severity);
    for (const Finding& finding : findings) {
        finding.subject.place ? table.add(*finding.subject.place, finding) : table.add(finding);
    }
}

QVariant roomAtSites(const Scene& scene) {
    if (!std::ranges::all_of(scene.sites, &AssemblySite::hasKnownSize)) {
        return {};
    }
    std::vector<Shape> solids = transformed(scene.buildings, &Building::footprint);
    std::ranges::transform(scene.obstacles, std::back_inserter(solids), &Obstacle::shape);
    const ShapeIndex open(difference(scene.area, united(solids)));
    return std::llround(sumOf(scene.sites, [&](const AssemblySite& site) { return roomAt(site, scene, open); }));
}

class Check final : public Algorithm {
public:
    Check()
        : Algorithm({.name = "check",
                     .title = i18n("Check a study's inputs"),
                     .help = i18n("Takes the inputs of a simulation and lists every problem with them at once, as "
                                  "points to click through: errors that would stop the run, warnings, repairs and "
                                  "assumptions.\n\nA problem with a whole layer has no point, so open the attribute "
                                  "table too.")}) {
        openingLog().collectErrors();
    }

private:
    void declare(Parameters& rows) override {
        addRun(rows, settings_, shaking_, Runs::One);
        rows.layerOutput(i18n("Problems"), Qgis::ProcessingSourceType::VectorPoint);
        addOutput(new QgsProcessingOutputNumber("ERRORS", i18n("Errors")));
        addOutput(new QgsProcessingOutputNumber("WARNINGS", i18n("Warnings")));
        addOutput(new QgsProcessingOutputNumber("CROWD_SIZE", i18n("People in the crowd")));
        addOutput(new QgsProcessingOutputNumber(
            "SITE_ROOM", i18n("Room at the sites before the earthquake, unless one is of no known size")));
        addOutput(new QgsProcessingOutputNumber("EARTHQUAKE_S", i18n("Rough CPU seconds of one collapse")));
        addOutput(new QgsProcessingOutputNumber("ACCESS_S", i18n("Rough CPU seconds of one layout's access")));
        addOutput(new QgsProcessingOutputNumber("WALK_S", i18n("Rough CPU seconds of one layout's walk")));
    }

    void take(const Arguments& arguments) override { input_.emplace(arguments, settings_, shaking_, openingLog()); }

    QVariantMap work(const Job& job) override {
        Log& log = job.log;
        log.collectErrors();
        for (const Finding& finding : openingLog().findings()) {
            log.add(finding);
        }
        const std::optional<Study> study = input_->read(log, job.progress.part(0, 0.6, "Reading the layers"));
        if (study) {
            reviewSite(*study, log, job.progress.part(0.6, 0.9, "Looking over the site"));
        }
        const MapFrame frame = study ? study->frame : MapFrame(QgsCoordinateReferenceSystem("EPSG:4326"), {}, {});
        job.output.write(frame, job.progress, [&log](GeoPackage& package) { writeProblems(package, log.findings()); });

        const auto count = [&log](Severity severity) {
            return static_cast<int>(std::ranges::count(log.findings(), severity, &Finding::severity));
        };
        log.info(i18n("Errors: %1. Warnings: %2. Repairs: %3. Assumptions: %4.", count(Severity::Error),
                      count(Severity::Warning), count(Severity::Repair), count(Severity::Assumption)));
        QVariantMap results{{"ERRORS", count(Severity::Error)}, {"WARNINGS", count(Severity::Warning)}};
        if (study) {
            const double people = peopleIn(study->scene, settings_.population);
            const RunCost cost = costOfRun(study->scene, settings_.collapse, people, settings_.crowd.duration_s);
            results["EARTHQUAKE_S"] = cost.earthquake_s;
            results["ACCESS_S"] = cost.access_s;
            results["WALK_S"] = cost.walk_s;
            results["CROWD_SIZE"] = std::llround(people);
            results["SITE_ROOM"] = roomAtSites(study->scene);
        }
        return results;
    }

    RunSettings settings_;
    Shaking shaking_;
    std::optional<StudyInput> input_;
};

const Offer<Check> kOffer;

} // namespace
} // namespace clearway
