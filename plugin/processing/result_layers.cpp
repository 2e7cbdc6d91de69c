#include "plugin/processing/result_layers.h"

#include "plugin/io/geopackage.h"
#include "plugin/text.h"

#include <qgslayertree.h>
#include <qgsprocessingcontext.h>
#include <qgsproject.h>

#include <QFileInfo>

namespace clearway {
namespace {

class Hider final : public QgsProcessingLayerPostProcessorInterface {
public:
    void postProcessLayer(QgsMapLayer* layer, QgsProcessingContext& context,
                          QgsProcessingFeedback* /*feedback*/) override {
        if (QgsLayerTreeLayer* node = context.project()->layerTreeRoot()->findLayer(layer)) {
            node->setItemVisibilityChecked(false);
            node->setExpanded(false);
        }
    }
};

} // namespace

QString sourceOf(const ResultLayer& layer, const QString& package) {
    return package + "|layername=" + layer.name;
}

std::vector<ResultLayer> writtenOf(std::vector<ResultLayer> layers, const QString& package) {
    if (!layers.empty()) {
        const std::vector<std::string> names = layerNames(pathOf(package));
        std::erase_if(layers, [&names](const ResultLayer& layer) {
            return std::ranges::find(names, layer.name.toStdString()) == names.end();
        });
    }
    return layers;
}

void loadOnCompletion(const std::vector<ResultLayer>& layers, const QString& package, QgsProcessingContext& context) {
    const bool isInModel = context.expressionContext().indexOfScope("algorithm_inputs") >= 0;
    if (context.project() == nullptr || isInModel) {
        return;
    }
    for (auto height = static_cast<int>(layers.size()); const ResultLayer& layer : layers) {
        QgsProcessingContext::LayerDetails details(layer.title, context.project(), layer.name,
                                                   QgsProcessingUtils::LayerHint::Vector);
        details.forceName = true;
        details.groupName = i18n("Clearway: %1", QFileInfo(package).completeBaseName());
        details.layerSortKey = height--;
        if (!layer.isShown) {
            details.setPostProcessor(new Hider);
        }
        context.addLayerToLoadOnCompletion(sourceOf(layer, package), details);
    }
}

} // namespace clearway
