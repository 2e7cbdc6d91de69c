#pragma once

#include <QVariant>

class QgsFeature;
class QgsMapLayer;
class QgsVectorLayer;

/// What a layer of the project is, by its fields, where its name could mislead.
namespace clearway {

/// Invalid for an empty cell, and where there is no such field.
QVariant cellOf(const QgsFeature& feature, const QString& field);

/// A feature of a layout that names none is a car.
QString elementOf(const QgsFeature& feature);

qint64 carsIn(const QgsVectorLayer& layout);
/// With the empty ones that its file records.
qint64 baysIn(const QgsVectorLayer& layout);

/// False for footprints.
bool mayBeLayout(const QgsMapLayer& layer);

/// False for what Clearway wrote for another purpose, such as a layout with "bays" in its name.
bool mayBeGuessed(const QgsMapLayer& layer, bool asLayout);

} // namespace clearway
