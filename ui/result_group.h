#pragma once

#include <QString>

class QgsMapLayer;
class QgsProject;
class QgsVectorLayer;

namespace clearway {

/// Loads a run's GeoPackage as one group at the top of the layer tree, and folds and hides the groups of earlier runs.
/// A group that showed the same file is replaced. Returns the hulls.
QgsVectorLayer* addResultGroup(QgsProject& project, const QString& package, const QString& title);

bool isResultLayer(const QgsMapLayer& layer);

} // namespace clearway
