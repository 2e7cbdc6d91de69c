#pragma once

#include <qgsfeature.h>
#include <qgsfields.h>

#include <optional>

class QgsCoordinateReferenceSystem;
class QgsMapCanvas;
class QgsVectorLayer;

/// The files and layers that the dock makes, finds and edits. Each function throws InputError where it cannot.
namespace clearway {

/// A path that is neither a file nor `taken`, in the folder `clearway` beside the project, or in a temporary one
/// for a project that was never saved. `ending` has its dot.
QString freshPath(const QString& name, const QString& ending = ".gpkg", const QStringList& taken = {});

/// Loads a file as one of the dock's own layers, above the other inputs. `role` is the parameter that it is for.
QgsVectorLayer& addOwnLayer(const QString& path, const QString& title, const QString& role);

/// Writes the features, fields and CRS of a layer in memory to a fresh file, and loads that.
QgsVectorLayer& keepOwnLayer(QgsVectorLayer& draft, const QString& role);

/// Empty for a layer of the user's.
QString roleOf(const QgsVectorLayer& layer);

/// `definition` is as `Point?field=name:string`.
std::unique_ptr<QgsVectorLayer> makeDraft(const QString& definition, const QString& title,
                                          const QgsCoordinateReferenceSystem& crs);

/// One edit that can be undone. The dock's own layers are saved at once; the user's are left for the user to save.
void editLayer(QgsVectorLayer& layer, const QString& command, const QgsFeatureIds& removed, QgsFeatureList added);

/// With the layer's kind of geometry and its defaults. Values for which it has no field are dropped.
QgsFeature featureFor(const QgsVectorLayer& layer, const QgsGeometry& geometry, const QVariantMap& values = {});

QgsGeometry moved(QgsGeometry geometry, const QgsCoordinateReferenceSystem& from,
                  const QgsCoordinateReferenceSystem& to);

/// The nearest to a point of the map, within QGIS's radius for a click or within so many metres.
std::optional<QgsFeature> featureAt(const QgsVectorLayer& layer, const QgsPointXY& point, QgsMapCanvas& canvas,
                                    double reach_m = 0);

/// Around a geometry of that CRS, in ground metres, a line with flat ends.
QgsGeometry widened(const QgsGeometry& geometry, const QgsCoordinateReferenceSystem& crs, double by_m);

} // namespace clearway
