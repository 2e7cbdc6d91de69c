#include "plugin/write/run_info.h"

#include "plugin/schema/notices.h"
#include "plugin/schema/run_layers.h"
#include "plugin/write/layer_writer.h"

#include <qgsmaplayer.h>

#include <map>

namespace clearway {
namespace {

/// What the metadata of a parameter's layers asks to be said of them. It opens no layer.
QString creditOf(const Arguments& arguments, const QString& name) {
    const QVariant given = arguments.values().value(name);
    QStringList credits;
    if (!QStringList{"source", "multilayer", "raster"}.contains(arguments.definition(name)->type())) {
        return {};
    }
    QList<const QgsMapLayer*> layers{qobject_cast<QgsMapLayer*>(qvariant_cast<QObject*>(given))};
    for (const QString& source : arguments.text(name).split(';', Qt::SkipEmptyParts)) {
        layers.append(QgsProcessingUtils::mapLayerFromString(source, arguments.context(), false));
    }
    layers.removeAll(nullptr);
    for (const QgsMapLayer* layer : std::as_const(layers)) {
        credits += layer->metadata().rights() + layer->metadata().licenses();
    }
    credits.removeDuplicates();
    return credits.join(", ");
}

} // namespace

RunInfo::RunInfo(const Arguments& arguments)
    : entries_{{"format_version", textOf(kFormatVersion)},
               {"model_version", textOf(kModelVersion)},
               {"clearway_version", CLEARWAY_VERSION},
               {"qgis_version", Qgis::version()},
               {"not_modelled", notModelled(arguments.isGiven("TERRAIN"))}} {
    for (const auto& [name, value] : arguments.asText()) {
        add(name, value);
        if (const QString credit = creditOf(arguments, name); !credit.isEmpty()) {
            add(name + ".credit", credit);
        }
    }
}

void RunInfo::set(const QString& key, const QString& value) {
    const auto entry = std::ranges::find(entries_, key, &Entries::value_type::first);
    if (entry == entries_.end()) {
        add(key, value);
    } else {
        entry->second = value;
    }
}

QString RunInfo::value(const QString& key) const {
    const auto entry = std::ranges::find(entries_, key, &Entries::value_type::first);
    return entry == entries_.end() ? QString() : entry->second;
}

void RunInfo::addInput(const VectorInput& input, const Progress& progress, const QString& suffix) {
    add(input.parameter() + suffix + ".name", input.name());
    add(input.parameter() + suffix + ".crs", describe(input.crs()));
    add(input.parameter() + suffix + ".sha256", input.hash(progress));
    if (input.column("osm_id").exists()) {
        add(input.parameter() + suffix + ".osm.credit", QStringLiteral("© OpenStreetMap contributors, ODbL."));
    }
}

void RunInfo::write(GeoPackage& package, const Log& log) const {
    LayerWriter table({package}, kRunInfo);
    table.addAll(entries_);
    std::map<Severity, int> counts;
    for (const Finding& finding : log.findings()) {
        table.add({nameOf(finding.severity) + ('.' + textOf(++counts[finding.severity])), finding.sentence()});
    }
}

} // namespace clearway
