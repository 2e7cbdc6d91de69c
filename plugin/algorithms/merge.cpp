#include "core/study/verdict.h"
#include "plugin/algorithms/shared_steps.h"
#include "plugin/store/study_terms.h"

#include <map>

namespace clearway {
namespace {

LayoutStudy readPart(const QString& path) {
    try {
        LayoutStudy part = readStudy(path);
        if (part.plan.stopping.isOn) {
            refuse(i18n("It was run with UNTIL_SETTLED, so its own result decided how many earthquakes it has, and an "
                        "interval over it and other parts would not hold. Run the parts without UNTIL_SETTLED, or one "
                        "study with a larger REPLICATES."));
        }
        return part;
    } catch (const InputError& error) {
        refuse(i18n("INPUTS (%1): %2", path, error.what()));
    }
}

/// By the number of the typical replicate that it holds.
std::pair<std::uint64_t, QString> earlierResultOf(const LayoutStudy& part) {
    return {part.info.value("study.typical_replicate").toULongLong(), part.earlierResult};
}

class Merge final : public Algorithm {
public:
    Merge()
        : Algorithm({.name = "merge",
                     .title = i18n("Merge the parts of a comparison"),
                     .help = i18n("Gives what one comparison over all the parts' earthquakes gives, with its maps. The "
                                  "parts must differ only in their earthquakes, and have none in common.\n\nUse it to "
                                  "spread a study over several machines. Choose the number of earthquakes before "
                                  "you see a call. It needs none of the study's inputs.")}) {}

private:
    void declare(Parameters& rows) override {
        rows.add(new QgsProcessingParameterMultipleLayers("INPUTS", i18n("Results of compare or merge"),
                                                          Qgis::ProcessingSourceType::File),
                 i18n("The GeoPackages of the parts, in any order."));
        rows.threads(threads_);
        rows.packageOutput(i18n("Result"));
        addOutput(new QgsProcessingOutputString("SUMMARY", i18n("The verdict in words")));
    }

    [[nodiscard]] std::vector<ResultLayer> resultLayers() const override { return studyLayers(layouts_); }

    void take(const Arguments& arguments) override {
        for (const Arguments& one : arguments.withEach("INPUTS")) {
            paths_.append(one.text("INPUTS").section("|layername=", 0, 0));
        }
    }

    QVariantMap work(const Job& job) override {
        const Progress reading = job.progress.part(0, 0.2, "Reading the parts");
        LayoutStudy study = readPart(paths_.front());
        const QString fingerprint = fingerprintOf(study);
        std::map<std::uint64_t, QString> earlierResults{earlierResultOf(study)};
        for (int index = 1; index < paths_.size(); ++index) {
            reading.advance(static_cast<double>(index) / static_cast<double>(paths_.size()));
            LayoutStudy part = readPart(paths_[index]);
            if (fingerprintOf(part) != fingerprint) {
                refuse(i18n("%1 and %2 are parts of different studies. They differ in %3.", paths_.front(),
                            paths_[index], differencesBetween(study.info, part.info)));
            }
            if (const std::optional<std::uint64_t> shared = study.record.sharedReplicate(part.record)) {
                refuse(i18n("%1 has earthquake %2, and so has a part before it. Leave one of them out, or run it again "
                            "with another FIRST_REPLICATE.",
                            paths_[index], *shared));
            }
            study.record.add(part.record);
            study.runs.merge(part.runs);
            earlierResults.insert(earlierResultOf(part));
        }
        const auto typical = earlierResults.find(typicalReplicate(study.plan, study.record.replicates).number);
        study.earlierResult = (typical != earlierResults.end() ? typical : earlierResults.begin())->second;
        layouts_ = static_cast<int>(study.plan.designs.size());
        study.info.set("OUTPUT", job.output.path());
        study.info.set("merged_from", paths_.join(';'));
        return finishStudy(study, threads_, job, job.progress.part(0.2, 1));
    }

    QStringList paths_;
    int layouts_ = 0;
    int threads_ = 0;
};

const Offer<Merge> kOffer;

} // namespace
} // namespace clearway
