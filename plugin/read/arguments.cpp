#include "plugin/read/arguments.h"

#include "core/base/ranges.h"
#include "plugin/base/text.h"
#include "plugin/read/cells.h"
#include "plugin/read/sheet_layer.h"

#include <qgsprocessingalgorithm.h>
#include <qgsproject.h>
#include <qgsvariantutils.h>
#include <qgsvectorlayer.h>

#include <QFileInfo>
#include <QRegularExpression>

namespace clearway {
namespace {

template <typename Held>
bool holds(const QVariant& value) {
    return value.userType() == qMetaTypeId<Held>();
}

bool isList(const QVariant& value) {
    return holds<QVariantList>(value) || holds<QStringList>(value);
}

QgsMapLayer* layerIn(const QVariant& value) {
    return qobject_cast<QgsMapLayer*>(qvariant_cast<QObject*>(value));
}

/// The value inside what the desktop and the Modeler wrap it in.
QVariant unwrapped(const QVariant& value, const QgsProcessingContext& context) {
    if (holds<QgsProcessingFeatureSourceDefinition>(value)) {
        return value.value<QgsProcessingFeatureSourceDefinition>().source.value(context.expressionContext());
    }
    if (holds<QgsProcessingOutputLayerDefinition>(value)) {
        return value.value<QgsProcessingOutputLayerDefinition>().sink.value(context.expressionContext());
    }
    return holds<QgsProperty>(value) ? value.value<QgsProperty>().value(context.expressionContext()) : value;
}

bool isBlank(const QVariant& value) {
    return QgsVariantUtils::isNull(value) || (holds<QString>(value) && value.toString().trimmed().isEmpty()) ||
           (isList(value) && value.toList().isEmpty());
}

QString textIn(const QVariant& value) {
    if (isList(value)) {
        return transformedTo<QStringList>(value.toList(), textIn).join(';');
    }
    if (holds<QgsCoordinateReferenceSystem>(value)) {
        return describe(value.value<QgsCoordinateReferenceSystem>());
    }
    return layerIn(value) != nullptr ? layerIn(value)->name() : value.toString().trimmed();
}

} // namespace

const QgsProcessingParameterDefinition* Arguments::definition(const QString& name) const {
    const QgsProcessingParameterDefinition* found = algorithm_.parameterDefinition(name);
    if (found == nullptr) {
        throw std::logic_error("There is no parameter " + name.toStdString());
    }
    return found;
}

bool Arguments::isGiven(const QString& name) const {
    return !isBlank(unwrapped(values_.value(name), context_));
}

QVariant Arguments::valueOf(const QString& name) const {
    return isGiven(name) ? unwrapped(values_.value(name), context_) : definition(name)->defaultValue();
}

QString Arguments::text(const QString& name) const {
    return textIn(valueOf(name));
}

std::vector<Arguments> Arguments::withEach(const QString& name) const {
    const QVariant given = values_.value(name);
    std::vector<Arguments> all;
    for (const QVariant& item : isList(given) ? given.toList() : QVariantList{given}) {
        all.emplace_back(*this).values_[name] = item;
    }
    return all;
}

QgsCoordinateReferenceSystem Arguments::crs(const QString& name) const {
    if (!isGiven(name)) {
        return {};
    }
    QgsCoordinateReferenceSystem found = QgsProcessingParameters::parameterAsCrs(definition(name), values_, context_);
    if (!found.isValid() && !holds<QgsCoordinateReferenceSystem>(valueOf(name))) {
        refuse(i18n("%1 is \"%2\", which is no known CRS. Give one as EPSG:26912.", name, text(name)));
    }
    return found;
}

QgsCoordinateReferenceSystem Arguments::assumedCrs() const {
    return algorithm_.parameterDefinition("ASSUME_CRS") == nullptr ? QgsCoordinateReferenceSystem() : crs("ASSUME_CRS");
}

std::optional<VectorInput> Arguments::optionalVector(const QString& name) const {
    return isGiven(name) ? std::optional(vector(name)) : std::nullopt;
}

QgsVectorLayer* Arguments::layerOf(const QString& name, bool mayOpen) const {
    QgsMapLayer* given = layerIn(valueOf(name));
    return qobject_cast<QgsVectorLayer*>(
        given != nullptr ? given
                         : QgsProcessingUtils::mapLayerFromString(text(name), context_, mayOpen,
                                                                  QgsProcessingUtils::LayerHint::Vector));
}

VectorInput Arguments::vector(const QString& name) const {
    VectorInput input = layerOrSheet(name);
    if (takesOutlines(*definition(name))) {
        input.takeClosedLinesAsOutlines();
    }
    return input;
}

VectorInput Arguments::layerOrSheet(const QString& name) const {
    const bool isCsv = layerIn(valueOf(name)) == nullptr && isCsvFile(text(name));
    QgsVectorLayer* layer = layerOf(name, !isCsv);
    if (layer == nullptr && isCsv) {
        return sheet(name, text(name), nullptr);
    }
    if (layer == nullptr || !layer->isValid()) {
        refuse(
            i18n("%1: \"%2\" cannot be opened as a vector layer. See that the file and the layer exist, and that the "
                 "file is not damaged or cut short.",
                 name, text(name)));
    }
    // An empty layer that declares no type of geometry looks like a table too.
    if (!layer->isSpatial() && (layer->featureCount() != 0 || isCsvFile(fileOf(*layer)))) {
        return sheet(name, fileOf(*layer), layer);
    }
    return {name, *layer, values_.value(name).value<QgsProcessingFeatureSourceDefinition>(), assumedCrs(), context_};
}

VectorInput Arguments::sheet(const QString& name, const QString& file, const QgsVectorLayer* table) const {
    auto source = values_.value(name).value<QgsProcessingFeatureSourceDefinition>();
    const bool onlySelected = std::exchange(source.selectedFeaturesOnly, false);
    // QGIS misreads many a CSV file, so its rows are used only where the user has picked or edited some.
    const bool isWholeFile = table == nullptr || (isCsvFile(file) && !onlySelected && table->subsetString().isEmpty() &&
                                                  !table->isModified());
    const QgsCoordinateReferenceSystem crs = assumedCrs();
    SheetLayer made;
    try {
        made = isWholeFile ? layerOfCsv(file, textIn(values_.value("CSV_ENCODING")), crs)
                           : layerOfTable(*table, onlySelected, crs);
    } catch (const InputError& error) {
        refuse(i18n("%1 (%2): %3", name, table != nullptr ? table->name() : QFileInfo(file).fileName(), error.what()));
    }
    VectorInput input(name, *made.layer, source, crs, context_);
    for (const QString& assumption : std::as_const(made.assumptions)) {
        input.addAssumption(assumption);
    }
    for (const QString& warning : std::as_const(made.warnings)) {
        input.addWarning(warning);
    }
    return input;
}

Column Arguments::column(const QString& name, const VectorInput& input) const {
    const QString wanted = text(name);
    Column found = input.column(wanted);
    if (!found.exists() && wanted.compare(definition(name)->defaultValue().toString(), Qt::CaseInsensitive) != 0) {
        refuse(i18n("%1 has no field \"%2\", which %3 names. Its fields are: %4.", input.label(), wanted, name,
                    input.fields().names().join(", ")));
    }
    return found;
}

Column Arguments::column(const QString& name, VectorInput& input, Quantity quantity) const {
    Column found = input.column(column(name, input).name, quantity);
    if (const QString note = unitNote(found, text(name)); !note.isEmpty()) {
        input.addAssumption(note);
    }
    return found;
}

void Arguments::assign(Log& log) const {
    for (const Parameter& row : table_.rows) {
        const bool isMissing = isBlank(valueOf(row.name()));
        if (isMissing && !row.definition->flags().testFlag(Qgis::ProcessingParameterFlag::Optional)) {
            refuse(i18n("%1 (%2) is required.", row.name(), row.definition->description()));
        }
        if (!isMissing && row.assign) {
            log.attempt([&] { row.assign(text(row.name())); });
        }
    }
    for (const std::function<void()>& rule : table_.rules) {
        log.attempt(rule);
    }
}

QStringList Arguments::doubts() const {
    // Nobody ends a decimal in 0, but for a half.
    static const QRegularExpression kDecimalComma(R"(^(\d+),(\d*[1-9]|50)$)");
    QStringList found;
    for (const QString& name : values_.keys()) {
        const Parameter* row = table_.find(name);
        const QRegularExpressionMatch pair =
            kDecimalComma.match(row != nullptr && row->isList ? text(name) : QString());
        if (row == nullptr) {
            found.append(i18n("There is no parameter %1, so it is ignored. Is it misspelt?", name));
        } else if (pair.hasMatch() && text(name) != row->definition->defaultValue().toString()) {
            found.append(i18n("%1 is read as two numbers, %2 and %3. For the one number, type %2.%3.", name,
                              pair.captured(1), pair.captured(2)));
        }
    }
    return found;
}

std::vector<std::pair<QString, QString>> Arguments::asText() const {
    return transformed(algorithm_.parameterDefinitions(), [this](const QgsProcessingParameterDefinition* declared) {
        // A database layer's source may hold a password, and results are handed on.
        return std::pair(declared->name(), QgsDataSourceUri::removePassword(text(declared->name())));
    });
}

/// Opens nothing: a point cloud that is loaded as a layer gets an index written beside it.
QStringList Arguments::filesIn(const QVariant& value) const {
    const QVariant plain = unwrapped(value, context_);
    if (isList(plain)) {
        QStringList files;
        for (const QVariant& item : plain.toList()) {
            files.append(filesIn(item));
        }
        return files;
    }
    const QgsMapLayer* layer = layerIn(plain);
    if (layer == nullptr) {
        layer = QgsProcessingUtils::mapLayerFromString(plain.toString(), context_, false);
    }
    return {layer != nullptr ? fileOf(*layer) : plain.toString().section('|', 0, 0)};
}

QStringList Arguments::inputFiles() const {
    QStringList files;
    for (const QgsProcessingParameterDefinition* declared : algorithm_.parameterDefinitions()) {
        if (!declared->isDestination() && !declared->metadata().contains("may_be_output") &&
            isGiven(declared->name())) {
            files.append(filesIn(values_.value(declared->name())));
        }
    }
    return files;
}

} // namespace clearway
