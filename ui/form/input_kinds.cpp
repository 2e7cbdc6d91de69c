#include "ui/form/input_kinds.h"

#include "plugin/present/result_tree.h"
#include "plugin/read/layout_bays.h"

#include <qgsvectorlayer.h>

#include <QRegularExpression>

namespace clearway {
namespace {

bool hasField(const QgsMapLayer& layer, const char* name) {
    const auto* vector = qobject_cast<const QgsVectorLayer*>(&layer);
    return vector != nullptr && vector->fields().lookupField(name) >= 0;
}

/// Whatever it is called. The second pair are the fields of the bays beside a layout.
bool isLayout(const QgsMapLayer& layer) {
    return hasField(layer, "p_parked") || (hasField(layer, "bay_id") && hasField(layer, "street_id"));
}

} // namespace

QVariant cellOf(const QgsFeature& feature, const QString& field) {
    const QVariant value = feature.attribute(feature.fields().lookupField(field));
    return QgsVariantUtils::isNull(value) ? QVariant() : value;
}

QString elementOf(const QgsFeature& feature) {
    const QString element = cellOf(feature, "element").toString().trimmed().toLower();
    return element.isEmpty() ? QStringLiteral("car") : element;
}

qint64 carsIn(const QgsVectorLayer& layout) {
    if (!hasField(layout, "element")) {
        return layout.featureCount();
    }
    qint64 cars = 0;
    QgsFeatureIterator all = layout.getFeatures(QgsFeatureRequest().setFlags(Qgis::FeatureRequestFlag::NoGeometry));
    for (QgsFeature feature; all.nextFeature(feature);) {
        cars += elementOf(feature) == "car" ? 1 : 0;
    }
    return cars;
}

qint64 baysIn(const QgsVectorLayer& layout) {
    const std::unique_ptr<QgsVectorLayer> bays = baysBeside(layout);
    return std::max<qint64>(carsIn(layout), bays != nullptr ? bays->featureCount() : 0);
}

bool mayBeLayout(const QgsMapLayer& layer) {
    static const QRegularExpression kFootprints("building|footprint|bldg", QRegularExpression::CaseInsensitiveOption);
    return isLayout(layer) || hasField(layer, "element") ||
           !(hasField(layer, "height_src") || hasField(layer, "bldg_id") || layer.name().contains(kFootprints));
}

bool mayBeGuessed(const QgsMapLayer& layer, bool asLayout) {
    return !layer.customProperty(kFindingProperty).isValid() && (asLayout ? mayBeLayout(layer) : !isLayout(layer));
}

} // namespace clearway
