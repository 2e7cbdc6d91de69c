#include "plugin/read/package_shapes.h"

#include "plugin/read/feature.h"
#include "plugin/schema/layer_plan.h"

#include <qgsvectorlayer.h>

namespace clearway {
namespace {

QgsVectorLayer open(const QString& package, const QString& layer) {
    QgsVectorLayer::LayerOptions options(false);
    options.forceReadOnly = true;
    options.skipCrsValidation = true;
    return QgsVectorLayer(sourceOf({layer, {}}, package), layer, "ogr", options);
}

} // namespace

std::vector<ShapedRow> shapesIn(const QString& package, const QString& layer, Vec2 origin) {
    std::vector<ShapedRow> rows;
    if (!PackageReader(package).layers().contains(layer)) {
        return rows;
    }
    Log unheard;
    const QgsVectorLayer source = open(package, layer);
    QgsFeatureIterator all = source.getFeatures();
    for (QgsFeature found; all.nextFeature(found);) {
        Feature feature;
        if (found.hasGeometry()) {
            setGeometry(feature, *found.geometry().constGet(), origin, unheard);
        }
        Cells cells = found.attributeMap();
        for (QVariant& cell : cells) {
            cell = QgsVariantUtils::isNull(cell) ? QVariant() : cell;
        }
        rows.push_back({std::move(feature.shape), std::move(feature.lines), cells});
    }
    return rows;
}

QgsCoordinateReferenceSystem crsOf(const QString& package, const QString& layer) {
    return open(package, layer).crs();
}

} // namespace clearway
