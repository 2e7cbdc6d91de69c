#include "plugin/read/vector_input.h"

#include "core/base/ranges.h"
#include "plugin/base/text.h"
#include "plugin/io/gdal_support.h"
#include "plugin/read/city_features.h"
#include "plugin/read/layout_bays.h"

#include <qgsexception.h>
#include <qgsexpression.h>
#include <qgsprocessingcontext.h>
#include <qgsprocessingparameters.h>
#include <qgsproviderregistry.h>
#include <qgsvectorlayer.h>
#include <qgsvectorlayerfeatureiterator.h>

#include <QCryptographicHash>
#include <ogr_api.h>

namespace clearway {
namespace {

/// Arcs become chords of 5 degrees, which lie within a thousandth of the radius.
constexpr double kArcStep_rad = 0.0873;

QVariantMap sourceParts(const QgsMapLayer& layer) {
    return QgsProviderRegistry::instance()->decodeUri(layer.providerType(), layer.source());
}

/// The layers of one GeoPackage, given by path, would all take the file's name.
QString nameOf(const QgsVectorLayer& layer) {
    const QString inFile = sourceParts(layer).value("layerName").toString();
    return layer.project() == nullptr && !inFile.isEmpty() ? inFile : layer.name();
}

/// Given the bare path of a file of several layers, QGIS opens the first without a word. These are all, or none.
QStringList layersSharingPath(const QgsVectorLayer& layer) {
    const QVariantMap parts = sourceParts(layer);
    if (layer.providerType() != "ogr" || !parts.value("layerName").toString().isEmpty() ||
        !parts.value("layerId").isNull() || layer.dataProvider()->subLayerCount() < 2) {
        return {};
    }
    std::vector<std::string> names = layerNames(pathOf(layer.source().section('|', 0, 0)));
    std::erase(names, "layer_styles");
    return names.size() > 1 && !isLayoutFile(names) ? transformedTo<QStringList>(names, textOf<std::string>)
                                                    : QStringList();
}

bool holdsCityBuildings(const QgsVectorLayer& layer) {
    if (layer.storageType() != "GML" || !isCityGml(layer.source().section('|', 0, 0).toStdString())) {
        return false;
    }
    const QVariantMap parts = sourceParts(layer);
    const std::vector<std::string> names = layerNames(pathOf(layer.source().section('|', 0, 0)));
    const auto number = static_cast<std::size_t>(parts.value("layerId").toInt());
    const QString named = parts.value("layerName").toString();
    return named.isEmpty() ? number < names.size() && names[number] == "Building" : named == "Building";
}

/// A geodatabase whose index is cut opens as an empty layer. GDAL says so only as it opens, which QGIS ignores.
std::optional<std::string> failureBehindEmptyLayer(const QgsVectorLayer& layer) {
    if (layer.storageType() != "OpenFileGDB" || layer.featureCount() > 0) {
        return std::nullopt;
    }
    const QByteArray name = sourceParts(layer).value("layerName").toString().toUtf8();
    return failureIn([&] {
        if (GDALDatasetH file = GDALOpenEx(fileOf(layer).toUtf8(), GDAL_OF_VECTOR, nullptr, nullptr, nullptr)) {
            if (OGRLayerH rows =
                    name.isEmpty() ? GDALDatasetGetLayer(file, 0) : GDALDatasetGetLayerByName(file, name)) {
                OGR_L_GetFeatureCount(rows, 1);
            }
            GDALClose(file);
        }
    });
}

std::optional<Heading> headingOf(const QgsField& field, Quantity quantity) {
    const std::optional<Heading> named = readHeading(field.name().toStdString(), quantity);
    return named ? named : readHeading(field.alias().toStdString(), quantity);
}

/// GeoPackage has placeholders for "no CRS", which QGIS takes for real ones.
bool isKnown(const QgsCoordinateReferenceSystem& crs) {
    return crs.isValid() && !crs.description().startsWith("Undefined ", Qt::CaseInsensitive);
}

bool holds(QgsExpression& filter, QgsExpressionContext& context, const QString& layer) {
    const bool result = filter.evaluate(&context).toBool();
    if (filter.hasEvalError()) {
        refuse(i18n("%1: the filter %2 fails: %3", layer, filter.expression(), filter.evalErrorString()));
    }
    return result;
}

} // namespace

VectorInput::VectorInput(QString parameter, QgsVectorLayer& layer,
                         const QgsProcessingFeatureSourceDefinition& definition,
                         const QgsCoordinateReferenceSystem& assumedCrs, const QgsProcessingContext& context)
    : parameter_(std::move(parameter)), name_(nameOf(layer)),
      source_(std::make_shared<QgsVectorLayerFeatureSource>(&layer)), fields_(layer.fields()), crs_(layer.crs()),
      transforms_(context.transformContext()), expressionContext_(context.expressionContext()),
      featureCount_(layer.featureCount()), featureLimit_(definition.featureLimit),
      isGeoJson_(layer.storageType().startsWith("GeoJSON")) {
    if (const auto failure = failureBehindEmptyLayer(layer)) {
        refuse(i18n("%1 is damaged or cut short. Copy or export it again. GDAL says: %2", label(), *failure));
    }
    if (!isKnown(crs_)) {
        crs_ = assumedCrs;
        addAssumption(i18n("It has no CRS, and is taken to be in %1.", describe(crs_)));
    }
    if (!crs_.isValid() && layer.isSpatial()) {
        refuse(i18n("%1 has no CRS. Set the layer's CRS, or give it as ASSUME_CRS.", label()));
    }
    if (crs_.type() == Qgis::CrsType::Compound) {
        crs_ = crs_.horizontalCrs();
    }
    if (const QStringList all = layersSharingPath(layer); !all.isEmpty()) {
        addWarning(
            i18n("Its file holds several layers, and only the first, %1, is taken. The rest are %2. Name another "
                 "with |layername= after the path, or merge them.",
                 all.first(), QStringList(all.mid(1)).join(", ")));
    }
    if (holdsCityBuildings(layer)) {
        city_ = std::make_shared<CityFeatures>(layer.source().section('|', 0, 0), crs_, fields_);
        addAssumption(i18n("It is CityGML. Each building or part is taken as seen from above, with its measured "
                           "height, or else that of its solid."));
    }
    if (definition.selectedFeaturesOnly) {
        selection_ = layer.selectedFeatureIds();
    }
    expressionContext_.appendScope(layer.createExpressionContextScope());
    addFilter(definition.filterExpression);
}

QString VectorInput::label() const {
    return QString("%1 (%2)").arg(parameter_, name_);
}

Column VectorInput::column(const QString& name) const {
    return {name, name.isEmpty() ? -1 : fields_.lookupField(name)};
}

Column VectorInput::column(const QString& name, Quantity quantity) const {
    Column found = column(name);
    if (found.exists()) {
        found.unit = headingOf(fields_[found.index], quantity).value_or(Heading()).unit;
        return found;
    }
    const std::optional<Heading> wanted = readHeading(name.toStdString(), quantity);
    for (int index = 0; wanted && index < fields_.size(); ++index) {
        if (const auto heading = headingOf(fields_[index], quantity); heading && heading->subject == wanted->subject) {
            return {fields_[index].displayName(), index, heading->unit};
        }
    }
    return found;
}

void VectorInput::addFilter(const QString& expression) {
    if (expression.trimmed().isEmpty()) {
        return;
    }
    const QgsExpression filter(expression);
    if (filter.hasParserError()) {
        refuse(i18n("%1: the filter %2 cannot be read: %3", label(), expression, filter.parserErrorString().trimmed()));
    }
    for (const QString& name : filter.referencedColumns()) {
        if (name != QgsFeatureRequest::ALL_ATTRIBUTES && !column(name).exists()) {
            refuse(i18n("%1 has no field \"%2\", which the filter names. Its fields are: %3.", label(), name,
                        fields_.names().join(", ")));
        }
    }
    filters_.append(expression);
    extent_.reset();
}

void VectorInput::scan(const Progress& progress, const std::function<void(const QgsFeature&)>& visit) const {
    QgsExpressionContext context = expressionContext_;
    std::vector<QgsExpression> filters(filters_.begin(), filters_.end());
    for (QgsExpression& filter : filters) {
        filter.prepare(&context);
    }
    QgsFeatureIterator features = source_->getFeatures();
    QgsFeature feature;
    const QString layer = label();
    const auto passes = [&](QgsExpression& filter) {
        context.setFeature(feature);
        return holds(filter, context, layer);
    };
    const auto next = [&](long long seen) {
        bool isRead = false;
        const auto failure = failureIn([&] { isRead = features.nextFeature(feature); });
        // A GML file whose fault was met as it was opened gives no feature, and no further error.
        if (!failure && !isRead && seen == 0 && featureCount_ > 0) {
            refuse(
                i18n("%1 is damaged or cut short: none of its features can be read. Copy or export it again.", layer));
        }
        // GDAL also reports a whole feature whose coordinates are null, which only lacks a geometry.
        if (failure && !(isGeoJson_ && failure->ends_with("Missing 'coordinates' member."))) {
            refuse(i18n("%1 is damaged or cut short, and cannot be read beyond its first %2 features. Copy or export "
                        "it again. GDAL says: %3",
                        layer, seen, *failure));
        }
        return isRead;
    };
    for (long long seen = 0, taken = 0; taken != featureLimit_ && next(seen); ++seen) {
        progress.advance(static_cast<double>(seen) / static_cast<double>(std::max(featureCount_, seen + 1)));
        if ((!selection_ || selection_->contains(feature.id())) && std::ranges::all_of(filters, passes)) {
            if (city_) {
                std::ranges::for_each(city_->partsOf(feature, progress), std::cref(visit));
            } else {
                visit(feature);
            }
            ++taken;
        }
    }
}

QgsRectangle VectorInput::extent(const Progress& progress) const {
    if (extent_) {
        return *extent_;
    }
    Box box;
    DegreeExtent degrees;
    const bool isInDegrees = crs_.isGeographic();
    scan(progress, [&](const QgsFeature& feature) {
        const QgsGeometry geometry = feature.geometry();
        if (const QgsRectangle own = geometry.boundingBox(); !geometry.isEmpty() && own.isFinite()) {
            box.add(boxOf(own));
            for (auto vertex = geometry.vertices_begin(); isInDegrees && vertex != geometry.vertices_end(); ++vertex) {
                degrees.add({(*vertex).x(), (*vertex).y()});
            }
        }
    });
    box = isInDegrees && box.size().x > 180 ? degrees.box() : box;
    const QgsRectangle found = rectangleOf(box);
    if (!box.isEmpty() && !canLieIn(found, crs_)) {
        refuse(i18n("%1: its coordinates (extent %2) cannot be in its CRS, %3. Assign the CRS that they are really "
                    "in, or remove the features that lie astray.",
                    label(), describe(found), describe(crs_)));
    }
    extent_ = found;
    return found;
}

void VectorInput::refuseMoveTo(const QgsCoordinateReferenceSystem& crs) const {
    refuse(i18n("%1: its coordinates (extent %2) cannot be taken from its CRS, %3, to %4. See that its CRS is right.",
                label(), describe(extent({})), describe(crs_), describe(crs)));
}

QgsRectangle VectorInput::extentIn(const QgsCoordinateReferenceSystem& crs, const Progress& progress) const {
    const QgsRectangle own = extent(progress);
    if (own.isNull() || crs == crs_) {
        return own;
    }
    const QgsCoordinateTransform transform(crs_, crs, transforms_);
    if (!transform.isValid()) {
        refuseMoveTo(crs);
    }
    try {
        return transform.transformBoundingBox(own);
    } catch (const QgsCsException&) {
        refuseMoveTo(crs);
    }
}

MapFrame VectorInput::frameAround(const VectorInput& site, const Progress& progress) const {
    const QgsRectangle own = extent(progress);
    const QgsRectangle shared = own.intersect(site.extentIn(crs_, progress));
    return {crs_, shared.isNull() ? own : shared, transforms_, label()};
}

MapFrame VectorInput::frame(const Progress& progress) const {
    return {crs_, extent(progress), transforms_, label()};
}

void VectorInput::forEach(const MapFrame& frame, Log& log, const Progress& progress,
                          const std::function<void(Feature&&)>& visit) const {
    std::ignore = extentIn(frame.crs(), progress.part(0, 0.3));
    const QgsCoordinateTransform transform = frame.transformFrom(crs_);
    const bool isElsewhere = crs_ != frame.crs();
    const QString layer = label();
    for (const QString& assumption : assumptions_) {
        log.assume(assumption, {layer});
    }
    for (const QString& warning : warnings_) {
        log.warn(warning, {layer});
    }
    frame.checkDatum(crs_, layer, log);
    int outlines = 0;
    int skipped = 0;
    scan(progress.part(0.3, 1), [&](const QgsFeature& source) {
        Feature feature{.subject = {layer, source.id()}, .attributes = source.attributes()};
        if (QgsGeometry geometry = source.geometry(); !geometry.isEmpty()) {
            geometry.convertToStraightSegment(kArcStep_rad);
            try {
                if (isElsewhere) {
                    geometry.transform(transform);
                }
            } catch (const QgsCsException&) {
                refuseMoveTo(frame.crs());
            }
            setGeometry(feature, *geometry.constGet(), frame.origin(), log);
            outlines += closesOutlines_ && closeOutlines(feature) ? 1 : 0;
        }
        if (feature.hasGeometry() || (keepsBareRows_ && source.geometry().isEmpty())) {
            visit(std::move(feature));
        } else {
            log.repair(i18n("It has no geometry, and is skipped."), feature.subject);
            ++skipped;
        }
    });
    if (outlines > 0) {
        log.assume(i18n("%1 features are closed lines, and are taken as outlines.", outlines), {layer});
    }
    if (skipped > 0) {
        log.warn(i18n("%1 features have no geometry, and are left out.", skipped), {layer});
    }
}

std::vector<Feature> VectorInput::read(const MapFrame& frame, Log& log, const Progress& progress) const {
    std::vector<Feature> features;
    forEach(frame, log, progress, [&features](Feature&& feature) { features.push_back(std::move(feature)); });
    return features;
}

QString VectorInput::hash(const Progress& progress) const {
    QCryptographicHash sum(QCryptographicHash::Sha256);
    sum.addData(describe(crs_).toUtf8());
    scan(progress, [&sum](const QgsFeature& feature) {
        sum.addData(feature.geometry().asWkb());
        for (const QVariant& attribute : feature.attributes()) {
            sum.addData(attribute.toString().toUtf8().append('\0'));
        }
    });
    return QString::fromLatin1(sum.result().toHex());
}

QString fileOf(const QgsMapLayer& layer) {
    return sourceParts(layer).value("path").toString();
}

} // namespace clearway
