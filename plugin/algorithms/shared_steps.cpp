#include "plugin/algorithms/shared_steps.h"

#include "core/base/jobs.h"
#include "core/base/parallel.h"
#include "core/geometry/overlay.h"
#include "core/replicate/ground.h"
#include "plugin/present/sentences.h"
#include "plugin/read/package_reader.h"
#include "plugin/store/spill_file.h"
#include "plugin/write/access_writer.h"
#include "plugin/write/neck_writer.h"
#include "plugin/write/run_writer.h"
#include "plugin/write/study_writer.h"

#include <QRegularExpression>

namespace clearway {
namespace {

/// Starts the keys of `run_info` that depend on which replicates there are.
constexpr const char* kOutcomeKey = "study.";
/// A replay that is further than this from its record has taken another course.
constexpr double kReplayTolerance_s = 0.01;

/// The replicate whose runs a result shows in full.
struct TypicalRun {
    QString number;
    QStringList warnings;
    /// For each layout.
    std::vector<RunMaps> maps;
    /// Of how many the layers came from an earlier result.
    int copied = 0;
    /// The layouts whose earlier layers would not do.
    std::vector<std::string> redrawn;
};

/// As `0-9, 20-29`.
QString rangesOf(std::span<const ReplicateRecord> replicates) {
    QStringList ranges;
    for (std::size_t first = 0, last = 0; first < replicates.size(); first = ++last) {
        while (last + 1 < replicates.size() && replicates[last + 1].number == replicates[last].number + 1) {
            ++last;
        }
        ranges.append(textOf(replicates[first].number) + (last > first ? '-' + textOf(replicates[last].number) : ""));
    }
    return ranges.join(", ");
}

RunInfo infoOn(const LayoutStudy& study, const QString& typical, const QString& verdict, const QStringList& warnings) {
    RunInfo::Entries entries = study.info.entries();
    std::erase_if(entries, [](const auto& entry) { return entry.first.startsWith(kOutcomeKey); });
    RunInfo info(std::move(entries));
    const std::vector<ReplicateRecord>& replicates = study.record.replicates;
    info.set("format_version", textOf(kFormatVersion));
    info.set("REPLICATES", textOf(replicates.size()));
    info.set("FIRST_REPLICATE", textOf(replicates.front().number));
    const auto add = [&info](const QString& key, const QString& value) { info.add(kOutcomeKey + key, value); };
    add("fingerprint", fingerprintOf(study));
    if (!study.runs.empty()) {
        add("basis", basisOf(study));
    }
    add("replicates", rangesOf(replicates));
    if (study.plan.stopping.isOn) {
        add("most_replicates", textOf(study.plan.stopping.mostReplicates));
    }
    add("typical_replicate", typical);
    add("verdict", verdict);
    for (int number = 0; const QString& warning : warnings) {
        add("warning." + textOf(++number), warning);
    }
    return info;
}

RunMaps replayLayout(const Destination& to, const Design& design, Replicate& altered, const Progress& progress) {
    RunResult run = altered.walk(design, makeSpillFile, progress.part(0, 0.6));
    altered.addAccess(design, run, progress.part(0.6, 0.7));
    const std::size_t first = to.package.layers().size();
    finishRun(to, altered, run, progress.part(0.7, 1));
    RunMaps maps{.replicate = altered.settings().key.replicate,
                 .firstHulls = run.analysis.firstHulls(),
                 .meanTime_s = run.analysis.summary[kMeanTime].value_or(0)};
    noteLayers(maps, to, first);
    return maps;
}

/// Runs it again, with all that a map shows, but for the layouts whose maps of it an earlier result has.
TypicalRun replayTypicalRun(GeoPackage& package, const LayoutStudy& study, const EarlierMaps& earlier,
                            const Progress& progress) {
    const InterruptibleOverlay interruptible(progress);
    const StudyPlan& plan = study.plan;
    const ReplicateRecord& recorded = typicalReplicate(plan, study.record.replicates);
    RunSettings settings = plan.settings;
    settings.key.replicate = recorded.number;
    IntactCity city(plan.scene, progress);
    Replicate replicate(city, settings, progress.part(0, 0.2));
    writeRuins({package}, plan.scene.buildings, study.buildingSources, replicate.ruins());

    TypicalRun typical{textOf(recorded.number)};
    const QStringList designKeys = designKeysOf(basisOf(study), plan.designs);
    for (std::size_t layout = 0; layout < plan.designs.size(); ++layout) {
        const Progress own = progress.part(0.2, 1).step(layout, plan.designs.size());
        const Design& design = plan.designs[layout];
        const Destination to = forLayout(package, layout);
        if (!design.works.retrofits.empty()) {
            const Replicate& altered = replicate.under(design, own);
            writeRuins(to, altered.scene().buildings, study.buildingSources, altered.ruins());
        }
        const std::string key = designKeys.at(static_cast<int>(layout)).toStdString();
        const std::optional<RunMaps> copied = earlier.copy(key, recorded.number, to);
        typical.copied += copied ? 1 : 0;
        if (!copied && earlier.knows(key, recorded.number)) {
            typical.redrawn.push_back(design.name);
        }
        RunMaps& maps = typical.maps.emplace_back(
            copied ? *copied : replayLayout(to, design, replicate.under(design, own), own.part(0, 0.95)));
        maps.design = key;
        writeAccessChances(to, plan.scene, study.record.reaches.at(layout),
                           layout > 0 ? study.record.reaches.front() : ReachTally());
        if (!settings.walks) {
            continue;
        }
        writeNecks(to, study.record, layout);
        if (layout > 0) {
            writeHullChange(to, design.name,
                            hullChangeOf(maps.firstHulls, typical.maps.front().firstHulls, own.part(0.95, 1)));
        }
        if (std::abs(maps.meanTime_s - recorded.designs[layout].of()[kMeanTime].value_or(0)) > kReplayTolerance_s) {
            typical.warnings =
                QStringList{i18n("The maps of earthquake %1 differ from its rows of runs, which another build of "
                                 "Clearway or another kind of machine made. The verdict is not affected.",
                                 recorded.number)};
        }
    }
    return typical;
}

/// An earlier model cannot be run again, so its typical run is taken as one of the parts wrote it.
TypicalRun copyTypicalRun(GeoPackage& package, const QString& part) {
    QStringList kinds{"hulls_change"};
    for (const LayerInfo* layer : layersOf("simulate")) {
        kinds.append(textOf(layer->name));
    }
    kinds.removeAll("run_info");
    const PackageReader reader(part);
    const QMap<QString, QString> styles = reader.styles();
    for (const QString& layer : reader.layers().filter(QRegularExpression("^(" + kinds.join('|') + ")(_[0-9]+)?$"))) {
        package.copyLayer(pathOf(part), layer.toStdString(), layer.toStdString(), styles[layer].toStdString());
    }
    const RunInfo info(reader.entries("run_info"));
    TypicalRun typical{info.value("study.typical_replicate")};
    for (int number = 1;
         info.value("format_version") == "1" && !info.value("study.warning." + textOf(number)).isEmpty(); ++number) {
        typical.warnings.append(i18n("In the typical earthquake: %1", info.value("study.warning." + textOf(number))));
    }
    typical.warnings.append(i18n("The parts are of model version %1, and this Clearway's is %2. The typical run is "
                                 "that of one part, and may be less typical of the whole.",
                                 info.value("model_version"), kModelVersion));
    return typical;
}

} // namespace

Study readRecorded(StudyInput& input, RunInfo& info, Log& log, const Progress& progress) {
    Study study = input.read(log, progress.part(0, 0.9)).value();
    for (const VectorInput* layer : input.layers()) {
        info.addInput(*layer, progress.part(0.9, 1));
    }
    info.add("crs", describe(study.frame.crs()));
    return study;
}

void takeMarginOfAccess(std::string_view measure, const Arguments& arguments, double& margin, RunInfo& info) {
    if (!measureNamed(measure).needsCrowd && !arguments.isGiven("MARGIN")) {
        margin = measureNamed(measure).margin;
        info.set("MARGIN", textOf(margin));
    }
}

void finishRun(const Destination& to, const Replicate& replicate, RunResult& run, const Progress& progress) {
    const Scene& scene = replicate.scene();
    if (!replicate.settings().walks) {
        replicate.analyse(run, progress);
        run.walkable = groundLeft(scene.area, run.barriers);
        writeGround(to, scene, run);
        writeSummary(to, run.analysis.summary);
        return;
    }
    const auto writeWhatIsKnown = [&](const Progress& own) {
        writeWalks(to, scene, run, stretchesOf(run.record, own), own.part(0, 0.6));
        if (replicate.settings().crowd.explain) {
            writeExplanations(to, run.record, own.part(0.6, 1));
        }
    };
    together({writeWhatIsKnown, [&](const Progress& own) { replicate.analyse(run, own); }},
             progress.part(0, 0.9, "Drawing hulls"));
    progress.part(0.9, 1, "Writing the result").advance(0);
    writeAnalysis(to, scene, run, replicate.settings().analysis.alphas_m);
}

std::vector<ResultLayer> studyLayers(int layouts) {
    std::vector<ResultLayer> layers = comparisonTables();
    for (int number = 1; number <= layouts; ++number) {
        for (const ResultLayer& layer : layoutLayers(number == 1)) {
            layers.push_back({layer.name + '_' + textOf(number), layer.title});
        }
    }
    return layers;
}

QVariantMap finishStudy(const LayoutStudy& study, int threads, const Job& job, const Progress& progress,
                        const EarlierMaps& earlier) {
    const Conclusions conclusions = concludeFrom(study.plan, study.record.replicates);
    const QStringList sentences = verdictInWords(study.plan, conclusions, study.record.replicates.size());
    const QString verdict = sentences.join('\n');
    QStringList warnings =
        noticesInWords(study.plan, conclusions, study.record.replicates.size(), study.frame.origin());
    job.output.write(study.frame, progress, [&](GeoPackage& package) {
        writeVerdictTables(package, study.plan, study.record, conclusions, sentences);
        TypicalRun typical;
        std::vector<PlaceMap> maps;
        const auto addTypicalRun = [&](const Progress& own) {
            typical = study.earlierResult.isEmpty() ? replayTypicalRun(package, study, earlier, own)
                                                    : copyTypicalRun(package, study.earlierResult);
        };
        withThreads(threads, [&] {
            together({addTypicalRun,
                      [&](const Progress& own) {
                          maps = study.plan.settings.walks ? placeMapsOf(study.record, own) : maps;
                      }},
                     progress.part(0, 1, "Drawing the maps"));
        });
        std::ranges::for_each(maps, [&](const PlaceMap& map) { writePlaceMap(package, study.plan, map); });
        if (typical.copied > 0) {
            job.log.info(i18n("The maps of earthquake %1 are reused for %2 of %3 layouts.", typical.number,
                              typical.copied, study.plan.designs.size()));
        }
        for (const std::string& layout : typical.redrawn) {
            job.log.info(
                i18n("The earlier maps of \"%1\" were edited, or are from another release or language, so they "
                     "are drawn again.",
                     layout));
        }
        warnings += typical.warnings;
        infoOn(study, typical.number, verdict, warnings).write(package, job.log);
        writeStudyData(package, study, typical.maps);
    });
    for (const QString& warning : std::as_const(warnings)) {
        job.log.warn(warning);
    }
    job.log.info(verdict);
    return {{"SUMMARY", verdict}};
}

} // namespace clearway
