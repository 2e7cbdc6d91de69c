#include "plugin/algorithms/study_result.h"

#include "plugin/present/sentences.h"
#include "plugin/schema/layer_plan.h"
#include "plugin/write/study_maps.h"
#include "plugin/write/verdict_tables.h"

namespace clearway {
namespace {

/// Starts the keys of `run_info` that depend on which replicates there are.
constexpr const char* kOutcomeKey = "study.";

/// As `0-9, 20-29`.
QString rangesOf(std::span<const Replicate> replicates) {
    QStringList ranges;
    for (std::size_t first = 0, last = 0; first < replicates.size(); first = ++last) {
        while (last + 1 < replicates.size() && replicates[last + 1].number == replicates[last].number + 1) {
            ++last;
        }
        ranges.append(textOf(replicates[first].number) + (last > first ? '-' + textOf(replicates[last].number) : ""));
    }
    return ranges.join(", ");
}

RunInfo infoOn(const LayoutStudy& study, const Replicate& typical, const QString& verdict,
               const QStringList& warnings) {
    RunInfo::Entries entries = study.info.entries();
    std::erase_if(entries, [](const auto& entry) { return entry.first.startsWith(kOutcomeKey); });
    RunInfo info(std::move(entries));
    const std::vector<Replicate>& replicates = study.record.replicates;
    info.set("REPLICATES", textOf(replicates.size()));
    info.set("FIRST_REPLICATE", textOf(replicates.front().number));
    const auto add = [&info](const QString& key, const QString& value) { info.add(kOutcomeKey + key, value); };
    add("fingerprint", fingerprintOf(study));
    add("replicates", rangesOf(replicates));
    add("typical_replicate", textOf(typical.number));
    add("verdict", verdict);
    for (int number = 0; const QString& warning : warnings) {
        add("warning." + textOf(++number), warning);
    }
    return info;
}

} // namespace

void declareStudyResult(Parameters& parameters) {
    parameters.packageOutput(i18n("Result"));
    parameters.result(new QgsProcessingOutputString("SUMMARY", i18n("The verdict in words")));
}

std::vector<ResultLayer> studyLayers(const QStringList& layouts) {
    std::vector<ResultLayer> layers = comparisonTables();
    for (int number = 1; number <= layouts.size(); ++number) {
        for (const ResultLayer& layer : layoutLayers(number == 1)) {
            layers.push_back({layer.name + '_' + textOf(number), layer.title});
        }
    }
    return layers;
}

QVariantMap writeStudy(const LayoutStudy& study, const Resources& resources, const Job& job, const Progress& progress) {
    const std::vector<Replicate>& replicates = study.record.replicates;
    const Replicate& typical = typicalReplicate(study.plan, replicates);
    const QString verdict = verdictInWords(study.plan, replicates).join('\n');
    QStringList warnings;
    job.output.write(study.frame, progress, [&](GeoPackage& package) {
        writeVerdictTables(package, study.plan, replicates);
        warnings = writeMaps(package, study, typical, resources, progress.part(0, 1, "Drawing the maps"));
        infoOn(study, typical, verdict, warnings).write(package, job.log);
        writeStudyData(package, study);
    });
    for (const QString& warning : std::as_const(warnings)) {
        job.log.warn(warning, {i18n("In the typical replicate")});
    }
    job.log.info(verdict);
    return {{"SUMMARY", verdict}};
}

} // namespace clearway
