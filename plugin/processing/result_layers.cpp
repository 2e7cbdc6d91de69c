#include "plugin/processing/result_layers.h"

#include "plugin/base/text.h"
#include "plugin/io/geopackage.h"
#include "plugin/present/result_tree.h"

#include <qgslayertree.h>
#include <qgsprocessingcontext.h>
#include <qgsprocessingfeedback.h>
#include <qgsproject.h>

#include <QFileInfo>

namespace clearway {
namespace {

/// Processing opens an output without its default style, and so in a random colour.
class Styler final : public QgsProcessingLayerPostProcessorInterface {
public:
    struct Look {
        bool isShown = true;
        bool isFinding = false;
    };

    explicit Styler(Look look) : look_(look) {}

    void postProcessLayer(QgsMapLayer* layer, QgsProcessingContext& context,
                          QgsProcessingFeedback* /*feedback*/) override {
        bool isLoaded = false;
        layer->loadDefaultStyle(isLoaded);
        if (look_.isFinding) {
            layer->setCustomProperty(kFindingProperty, true);
        }
        const QgsProject* project = context.project();
        if (QgsLayerTreeLayer* node =
                project != nullptr && !look_.isShown ? project->layerTreeRoot()->findLayer(layer) : nullptr) {
            node->setItemVisibilityChecked(false);
            node->setExpanded(false);
        }
    }

private:
    Look look_;
};

/// Processing makes no group within a group, so it loads one table, and this puts the whole tree in its place.
class TreeBuilder final : public QgsProcessingLayerPostProcessorInterface {
public:
    TreeBuilder(QString package, QString title) : package_(std::move(package)), title_(std::move(title)) {}

    void postProcessLayer(QgsMapLayer* layer, QgsProcessingContext& context, QgsProcessingFeedback* feedback) override {
        layer->setCustomProperty(kResultProperty, true);
        try {
            loadResult(*context.project(), package_, title_);
        } catch (const std::exception& error) {
            if (feedback != nullptr) {
                feedback->reportError(QString::fromUtf8(error.what()));
            }
        }
    }

private:
    QString package_;
    QString title_;
};

QgsProcessingContext::LayerDetails detailsOf(const ResultLayer& layer, QgsProject* project) {
    QgsProcessingContext::LayerDetails details(layer.title, project, layer.name, QgsProcessingUtils::LayerHint::Vector);
    details.forceName = true;
    return details;
}

} // namespace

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
    if (layers.empty() && context.willLoadLayerOnCompletion(package)) {
        context.layerToLoadOnCompletionDetails(package).setPostProcessor(new Styler({}));
    }
    const bool isInModel = context.expressionContext().indexOfScope("algorithm_inputs") >= 0;
    if (context.project() == nullptr || isInModel || layers.empty()) {
        return;
    }
    const QString title = i18n("Clearway: %1", QFileInfo(package).completeBaseName());
    QStringList tables;
    std::ranges::transform(layerNames(pathOf(package)), std::back_inserter(tables), textOf<std::string>);
    if (hasResultTree(tables)) {
        const ResultLayer table{"run_info", title};
        QgsProcessingContext::LayerDetails details = detailsOf(table, context.project());
        details.setPostProcessor(new TreeBuilder(package, title));
        context.addLayerToLoadOnCompletion(sourceOf(table, package), details);
        return;
    }
    for (auto height = static_cast<int>(layers.size()); const ResultLayer& layer : layers) {
        QgsProcessingContext::LayerDetails details = detailsOf(layer, context.project());
        details.groupName = title;
        details.layerSortKey = height--;
        // Of the files of several layers, only a site has no record of a run.
        details.setPostProcessor(new Styler({layer.isShown, tables.contains("run_info")}));
        context.addLayerToLoadOnCompletion(sourceOf(layer, package), details);
    }
}

} // namespace clearway
