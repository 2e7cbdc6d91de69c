#include "ui/form/layer_picker.h"

#include "plugin/base/text.h"
#include "plugin/present/result_tree.h"
#include "plugin/schema/run_parameters.h"
#include "ui/form/input_kinds.h"

#include <qgsapplication.h>
#include <qgslayertree.h>
#include <qgsmaplayerproxymodel.h>
#include <qgsproject.h>
#include <qgsvectorlayer.h>

#include <QStyledItemDelegate>

namespace clearway {
namespace {

bool isResult(const QgsMapLayer* layer) {
    return layer->customProperty(kResultProperty).isValid();
}

constexpr int kBaysRole = Qt::UserRole + 1;

/// Shows each layout's bays after its name, which stays the item's text.
class BaysDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        option->text = i18n("%1: %2", option->text, index.data(kBaysRole).toString());
        option->textElideMode = Qt::ElideMiddle;
    }
};

} // namespace

QList<QgsMapLayer*> inputLayers(Qgis::LayerFilters kinds, const QString& namePattern) {
    const QRegularExpression pattern(namePattern, QRegularExpression::CaseInsensitiveOption);
    QList<QgsMapLayer*> shown;
    QList<QgsMapLayer*> hidden;
    for (const QgsLayerTreeLayer* node : QgsProject::instance()->layerTreeRoot()->findLayers()) {
        QgsMapLayer* layer = node->layer();
        if (layer != nullptr && !isResult(layer) && layer->name().contains(pattern) &&
            (namePattern.isEmpty() || mayBeGuessed(*layer, namePattern == kCarsPattern)) &&
            QgsMapLayerProxyModel::layerMatchesFilters(layer, kinds)) {
            (node->isVisible() ? shown : hidden).append(layer);
        }
    }
    return shown + hidden;
}

LayerPicker::LayerPicker(Qgis::LayerFilters kinds, Qgis::LayerFilters guessedKinds, const QString& namePattern,
                         ChangeListener onChange)
    : guessedKinds_(guessedKinds), namePattern_(namePattern), onChange_(std::move(onChange)) {
    setFilters(kinds);
    setAllowEmptyLayer(true, i18n("None"));
    setLayer(nullptr);
    setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(8);
    connect(this, &LayerPicker::layerChanged, this, &LayerPicker::watch);
    connect(this, qOverload<int>(&QComboBox::activated), this, [this] {
        isChosenByUser_ = true;
        onChange_(Change::Chosen);
    });
    // Queued, so that the layer tree is whole by then.
    connect(QgsProject::instance(), &QgsProject::layersAdded, this, [this] { guess(); }, Qt::QueuedConnection);
    // Left alone, the box would move on from a removed layer to the next, and a run would take that without a word.
    connect(model(), &QAbstractItemModel::rowsAboutToBeRemoved, this, [this](const QModelIndex&, int first, int last) {
        if (currentIndex() >= first && currentIndex() <= last) {
            setCurrentIndex(0);
        }
    });
    guess();
}

void LayerPicker::watch(QgsMapLayer* layer) {
    if (layer == watched_) {
        return;
    }
    if (watched_ != nullptr) {
        watched_->disconnect(this);
    }
    watched_ = layer;
    const auto tell = [this] { onChange_(Change::Followed); };
    if (const auto* vector = qobject_cast<QgsVectorLayer*>(layer)) {
        connect(vector, &QgsVectorLayer::layerModified, this, tell);
        connect(vector, &QgsVectorLayer::subsetStringChanged, this, tell);
        connect(vector, &QgsVectorLayer::crsChanged, this, tell);
    }
    tell();
}

void LayerPicker::choose(const QString& source) {
    QgsMapLayer* layer = QgsProject::instance()->mapLayer(source);
    isChosenByUser_ = true;
    setLayer(layer);
    if (layer == nullptr && QFileInfo::exists(source)) {
        setAdditionalItems({source});
        setCurrentIndex(findText(source));
    }
    onChange_(Change::Chosen);
}

void LayerPicker::guessAgain() {
    isChosenByUser_ = false;
    setAdditionalItems({});
    setLayer(nullptr);
    guess();
}

