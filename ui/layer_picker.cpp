#include "ui/layer_picker.h"

#include "plugin/text.h"
#include "ui/result_group.h"

#include <qgslayertree.h>
#include <qgsproject.h>

namespace clearway {

LayerPicker::LayerPicker(Qgis::LayerFilters kinds, const QString& namePattern)
    : namePattern_(namePattern, QRegularExpression::CaseInsensitiveOption) {
    setFilters(kinds);
    setAllowEmptyLayer(true, i18n("None"));
    setLayer(nullptr);
    setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(8);
    const QgsProject* project = QgsProject::instance();
    connect(this, qOverload<int>(&QComboBox::activated), this, [this] { isChosenByUser_ = true; });
    // Queued, so that the layer tree is whole by then.
    connect(project, &QgsProject::layersAdded, this, [this] { guess(); }, Qt::QueuedConnection);
    connect(project, &QgsProject::readProject, this, [this] {
        setLayer(nullptr);
        guess();
    });
    connect(project, &QgsProject::cleared, this, [this] {
        isChosenByUser_ = false;
        setAdditionalItems({});
        setLayer(nullptr);
    });
    // Left alone, the box would move on from a removed layer to the next, and a run would take that without a word.
    connect(model(), &QAbstractItemModel::rowsAboutToBeRemoved, this, [this](const QModelIndex&, int first, int last) {
        if (currentIndex() >= first && currentIndex() <= last) {
            setCurrentIndex(0);
        }
    });
    guess();
}

void LayerPicker::chooseFile(const QString& path) {
    setAdditionalItems({path});
    setCurrentIndex(findText(path));
    isChosenByUser_ = true;
}

QString LayerPicker::source() const {
    if (currentLayer() != nullptr) {
        return currentLayer()->id();
    }
    return additionalItems().contains(currentText()) ? currentText() : QString();
}

void LayerPicker::guess() {
    const QgsLayerTree* tree = QgsProject::instance()->layerTreeRoot();
    QList<QgsMapLayer*> results;
    std::ranges::copy_if(QgsProject::instance()->mapLayers(), std::back_inserter(results),
                         [](const QgsMapLayer* layer) { return isResultLayer(*layer); });
    setExceptedLayerList(results);
    if (isChosenByUser_ || !source().isEmpty()) {
        return;
    }
    // Of several that fit, one that is shown is the likelier.
    QgsMapLayer* best = nullptr;
    for (int index = 0; index < count(); ++index) {
        QgsMapLayer* offered = layer(index);
        const QgsLayerTreeLayer* node = offered == nullptr ? nullptr : tree->findLayer(offered);
        if (node != nullptr && offered->name().contains(namePattern_) &&
            (best == nullptr || (node->isVisible() && !tree->findLayer(best)->isVisible()))) {
            best = offered;
        }
    }
    setLayer(best);
}

} // namespace clearway
