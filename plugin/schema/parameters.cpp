#include "plugin/schema/parameters.h"

#include "plugin/base/text.h"

namespace clearway {

Parameters::Declared& Parameters::Declared::help(const QString& text) {
    definition_->setHelp(text);
    return *this;
}

Parameters::Declared& Parameters::Declared::optional() {
    definition_->setFlags(definition_->flags() | Qgis::ProcessingParameterFlag::Optional);
    return *this;
}

Parameters::Declared& Parameters::Declared::advanced() {
    definition_->setFlags(definition_->flags() | Qgis::ProcessingParameterFlag::Advanced);
    return *this;
}

Parameters::Declared Parameters::add(QgsProcessingParameterDefinition* definition) {
    adopt_(definition);
    return Declared(definition);
}

Parameters::Declared Parameters::vector(const QString& name, const QString& label, const SourceTypes& types) {
    QList<int> numbers;
    for (const Qgis::ProcessingSourceType type : types) {
        numbers.append(static_cast<int>(type));
    }
    return add(new QgsProcessingParameterFeatureSource(name, label, numbers));
}

Parameters::Declared Parameters::field(const QString& name, const QString& label, const QString& layer,
                                       const QString& standard) {
    return add(new QgsProcessingParameterField(name, label, standard.isEmpty() ? QVariant() : standard, layer))
        .optional();
}

Parameters::Declared Parameters::number(const QString& name, const QString& label, std::optional<double> standard,
                                        Bounds bounds) {
    auto* definition =
        new QgsProcessingParameterNumber(name, label, Qgis::ProcessingNumberParameterType::Double,
                                         standard ? *standard : QVariant(), !standard, bounds.least, bounds.most);
    definition->setMetadata({{"widget_wrapper", QVariantMap{{"decimals", 2}}}});
    return add(definition);
}

Parameters::Declared Parameters::integer(const QString& name, const QString& label, int standard, Bounds bounds) {
    return add(new QgsProcessingParameterNumber(name, label, Qgis::ProcessingNumberParameterType::Integer, standard,
                                                false, bounds.least, bounds.most));
}

Parameters::Declared Parameters::choice(const QString& name, const QString& label, const QStringList& options) {
    return add(new QgsProcessingParameterEnum(name, label, options, false, options.first(), false, true));
}

Parameters::Declared Parameters::flag(const QString& name, const QString& label, bool standard) {
    return add(new QgsProcessingParameterBoolean(name, label, standard));
}

Parameters::Declared Parameters::text(const QString& name, const QString& label, const QString& standard) {
    return add(new QgsProcessingParameterString(name, label, standard.isEmpty() ? QVariant() : standard, false,
                                                standard.isEmpty()));
}

void Parameters::assumedCrs() {
    add(new QgsProcessingParameterCrs("ASSUME_CRS", i18n("CRS of inputs that have none")))
        .help(i18n("Without it, an input that has no CRS is refused."))
        .optional()
        .advanced();
    text("CSV_ENCODING", i18n("Encoding of CSV files"))
        .help(i18n("As CP1251 or SHIFT_JIS, for a file that is neither Unicode nor Windows-1252."))
        .advanced();
}

Parameters::Declared Parameters::layerOutput(const QString& label, Qgis::ProcessingSourceType type) {
    return add(new QgsProcessingParameterVectorDestination("OUTPUT", label, type));
}

Parameters::Declared Parameters::packageOutput(const QString& label) {
    return add(new QgsProcessingParameterFileDestination("OUTPUT", label, i18n("GeoPackage (*.gpkg)")));
}

} // namespace clearway
