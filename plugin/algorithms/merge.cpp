#include "plugin/algorithms/algorithms.h"
#include "plugin/algorithms/study_result.h"
#include "plugin/read/layout_input.h"
#include "plugin/store/spill_file.h"

#include <map>

namespace clearway {
namespace {

/// What identifies a study, by the name that the user knows. An input counts by its content, wherever its file lies.
std::map<QString, QString> termsOf(const RunInfo& info) {
    const QStringList mayDiffer{"THREADS", "OUTPUT", "REPLICATES", "FIRST_REPLICATE", "LAYOUTS"};
    std::map<QString, QString> terms;
    for (const auto& [key, value] : info.entries()) {
        if (key.endsWith(".sha256")) {
            terms[key.section('.', 0, -2)] = i18n("content %1", value.left(8));
        } else if ((key == key.toUpper() && !mayDiffer.contains(key)) ||
                   (key.startsWith("LAYOUTS.") && key.endsWith(".name"))) {
            terms[key] = '"' + value + '"';
        }
    }
    return terms;
}

QString differencesBetween(const RunInfo& one, const RunInfo& other) {
    std::map<QString, std::pair<QString, QString>> both;
    for (const auto& [key, value] : termsOf(one)) {
        both[key].first = value;
    }
    for (const auto& [key, value] : termsOf(other)) {
        both[key].second = value;
    }
    const auto shown = [](const QString& value) { return value.isEmpty() ? i18n("none") : value; };
    QStringList differences;
    for (const auto& [key, values] : both) {
        if (values.first != values.second) {
            differences.append(i18n("%1 (%2 and %3)", key, shown(values.first), shown(values.second)));
        }
    }
    return differences.isEmpty() ? i18n("how their inputs were read: a raster, a datum grid or a library has changed")
                                 : differences.join(", ");
}

LayoutStudy readPart(const QString& path) {
    try {
        return readStudy(path);
    } catch (const InputError& error) {
        refuse(i18n("INPUTS (%1): %2", path, error.what()));
    }
}

class Merge final : public Algorithm {
public:
    Merge()
        : Algorithm({.name = "merge",
                     .title = i18n("Merge the parts of a comparison"),
                     .help = i18n("Gives what one comparison over all the parts' replicates gives, with its maps. The "
                                  "parts must differ only in their replicates, and have none in common.\n\nUse it to "
                                  "spread a study over several machines, or to add replicates to one that is too "
                                  "close to call. It needs none of the study's inputs."),
                     .make = makeMerge}) {}

private:
    void declare(Parameters& parameters) override {
        parameters
            .add(new QgsProcessingParameterMultipleLayers("INPUTS", i18n("Results of compare or merge"),
                                                          Qgis::ProcessingSourceType::File))
            .help(i18n("The GeoPackages of the parts, in any order."));
        parameters.integer("THREADS", i18n("Threads"), 0, {0, 1024})
            .help(i18n("0 is all. The result is the same for any number."))
            .advanced();
        declareStudyResult(parameters);
    }

    [[nodiscard]] std::vector<ResultLayer> resultLayers() const override { return studyLayers(names_); }

    void take(const Arguments& arguments) override {
        for (const Arguments& one : withEach(arguments, "INPUTS")) {
            paths_.append(one.text("INPUTS").section("|layername=", 0, 0));
        }
        resources_ = {.threads = arguments.integer("THREADS"), .spill = makeSpillFile};
    }

    QVariantMap work(const Job& job) override {
        const Progress reading = job.progress.part(0, 0.2, "Reading the parts");
        LayoutStudy study = readPart(paths_.front());
        const QString fingerprint = fingerprintOf(study);
        for (int index = 1; index < paths_.size(); ++index) {
            reading.advance(static_cast<double>(index) / static_cast<double>(paths_.size()));
            const LayoutStudy part = readPart(paths_[index]);
            if (fingerprintOf(part) != fingerprint) {
                refuse(i18n("%1 and %2 are parts of different studies. They differ in %3.", paths_.front(),
                            paths_[index], differencesBetween(study.info, part.info)));
            }
            if (const std::optional<std::uint64_t> shared = study.record.sharedReplicate(part.record)) {
                refuse(i18n("%1 has replicate %2, and so has a part before it. Leave one of them out, or run it again "
                            "with another FIRST_REPLICATE.",
                            paths_[index], *shared));
            }
            study.record.add(part.record);
        }
        for (const Layout& layout : study.plan.layouts) {
            names_.append(textOf(layout.name));
        }
        study.info.set("OUTPUT", job.output.path());
        study.info.set("merged_from", paths_.join(';'));
        return writeStudy(study, resources_, job, job.progress.part(0.2, 1));
    }

    QStringList paths_;
    QStringList names_;
    Resources resources_;
};

} // namespace

std::unique_ptr<Algorithm> makeMerge() {
    return std::make_unique<Merge>();
}

} // namespace clearway
