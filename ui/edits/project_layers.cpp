#include "ui/edits/project_layers.h"

#include "plugin/base/text.h"
#include "plugin/present/result_tree.h"

#include <qgslayertree.h>
#include <qgsmapcanvas.h>
#include <qgsmaptool.h>
#include <qgsprocessingutils.h>
#include <qgsproject.h>
#include <qgsvectorfilewriter.h>
#include <qgsvectorlayer.h>
#include <qgsvectorlayerutils.h>

namespace clearway {
namespace {

constexpr const char* kRoleProperty = "clearway/role";
constexpr int kLongestFileName = 60;

} // namespace

QString freshPath(const QString& name, const QString& ending, const QStringList& taken) {
    const QString home = QgsProject::instance()->homePath();
    const QDir folder(home.isEmpty() ? QgsProcessingUtils::tempFolder() : QDir(home).filePath("clearway"));
    if (!folder.mkpath(".")) {
        refuse(i18n("The folder %1 cannot be made. Save the project where you may write.", folder.path()));
    }
    static const QRegularExpression kUnsafe(R"([^\w-]+)", QRegularExpression::UseUnicodePropertiesOption);
    const QString stem = name.left(kLongestFileName).toLower().replace(kUnsafe, "_");
    for (int number = 1;; ++number) {
        QString path = folder.absoluteFilePath(stem + '_' + textOf(number) + ending);
        if (!QFileInfo::exists(path) && !taken.contains(path)) {
            return path;
        }
    }
}

QgsVectorLayer& addOwnLayer(const QString& path, const QString& title, const QString& role) {
    QgsProject* project = QgsProject::instance();
    auto layer =
        std::make_unique<QgsVectorLayer>(path, title, "ogr", QgsVectorLayer::LayerOptions(project->transformContext()));
    if (!layer->isValid()) {
        refuse(i18n("%1 cannot be opened.", path));
    }
    layer->setCustomProperty(kRoleProperty, role);
    QgsVectorLayer& added = *layer;
    project->addMapLayer(layer.release(), false);
    const QList<QgsLayerTreeNode*> nodes = project->layerTreeRoot()->children();
    const auto firstInput = std::ranges::find_if(
        nodes, [](const QgsLayerTreeNode* node) { return !node->customProperty(kResultProperty).isValid(); });
    project->layerTreeRoot()->insertLayer(static_cast<int>(firstInput - nodes.begin()), &added)->setExpanded(false);
    return added;
}

QgsVectorLayer& keepOwnLayer(QgsVectorLayer& draft, const QString& role) {
    const QString path = freshPath(draft.name());
    QgsVectorFileWriter::SaveVectorOptions options;
    options.driverName = "GPKG";
    options.layerName = role.toLower();
    QString error;
    if (QgsVectorFileWriter::writeAsVectorFormatV3(&draft, path, QgsProject::instance()->transformContext(), options,
                                                   &error) != QgsVectorFileWriter::NoError) {
        QFile::remove(path);
        refuse(i18n("%1 could not be written: %2", path, error));
    }
    return addOwnLayer(path, draft.name(), role);
}

QString roleOf(const QgsVectorLayer& layer) {
    return layer.customProperty(kRoleProperty).toString();
}

std::unique_ptr<QgsVectorLayer> makeDraft(const QString& definition, const QString& title,
                                          const QgsCoordinateReferenceSystem& crs) {
    if (!crs.isValid()) {
        refuse(i18n("The map or the layer has no CRS. Set it first."));
    }
    QgsVectorLayer::LayerOptions options;
    options.skipCrsValidation = true;
    auto draft = std::make_unique<QgsVectorLayer>(definition, title, "memory", options);
    draft->setCrs(crs);
    return draft;
}

void editLayer(QgsVectorLayer& layer, const QString& command, const QgsFeatureIds& removed, QgsFeatureList added) {
    const bool savesAtOnce = !roleOf(layer).isEmpty() && !layer.isEditable();
    if (!layer.isEditable() && !layer.startEditing()) {
        refuse(i18n("The layer %1 cannot be edited. Export it as a GeoPackage, and choose that.", layer.name()));
    }
    layer.beginEditCommand(command);
    const bool isDone =
        (removed.isEmpty() || layer.deleteFeatures(removed)) && (added.isEmpty() || layer.addFeatures(added));
    isDone ? layer.endEditCommand() : layer.destroyEditCommand();
    if (!isDone || (savesAtOnce && !layer.commitChanges())) {
        const QString reason = layer.commitErrors().join(' ');
        if (savesAtOnce) {
            layer.rollBack();
        }
        refuse(i18n("The layer %1 could not be changed. %2", layer.name(), reason));
    }
    layer.triggerRepaint();
}

QgsFeature featureFor(const QgsVectorLayer& layer, const QgsGeometry& geometry, const QVariantMap& values) {
    QgsAttributeMap attributes;
    for (auto value = values.begin(); value != values.end(); ++value) {
        if (const int index = layer.fields().lookupField(value.key()); index >= 0) {
            attributes[index] = value.value();
        }
    }
    return QgsVectorLayerUtils::createFeature(&layer, geometry.coerceToType(layer.wkbType()).value(0), attributes);
}

QgsGeometry moved(QgsGeometry geometry, const QgsCoordinateReferenceSystem& from,
                  const QgsCoordinateReferenceSystem& to) {
    geometry.transform(QgsCoordinateTransform(from, to, QgsProject::instance()));
    return geometry;
}

std::optional<QgsFeature> featureAt(const QgsVectorLayer& layer, const QgsPointXY& point, QgsMapCanvas& canvas,
                                    double reach_m) {
    const QgsCoordinateReferenceSystem crs = canvas.mapSettings().destinationCrs();
    const QgsGeometry click = QgsGeometry::fromPointXY(point);
    const double reach = std::max(QgsMapTool::searchRadiusMU(&canvas),
                                  reach_m > 0 ? widened(click, crs, reach_m).boundingBox().width() / 2 : 0);
    QgsFeatureIterator near = layer.getFeatures(QgsFeatureRequest()
                                                    .setDestinationCrs(crs, QgsProject::instance()->transformContext())
                                                    .setFilterRect(click.boundingBox().buffered(reach)));
    std::optional<QgsFeatureId> nearest;
    double least = reach;
    for (QgsFeature feature; near.nextFeature(feature);) {
        if (const double away = feature.geometry().distance(click); away >= 0 && away < least) {
            least = away;
            nearest = feature.id();
        }
    }
    return nearest ? std::optional(layer.getFeature(*nearest)) : std::nullopt;
}

QgsGeometry widened(const QgsGeometry& geometry, const QgsCoordinateReferenceSystem& crs, double by_m) {
    constexpr int kSegments = 8;
    const QgsPointXY middle = moved(geometry.centroid(), crs, QgsCoordinateReferenceSystem("EPSG:4326")).asPoint();
    const auto ground = QgsCoordinateReferenceSystem::fromProj(
        QString("+proj=aeqd +lon_0=%1 +lat_0=%2 +datum=WGS84").arg(middle.x(), 0, 'f', 1).arg(middle.y(), 0, 'f', 1));
    const auto ends = geometry.type() == Qgis::GeometryType::Line ? Qgis::EndCapStyle::Flat : Qgis::EndCapStyle::Round;
    return moved(moved(geometry, crs, ground).buffer(by_m, kSegments, ends, Qgis::JoinStyle::Round, 2), ground, crs);
}

} // namespace clearway
