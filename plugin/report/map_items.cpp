#include "plugin/report/map_items.h"

#include "core/base/ranges.h"
#include "plugin/base/text.h"
#include "plugin/base/versions.h"
#include "plugin/present/plot.h"
#include "plugin/present/result_tree.h"
#include "plugin/present/wording.h"
#include "plugin/report/chapters.h"

#include <qgscategorizedsymbolrenderer.h>
#include <qgslayertree.h>
#include <qgslayout.h>
#include <qgslayoutitemlegend.h>
#include <qgslayoutitemmap.h>
#include <qgslayoutitemscalebar.h>
#include <qgslegendrenderer.h>
#include <qgslinesymbol.h>
#include <qgsmaplayerlegend.h>
#include <qgsrulebasedrenderer.h>
#include <qgsvectorlayer.h>
#include <qgsvectorlayerutils.h>

namespace clearway {
namespace {

constexpr double kKeyLine = 3.9;
constexpr double kScaleBar = 30;
/// Of the scale and the credits together.
constexpr double kWidthOfOneLine = 200;

/// The indices of the rules that draw anything. The last, for what is not known, gives way where there are too many.
QList<int> rulesInUse(const QList<QgsVectorLayer*>& layers, QgsRuleBasedRenderer& renderer) {
    QList<int> entries;
    for (int entry = 0; const QgsRuleBasedRenderer::Rule* rule : renderer.rootRule()->children()) {
        const auto isMet = [rule](const QgsVectorLayer* layer) {
            QgsFeature first;
            return layer->getFeatures(QgsFeatureRequest().setFilterExpression(rule->filterExpression()))
                .nextFeature(first);
        };
        if (std::ranges::any_of(layers, isMet)) {
            entries.append(entry);
        }
        ++entry;
    }
    return entries.mid(0, kMostLegendEntries);
}

} // namespace

QRectF MapGrid::frame(int index) const {
    const QSizeF cell((area.width() + kMapGap) / columns, (area.height() + kMapGap) / rows);
    const int row = index / columns;
    return {area.left() + cell.width() * (index % columns), area.top() + cell.height() * row + caption,
            cell.width() - kMapGap, cell.height() - kMapGap - caption};
}

double MapGrid::scaleFor(const QgsRectangle& ground) const {
    return 1000 * std::max(ground.width() / frame(0).width(), ground.height() / frame(0).height());
}

QList<int> entriesOf(const QList<QgsVectorLayer*>& layers, bool wantsAll) {
    QgsFeatureRenderer* renderer = layers.front()->renderer();
    if (auto* rules = dynamic_cast<QgsRuleBasedRenderer*>(renderer)) {
        return rulesInUse(layers, *rules);
    }
    const auto* categorized = wantsAll ? nullptr : dynamic_cast<const QgsCategorizedSymbolRenderer*>(renderer);
    // As text, because a style's file does not say that a category is a number.
    QSet<QString> present;
    for (const QgsVectorLayer* layer : categorized != nullptr ? layers : QList<QgsVectorLayer*>()) {
        bool isRead = false;
        for (const QVariant& value : QgsVectorLayerUtils::getValues(layer, categorized->classAttribute(), isRead)) {
            present.insert(value.toString());
        }
    }
    QList<int> entries;
    for (int entry = 0; entry < renderer->legendSymbolItems().size(); ++entry) {
        if (categorized == nullptr || present.contains(categorized->categories().at(entry).value().toString())) {
            entries.append(entry);
        }
    }
    return entries;
}

QgsVectorLayer* MapItems::find(const QString& kind, const LayoutResult& layout, bool isWhole) const {
    QStringList tables{kind + layout.suffix, kind};
    if (!isWhole) {
        tables.prepend("some_" + tables.front());
    }
    for (const QString& table : std::as_const(tables)) {
        if (QgsVectorLayer* layer = findResultLayer(layers_, table)) {
            return layer;
        }
    }
    return nullptr;
}

QgsLayoutItemMap* MapItems::addMap(const QString& subject, const QStringList& kinds, const LayoutResult& layout,
                                   const QRectF& frame, const QgsPointXY& centre, double scale) const {
    const auto layerOf = [&](const QString& kind) { return find(kind, layout, false); };
    auto drawn = transformedTo<QList<QgsMapLayer*>>(kinds, layerOf);
    drawn.removeAll(nullptr);
    auto* map = new QgsLayoutItemMap(&pages_.layout());
    pages_.place(map, frame, i18n("%1: %2", subject, layout.name));
    map->setLayers(drawn);
    map->setKeepLayerSet(true);
    map->setFrameEnabled(true);
    map->setFrameStrokeColor(0x8A8F98);
    map->setFrameStrokeWidth(QgsLayoutMeasurement(0.15));
    map->zoomToExtent(
        QgsRectangle::fromCenterAndSize(centre, frame.width() * scale / 1000, frame.height() * scale / 1000));
    return map;
}

void MapItems::addCaption(const QString& caption, const QRectF& map, double height) const {
    pages_.label(caption, Voice::Lead, {map.left(), map.top() - height, map.width(), height});
}

double MapItems::heightOfCaption(const QString& caption, double width) const {
    constexpr int kMostLines = 4;
    return kCaption * std::clamp(pages_.linesOf(caption, Voice::Lead, width), 1, kMostLines);
}

MapItems::Legend MapItems::makeLegend(const QString& title, QgsVectorLayer& layer, const QList<int>& entries,
                                      int columns) const {
    auto* legend = new QgsLayoutItemLegend(&pages_.layout());
    fillByHand(*legend);
    QgsLayerTree* root = legend->model()->rootGroup();
    root->clear();
    QgsLayerTreeLayer* node = root->addLayer(&layer);
    QgsLegendRenderer::setNodeLegendStyle(node, LegendPart::Hidden);
    QgsMapLayerLegendUtils::setLegendNodeOrder(node, entries);
    legend->model()->refreshLayerLegend(node);
    legend->setTitle(title);
    legend->setColumnCount(columns);
    legend->setSplitLayer(columns > 1);
    legend->rstyle(LegendPart::Title).setTextFormat(formatOf(Voice::StrongCell));
    legend->rstyle(LegendPart::SymbolLabel).setTextFormat(formatOf(Voice::Note));
    legend->setStyleMargin(LegendPart::Title, QgsLegendStyle::Bottom, 0.5);
    legend->setStyleMargin(LegendPart::Symbol, QgsLegendStyle::Top, 1);
    legend->setSymbolWidth(5);
    legend->setSymbolHeight(kKeyLine - 1);
    legend->setBoxSpace(0.5);
    legend->setBackgroundEnabled(false);
    return {legend, QgsLegendRenderer(legend->model(), legend->legendSettings()).minimumSize()};
}

void MapItems::place(const Legend& legend, QPointF corner) const {
    pages_.place(legend.item, {corner, legend.size}, legend.item->title());
}

void MapItems::addScale(QgsLayoutItemMap& map, double scale, const QRectF& frame) const {
    auto* bar = new QgsLayoutItemScaleBar(&pages_.layout());
    bar->setLinkedMap(&map);
    bar->setStyle("Line Ticks Up");
    bar->setTextFormat(formatOf(Voice::Note));
    bar->setUnits(Qgis::DistanceUnit::Meters);
    bar->setUnitLabel(i18n("m"));
    bar->setNumberOfSegmentsLeft(0);
    bar->setNumberOfSegments(2);
    bar->setUnitsPerSegment(ticksBetween(0, kScaleBar * scale / 1000, 2).at(1).value);
    bar->setHeight(1.2);
    bar->setLabelBarSpace(1);
    bar->setBoxContentSpace(0);
    bar->lineSymbol()->setWidth(0.2);
    pages_.place(bar, {frame.topLeft(), QSizeF(kScaleBar, frame.height())}, i18n("Scale bar"));
    bar->update();
    const QStringList note{i18n("1 : %1 on A4. Grid north is up.", numberText(scale, 0))};
    const QRectF beside = frame.adjusted(frame.width() < kWidthOfOneLine ? 42 : 62, 2, 0, 0);
    if (frame.width() < kWidthOfOneLine) {
        pages_.label(note.front(), Voice::Note, beside.translated(0, -2), Qt::AlignRight);
        pages_.label(creditsOf(dossier_).join(' '), Voice::Note, beside.translated(0, 1.6), Qt::AlignRight);
    } else {
        pages_.label((note + creditsOf(dossier_)).join(' '), Voice::Note, beside, Qt::AlignRight);
    }
}

} // namespace clearway
