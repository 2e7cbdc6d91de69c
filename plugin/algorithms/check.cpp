#include "plugin/algorithms/algorithms.h"
#include "plugin/read/site_review.h"
#include "plugin/write/styles.h"

namespace clearway {
namespace {

void writeProblems(GeoPackage& package, std::vector<Finding> findings) {
    using enum FieldType;
    Table table = package.addLayer("problems", GeometryType::Point,
                                   {{"severity", Text}, {"layer", Text}, {"src_fid", Integer}, {"message", Text}},
                                   styleNamed("problems"));
    std::ranges::stable_sort(findings, {}, &Finding::severity);
    for (const Finding& finding : findings) {
        const Subject& subject = finding.subject;
        const Row row{nameOf(finding.severity), subject.layer.toStdString(), subject.fid, finding.text.toStdString()};
        if (subject.place) {
            table.add(*subject.place, row);
        } else {
            table.add(row);
        }
    }
}

class Check final : public Algorithm {
public:
    Check()
        : Algorithm({.name = "check",
                     .title = i18n("Check a study's inputs"),
                     .help = i18n("Takes the inputs of a simulation and lists every problem with them at once, as "
                                  "points to click through: errors that would stop the run, warnings, repairs and "
                                  "assumptions.\n\nA problem with a whole layer has no point, so open the attribute "
                                  "table too."),
                     .make = makeCheck}) {}

private:
    void declare(Parameters& parameters) override {
        StudyInput::declare(parameters);
        parameters.layerOutput(i18n("Problems"), Qgis::ProcessingSourceType::VectorPoint);
        parameters.result(new QgsProcessingOutputNumber("ERRORS", i18n("Errors")));
        parameters.result(new QgsProcessingOutputNumber("WARNINGS", i18n("Warnings")));
    }

    void take(const Arguments& arguments) override {
        opening_.collectErrors();
        input_.emplace(arguments, opening_);
    }

    QVariantMap work(const Job& job) override {
        Log& log = job.log;
        log.collectErrors();
        for (const Finding& finding : opening_.findings()) {
            log.add(finding);
        }
        const Progress reading = job.progress.part(0, 0.6, "Reading the layers");
        std::optional<MapFrame> frame;
        log.attempt([&] { frame = input_->frame(log, reading.part(0, 0.1)); });
        if (frame) {
            reviewSite(input_->read(*frame, log, reading.part(0.1, 1)), log,
                       job.progress.part(0.6, 0.9, "Looking over the site"));
        } else {
            log.error(i18n("No input has a geometry that can be placed on the map."));
            frame.emplace(QgsCoordinateReferenceSystem("EPSG:4326"), QgsRectangle(), QgsCoordinateTransformContext());
        }
        job.output.write(*frame, job.progress, [&log](GeoPackage& package) { writeProblems(package, log.findings()); });

        const auto count = [&log](Severity severity) {
            return static_cast<int>(std::ranges::count(log.findings(), severity, &Finding::severity));
        };
        log.info(i18n("Errors: %1. Warnings: %2. Repairs: %3. Assumptions: %4.", count(Severity::Error),
                      count(Severity::Warning), count(Severity::Repair), count(Severity::Assumption)));
        return {{"ERRORS", count(Severity::Error)}, {"WARNINGS", count(Severity::Warning)}};
    }

    /// What is found on the main thread, while the layers are opened.
    Log opening_;
    std::optional<StudyInput> input_;
};

} // namespace

std::unique_ptr<Algorithm> makeCheck() {
    return std::make_unique<Check>();
}

} // namespace clearway
