#include "ui/result_group.h"

#include "plugin/processing/result_layers.h"
#include "plugin/results/layer_plan.h"
#include "plugin/text.h"

#include <qgslayertree.h>
#include <qgsproject.h>
#include <qgsvectorlayer.h>

namespace clearway {
namespace {

/// On a group and on its layers: the path of the GeoPackage.
constexpr const char* kResultProperty = "clearway/result";

void putAwayEarlierRuns(QgsProject& project, const QString& package) {
    for (QgsMapLayer* layer : project.mapLayers()) {
        if (layer->customProperty(kResultProperty) == package) {
            project.removeMapLayer(layer);
        }
    }
    for (QgsLayerTreeGroup* group : project.layerTreeRoot()->findGroups()) {
        if (group->customProperty(kResultProperty) == package && group->findLayers().isEmpty()) {
            project.layerTreeRoot()->removeChildNode(group);
        } else if (group->customProperty(kResultProperty).isValid()) {
            group->setItemVisibilityChecked(false);
            group->setExpanded(false);
        }
    }
}

QgsVectorLayer* addLayer(QgsProject& project, QgsLayerTreeGroup& group, const ResultLayer& source,
                         const QString& package) {
    auto* layer = new QgsVectorLayer(sourceOf(source, package), source.title, "ogr",
                                     QgsVectorLayer::LayerOptions(project.transformContext()));
    layer->setCustomProperty(kResultProperty, package);
    if (project.addMapLayer(layer, false) == nullptr) {
        return nullptr;
    }
    QgsLayerTreeLayer* node = group.addLayer(layer);
    node->setItemVisibilityChecked(source.isShown);
    node->setExpanded(QStringList{"hulls", "people", "rubble"}.contains(source.name));
    return layer;
}

} // namespace

QgsVectorLayer* addResultGroup(QgsProject& project, const QString& package, const QString& title) {
    putAwayEarlierRuns(project, package);
    QgsLayerTreeGroup* group = project.layerTreeRoot()->insertGroup(0, title);
    group->setCustomProperty(kResultProperty, package);
    QgsVectorLayer* hulls = nullptr;
    for (const ResultLayer& source : writtenOf(runLayers(), package)) {
        QgsVectorLayer* layer = addLayer(project, *group, source, package);
        hulls = source.name == "hulls" ? layer : hulls;
    }
    QgsLayerTreeGroup* tables = group->addGroup(i18n("Tables"));
    for (const ResultLayer& source :
         {ResultLayer{"summary", i18n("Summary")}, ResultLayer{"hull_stats", i18n("Hull statistics")},
          ResultLayer{"path_stats", i18n("Path statistics")},
          ResultLayer{"run_info", i18n("Settings, repairs and assumptions")}}) {
        addLayer(project, *tables, source, package);
    }
    tables->setExpanded(false);
    return hulls;
}

bool isResultLayer(const QgsMapLayer& layer) {
    return layer.customProperty(kResultProperty).isValid();
}

} // namespace clearway
