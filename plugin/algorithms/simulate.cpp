#include "core/base/parallel.h"
#include "plugin/algorithms/algorithms.h"
#include "plugin/present/wording.h"
#include "plugin/read/study_input.h"
#include "plugin/schema/layer_plan.h"
#include "plugin/store/spill_file.h"
#include "plugin/write/ruins_layers.h"
#include "plugin/write/run_info.h"
#include "plugin/write/run_layers.h"

#include <QElapsedTimer>

namespace clearway {
namespace {

QString sentenceOf(const Summary& summary) {
    return outcomeInWords({{"people", summary.people},
                           {"arrived", summary.arrived},
                           {"trapped", summary.trapped},
                           {"cut_off", summary.cutOff},
                           {"en_route", summary.enRoute},
                           {"t95_s", summary.t95_s ? *summary.t95_s : QVariant()}});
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
                                  "earthquake and one parking layout. Casualties, aftershocks, fire, slopes and "
                                  "moving traffic are not modelled."),
                     .make = makeSimulate}) {}

private:
    void declare(Parameters& parameters) override {
        StudyInput::declare(parameters);
        parameters.packageOutput(i18n("Result"));
        parameters.result(new QgsProcessingOutputString("SUMMARY", i18n("The outcome in words")));
        parameters.result(new QgsProcessingOutputNumber("ARRIVED", i18n("People who arrived")));
        parameters.result(new QgsProcessingOutputNumber("TRAPPED", i18n("People who were trapped")));
        parameters.result(new QgsProcessingOutputNumber("CUT_OFF", i18n("People who were cut off")));
        parameters.result(new QgsProcessingOutputNumber("EN_ROUTE", i18n("People still on the way")));
    }

    [[nodiscard]] std::vector<ResultLayer> resultLayers() const override { return runLayers(); }

    void take(const Arguments& arguments) override {
        Log strict;
        input_.emplace(arguments, strict);
        info_ = RunInfo(arguments);
    }

    QVariantMap work(const Job& job) override {
        QElapsedTimer clock;
        clock.start();
        const Progress reading = job.progress.part(0, 0.05, "Reading the layers");
        const std::optional<MapFrame> frame = input_->frame(job.log, reading.part(0, 0.1));
        if (!frame) {
            refuse(i18n("The inputs hold no building and no assembly site. See to their filters and selections."));
        }
        const Study study = input_->read(*frame, job.log, reading.part(0.1, 0.9));
        for (const VectorInput* layer : input_->layers()) {
            info_.addInput(*layer, reading.part(0.9, 1));
        }
        info_.add("crs", describe(frame->crs()));
        std::vector<StageTime> times{{"reading", lap_s(clock)}};

        const std::shared_ptr<std::iostream> spill = makeSpillFile();
        const RunSettings& settings = input_->settings();
        RunResult result = simulate(study.scene, study.cars, settings, job.progress.part(0.05, 0.8), spill.get());
        record(result, job.log);

        clock.restart();
        const Progress writing = job.progress.part(0.8, 1);
        job.output.write(*frame, writing, [&](GeoPackage& package) {
            writeRuins(package, study.scene.buildings, study.buildingSources, result.ruins);
            withThreads(settings.threads,
                        [&] { analyseAndWrite({package, ""}, study.scene, settings, result, writing); });
            times.insert(times.end(), result.times.begin(), result.times.end());
            times.push_back({"writing", std::max(0.0, lap_s(clock) - result.times.back().seconds)});
            record(times, job.log);
            info_.write(package, job.log);
        });

        const Summary& summary = result.analysis.summary;
        job.log.info(sentenceOf(summary));
        return {{"SUMMARY", sentenceOf(summary)},
                {"ARRIVED", summary.arrived},
                {"TRAPPED", summary.trapped},
                {"CUT_OFF", summary.cutOff},
                {"EN_ROUTE", summary.enRoute}};
    }

    void record(const RunResult& result, Log& log) {
        info_.add("floor_capacity", textOf(std::round(result.floorCapacity)));
        const auto assumed = std::ranges::count_if(result.ruins.buildings, &BuildingDamage::classAssumed);
        if (assumed > 0) {
            log.assume(i18n("The structural class is assumed from the height for %1 of %2 buildings.", assumed,
                            result.ruins.buildings.size()));
        }
        for (const std::string& warning : result.warnings) {
            log.warn(textOf(warning));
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

    std::optional<StudyInput> input_;
    RunInfo info_;
};

} // namespace

std::unique_ptr<Algorithm> makeSimulate() {
    return std::make_unique<Simulate>();
}

} // namespace clearway
