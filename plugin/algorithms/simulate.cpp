#include "core/base/parallel.h"
#include "core/geometry/overlay.h"
#include "plugin/algorithms/shared_steps.h"
#include "plugin/present/wording.h"
#include "plugin/schema/notices.h"
#include "plugin/store/spill_file.h"
#include "plugin/write/access_writer.h"
#include "plugin/write/neck_writer.h"
#include "plugin/write/run_writer.h"

#include <QElapsedTimer>

namespace clearway {
namespace {

QString sentenceOf(const Summary& summary) {
    const auto cell = [&summary](const char* measure) { return summary[measure] ? *summary[measure] : QVariant(); };
    return outcomeInWords({{"people", summary.people},
                           {"arrived", summary.arrived},
                           {"trapped", summary.trapped},
                           {"cut_off", summary.cutOff},
                           {"en_route", summary.enRoute},
                           {"arrived_s", cell("arrived_s")},
                           {"t95_s", cell("t95_s")},
                           {"no_room", cell("no_room")},
                           {"engine_pct", cell("engine_pct")},
                           {"wheel_pct", cell("wheel_pct")}});
}

double lap_s(QElapsedTimer& clock) {
    return static_cast<double>(clock.restart()) / 1000;
}

class Simulate final : public Algorithm {
public:
    Simulate()
        : Algorithm({.name = "simulate",
                     .title = i18n("Simulate an earthquake and the walk to safety"),
                     .help = i18n("Lets buildings collapse, walks people to the assembly sites among the rubble and "
                                  "the parked cars, and draws the safe egress hulls: the places that they perceived "
                                  "as clear.\n\nThe result is one GeoPackage of styled layers and tables, for one "
                                  "earthquake and one parking layout. %1",
                                  sentenceOnOmissions(notModelled(true)))}) {}

private:
    void declare(Parameters& rows) override {
        addRun(rows, settings_, shaking_, Runs::One);
        rows.packageOutput(i18n("Result")).inPanel(4, {i18n("Save to")});
        addOutput(new QgsProcessingOutputString("SUMMARY", i18n("The outcome in words")));
        addOutput(new QgsProcessingOutputNumber("ARRIVED", i18n("People who arrived")));
        addOutput(new QgsProcessingOutputNumber("TRAPPED", i18n("People who were trapped")));
        addOutput(new QgsProcessingOutputNumber("CUT_OFF", i18n("People who were cut off")));
        addOutput(new QgsProcessingOutputNumber("EN_ROUTE", i18n("People still on the way")));
    }

    [[nodiscard]] std::vector<ResultLayer> resultLayers() const override { return runLayers(); }

    void take(const Arguments& arguments) override {
        input_.emplace(arguments, settings_, shaking_, openingLog());
        info_ = RunInfo(arguments);
    }

    QVariantMap work(const Job& job) override {
        Summary summary;
        withThreads(settings_.threads, [&] { summary = simulate(job); });
        job.log.info(sentenceOf(summary));
        return {{"SUMMARY", sentenceOf(summary)},
                {"ARRIVED", summary.arrived},
                {"TRAPPED", summary.trapped},
                {"CUT_OFF", summary.cutOff},
                {"EN_ROUTE", summary.enRoute}};
    }

    Summary simulate(const Job& job) {
        const InterruptibleOverlay interruptible(job.progress);
        QElapsedTimer clock;
        clock.start();
        const Study study = readRecorded(*input_, info_, job.log, job.progress.part(0, 0.05, "Reading the layers"));
        std::vector<StageTime> times{{"reading", lap_s(clock)}};

        IntactCity city(study.scene, job.progress);
        Replicate replicate(city, settings_, job.progress.part(0.05, 0.3));
        Replicate& own = replicate.under(study.design, job.progress);
        RunResult result = own.walk(study.design, makeSpillFile, job.progress.part(0.3, 0.75));
        own.addAccess(study.design, result, job.progress.part(0.75, 0.8));

        clock.restart();
        const Progress writing = job.progress.part(0.8, 1);
        job.output.write(study.frame, writing, [&](GeoPackage& package) {
            writeRuins({package}, own.scene().buildings, study.buildingSources, result.ruins);
            writeAccess({package}, study.scene, result.access.tally);
            if (!study.scene.carriageway.empty()) {
                writeRunPlan(package, {study.scene, {study.design}, settings_}, study.frame);
            }
            finishRun({package}, own, result, writing);
            writeNecks({package}, result.necks);
            record(result, study.frame, job.log);
            times.insert(times.end(), result.times.begin(), result.times.end());
            times.push_back({"writing", std::max(0.0, lap_s(clock) - result.times.back().seconds)});
            record(times, job.log);
            info_.write(package, job.log);
        });
        return result.analysis.summary;
    }

    void record(const RunResult& result, const MapFrame& frame, Log& log) {
        info_.add("floor_capacity", textOf(std::round(result.floorCapacity)));

        for (const Notice& notice : result.notices) {
            log.warn(inWords(notice, frame.origin()));
        }
    }

    void record(const std::vector<StageTime>& times, const Log& log) {
        QStringList parts;
        for (const StageTime& time : times) {
            const QString seconds = QString::number(time.seconds, 'f', 2);
            info_.add("time_s." + textOf(time.stage), seconds);
            parts.append(i18n("%1 %2 s", time.stage, seconds));
        }
        log.info(i18n("Time by stage: %1.", parts.join(", ")));
    }

    RunSettings settings_;
    Shaking shaking_;
    std::optional<StudyInput> input_;
    RunInfo info_;
};

const Offer<Simulate> kOffer;

} // namespace
} // namespace clearway
