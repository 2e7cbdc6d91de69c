#include "plugin/study/run_info.h"

#include "core/study/run.h"

#include <map>

namespace clearway {

RunInfo::RunInfo(const Arguments& arguments)
    : entries_{{"format_version", textOf(kFormatVersion)},
               {"model_version", textOf(kModelVersion)},
               {"clearway_version", CLEARWAY_VERSION},
               {"qgis_version", Qgis::version()},
               {"not_modelled", i18n("casualties, aftershocks, fire, slopes, moving traffic")}} {
    std::ranges::copy(arguments.asText(), std::back_inserter(entries_));
}

void RunInfo::set(const QString& key, const QString& value) {
    const auto entry = std::ranges::find(entries_, key, &Entries::value_type::first);
    if (entry == entries_.end()) {
        add(key, value);
    } else {
        entry->second = value;
    }
}

void RunInfo::addInput(const VectorInput& input, const Progress& progress, const QString& suffix) {
    add(input.parameter() + suffix + ".name", input.name());
    add(input.parameter() + suffix + ".crs", describe(input.crs()));
    add(input.parameter() + suffix + ".sha256", input.hash(progress));
}

void RunInfo::write(GeoPackage& package, const Log& log) const {
    Table table =
        package.addLayer("run_info", GeometryType::None, {{"key", FieldType::Text}, {"value", FieldType::Text}});
    for (const auto& [key, value] : entries_) {
        table.add({key.toStdString(), value.toStdString()});
    }
    std::map<Severity, int> counts;
    for (const Finding& finding : log.findings()) {
        table.add({nameOf(finding.severity) + ("." + std::to_string(++counts[finding.severity])),
                   finding.sentence().toStdString()});
    }
}

} // namespace clearway
