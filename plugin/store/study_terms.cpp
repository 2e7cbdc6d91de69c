#include "plugin/store/study_terms.h"

#include <map>

namespace clearway {
namespace {

/// What identifies a study, by the name that the user knows. An input counts by its content, wherever its file lies.
std::map<QString, QString> termsOf(const RunInfo& info, const QStringList& ignored) {
    const QStringList mayDiffer{"THREADS", "OUTPUT", "REPLICATES", "FIRST_REPLICATE", "LAYOUTS", "REUSE"};
    std::map<QString, QString> terms;
    for (const auto& [key, value] : info.entries()) {
        if (ignored.contains(key.section('.', 0, 0))) {
            continue;
        }
        if (key.endsWith(".sha256")) {
            terms[key.section('.', 0, -2)] = i18n("content %1", value.left(8));
        } else if (key == "model_version" || (key == key.toUpper() && !mayDiffer.contains(key)) ||
                   (key.startsWith("LAYOUTS.") && key.endsWith(".name"))) {
            terms[key] = '"' + value + '"';
        }
    }
    return terms;
}

} // namespace

QString differencesBetween(const RunInfo& one, const RunInfo& other, const QStringList& ignored) {
    std::map<QString, std::pair<QString, QString>> both;
    for (const auto& [key, value] : termsOf(one, ignored)) {
        both[key].first = value;
    }
    for (const auto& [key, value] : termsOf(other, ignored)) {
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

} // namespace clearway
