#pragma once

#include "plugin/present/result.h"

class QgsLayerTreeGroup;
class QgsProject;
class QgsReferencedRectangle;
class QgsVectorLayer;

/// A result in a project's layer tree. All of it is for the project's own thread.
namespace clearway {

/// A custom property, which a saved project keeps. It marks a result's group and its layers. It holds no path,
/// which would not follow a project that is moved.
inline constexpr const char* kResultProperty = "clearway/result";
/// On a layer that an algorithm wrote as a finding, outside a result's group. It may be chosen as an input, but is
/// never guessed as one.
inline constexpr const char* kFindingProperty = "clearway/finding";
/// On a layer: its table, as `hulls_2`. A thinned view of a large one has `some_` before that, and a view of access
/// has its own kind in the table's place.
inline constexpr const char* kTableProperty = "clearway/table";
/// On a layout's group: its place among the layouts, from 0.
inline constexpr const char* kLayoutProperty = "clearway/layout";

/// The groups below `parent`, at any depth, that have a custom property.
QList<QgsLayerTreeGroup*> groupsWith(const char* property, const QgsLayerTreeGroup& parent);

void applyStyle(QgsVectorLayer& layer, const QString& style);

/// Whether `simulate`, `compare`, `merge` or `kerbs` wrote a GeoPackage with these layers.
bool hasResultTree(const QStringList& layers);

/// Loads a result as a group at the top of the tree. It replaces the group that showed the same file, and folds and
/// hides those of other results. Throws InputError for a file that is no result, and then changes nothing.
QgsLayerTreeGroup* loadResult(QgsProject& project, const QString& package, const QString& title);

/// Fills a group with a result's styled layers and its tables. Each layout of a comparison has a group of its own, of
/// which one is shown at a time: at first the one that differs most from the baseline.
void addResultLayers(QgsProject& project, QgsLayerTreeGroup& group, const Result& result);

/// Shows that layout, with the same kinds of layer as the one before.
void showLayout(QgsLayerTreeGroup& group, int layout);
/// 0 for a single run, or where none is shown.
int shownLayout(const QgsLayerTreeGroup& group);

/// A subject of a comparison, beside those of access.
inline constexpr const char* kHullsSubject = "hulls";

/// Shows one subject in every layout, as AccessView names it, and hides the walk. An empty one does the
/// reverse. The baseline has no gain, and shows the measure itself.
void showSubject(QgsLayerTreeGroup& group, const QString& subject);
/// Empty where the walk is shown.
QString shownSubject(const QgsLayerTreeGroup& group);

/// The place that a result is about, for a map to open on. Empty where it has no map.
QgsReferencedRectangle groundOf(const QgsLayerTreeGroup& group, const Result& result);

/// By its table. Null where there is none.
QgsVectorLayer* findResultLayer(const QgsLayerTreeGroup& group, const QString& table);

/// Of more people's paths than this, a share is drawn at first, so that the map stays quick and can be read.
inline constexpr int kMostPathsDrawn = 2500;
/// One path in so many is drawn.
int pathStride(const LayoutResult& layout);

} // namespace clearway