void LayerPicker::suggest(QgsMapLayer* layer) {
    if (!isChosenByUser_ && layer != nullptr) {
        setLayer(layer);
    }
}

QString LayerPicker::source() const {
    if (currentLayer() != nullptr) {
        return currentLayer()->id();
    }
    return additionalItems().contains(currentText()) ? currentText() : QString();
}

void LayerPicker::guess() {
    QList<QgsMapLayer*> results;
    std::ranges::copy_if(QgsProject::instance()->mapLayers(), std::back_inserter(results),
                         [this](const QgsMapLayer* layer) {
                             return isResult(layer) || (namePattern_ == kCarsPattern && !mayBeLayout(*layer));
                         });
    setExceptedLayerList(results);
    if (!isChosenByUser_ && source().isEmpty() && !namePattern_.isEmpty()) {
        setLayer(inputLayers(guessedKinds_, namePattern_).value(0));
    }
}

LayoutList::LayoutList(ChangeListener onChange) : onChange_(std::move(onChange)) {
    setObjectName("LAYOUTS");
    setItemDelegate(new BaysDelegate(this));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    const QgsProject* project = QgsProject::instance();
    connect(project, &QgsProject::layersAdded, this, &LayoutList::refresh, Qt::QueuedConnection);
    connect(project, &QgsProject::layersRemoved, this, &LayoutList::refresh, Qt::QueuedConnection);
    connect(project->layerTreeRoot(), &QgsLayerTree::nameChanged, this, &LayoutList::refresh, Qt::QueuedConnection);
    connect(this, &QListWidget::itemClicked, this, [this] { showOnly(ids_.value(currentRow())); });
}

void LayoutList::choose(const QStringList& ids) {
    bays_.clear();
    ids_ = ids;
    ids_.removeDuplicates();
    isChosenByUser_ = true;
    refresh();
    onChange_(Change::Chosen);
}

void LayoutList::guessAgain() {
    ids_.clear();
    isChosenByUser_ = false;
    refresh();
}

QgsVectorLayer* LayoutList::current() const {
    return QgsProject::instance()->mapLayer<QgsVectorLayer*>(ids_.value(std::max(0, currentRow())));
}

void LayoutList::present(const QgsMapLayer& layer) {
    choose(ids_ + QStringList{layer.id()});
    setCurrentRow(static_cast<int>(ids_.indexOf(layer.id())));
    showOnly(layer.id());
}

void LayoutList::showOnly(const QString& id) const {
    for (const QString& each : ids_) {
        if (QgsLayerTreeLayer* node = QgsProject::instance()->layerTreeRoot()->findLayer(each)) {
            node->setItemVisibilityChecked(each == id);
        }
    }
}

void LayoutList::recount() {
    bays_.clear();
    refresh();
}

void LayoutList::refresh() {
    const QgsProject* project = QgsProject::instance();
    const QStringList before = ids_;
    const QVariant highlighted = currentItem() != nullptr ? currentItem()->data(Qt::UserRole) : QVariant();
    if (!isChosenByUser_) {
        for (const QgsMapLayer* layer : inputLayers(Qgis::LayerFilter::PolygonLayer, kCarsPattern)) {
            ids_.append(layer->id());
        }
        ids_.removeDuplicates();
    }
    clear();
    for (const QString& id : std::exchange(ids_, {})) {
        if (const auto* layer = project->mapLayer<QgsVectorLayer*>(id)) {
            auto* item =
                new QListWidgetItem(QgsApplication::getThemeIcon("/mIconPolygonLayer.svg"),
                                    ids_.isEmpty() ? i18n("%1 (baseline)", layer->name()) : layer->name(), this);
            item->setData(Qt::UserRole, id);
            if (!bays_.contains(id)) {
                bays_[id] = baysIn(*layer);
                connect(layer, &QgsVectorLayer::afterCommitChanges, this, &LayoutList::recount, Qt::UniqueConnection);
            }
            item->setData(kBaysRole, bays_[id] == 1 ? i18n("1 bay") : i18n("%1 bays", bays_[id]));
            ids_.append(id);
        }
    }
    setCurrentRow(std::max(0, static_cast<int>(ids_.indexOf(highlighted.toString()))));
    if (ids_ != before) {
        onChange_(Change::Followed);
    }
}

} // namespace clearway
