#include "ui/results/stage.h"

#include "plugin/present/result_tree.h"
#include "ui/results/scenes.h"

#include <qgisinterface.h>
#include <qgslayertree.h>
#include <qgslayertreemapcanvasbridge.h>
#include <qgsmapcanvas.h>

namespace clearway {
namespace {

constexpr const char* kStageProperty = "clearway/stage";
constexpr const char* kHiddenProperty = "clearway/hidden_by_stage";

QgsLayerTree& tree() {
    return *QgsProject::instance()->layerTreeRoot();
}

QgsLayerTreeGroup* stageGroup() {
    return groupsWith(kStageProperty, tree()).value(0);
}

/// Intact footprints and other layouts' cars would show through. Base maps and streets stay.
void hideRivals(const QgsLayerTreeGroup& group) {
    for (QgsLayerTreeNode* node : group.children()) {
        const auto* layer =
            QgsLayerTree::isLayer(node) ? qobject_cast<QgsVectorLayer*>(QgsLayerTree::toLayer(node)->layer()) : nullptr;
        const bool isRival = node->customProperty(kResultProperty).isValid() ||
                             (layer != nullptr && layer->geometryType() == Qgis::GeometryType::Polygon);
        if (isRival && node->itemVisibilityChecked()) {
            node->setItemVisibilityChecked(false);
            node->setCustomProperty(kHiddenProperty, true);
        } else if (QgsLayerTree::isGroup(node) && node->itemVisibilityChecked()) {
            hideRivals(*QgsLayerTree::toGroup(node));
        }
    }
}

void showRivals(const QgsLayerTreeNode& parent) {
    for (QgsLayerTreeNode* node : parent.children()) {
        if (node->customProperty(kHiddenProperty).isValid()) {
            node->removeCustomProperty(kHiddenProperty);
            node->setItemVisibilityChecked(true);
        }
        showRivals(*node);
    }
}

} // namespace

Staged whatIsStaged() {
    const QgsLayerTreeGroup* group = stageGroup();
    return group == nullptr ? Staged::Nothing : static_cast<Staged>(group->customProperty(kStageProperty).toInt());
}

void stage(QgisInterface& desktop, Staged scene, const ShownRun& run) {
    const QgsReferencedRectangle view(desktop.mapCanvas()->extent(),
                                      desktop.mapCanvas()->mapSettings().destinationCrs());
    const bool isPlayback = scene == Staged::Playback;
    Layers layers = isPlayback ? playbackLayers(run) : solidLayers(run, view);
    clearStage(desktop);
    hideRivals(tree());
    QgsLayerTreeGroup* group =
        tree().insertGroup(0, isPlayback ? i18n("Playback: %1", run.layout.name) : i18n("3D: %1", run.layout.name));
    group->setCustomProperty(kStageProperty, static_cast<int>(scene));
    for (std::unique_ptr<QgsVectorLayer>& layer : layers) {
        layer->setCustomProperty(kResultProperty, true);
        group->addLayer(QgsProject::instance()->addMapLayer(layer.release(), false))->setExpanded(false);
    }
    desktop.mapCanvas()->setProperty(kStageProperty, static_cast<int>(scene));
    if (isPlayback) {
        startPlayback(desktop, run);
    } else {
        // The view takes the canvas's layers, which would follow the tree only later.
        desktop.layerTreeCanvasBridge()->setCanvasLayers();
        open3dView(desktop, view);
    }
}

void clearStage(QgisInterface& desktop) {
    // The canvas remembers a scene whose group was removed, and the group one that a project was saved with.
    const auto started = static_cast<Staged>(desktop.mapCanvas()->property(kStageProperty).toInt());
    desktop.mapCanvas()->setProperty(kStageProperty, {});
    if (started == Staged::Playback || whatIsStaged() == Staged::Playback) {
        stopPlayback(desktop);
    }
    if (started == Staged::Solids || whatIsStaged() == Staged::Solids) {
        close3dView(desktop);
    }
    if (QgsLayerTreeGroup* group = stageGroup()) {
        QgsProject::instance()->removeMapLayers(group->findLayerIds());
        QgsLayerTree::toGroup(group->parent())->removeChildNode(group);
    }
    showRivals(tree());
}

} // namespace clearway
