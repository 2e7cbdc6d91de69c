#include "core/base/ranges.h"
#include "plugin/base/text.h"
#include "plugin/base/versions.h"
#include "plugin/present/plot.h"
#include "plugin/present/result_tree.h"
#include "plugin/present/wording.h"
#include "plugin/report/chapters.h"
#include "plugin/report/neck_table.h"
#include "plugin/report/plates.h"

#include <qgscategorizedsymbolrenderer.h>
#include <qgsfillsymbol.h>
#include <qgslayertree.h>
#include <qgslayout.h>
#include <qgslayoutitemlegend.h>
#include <qgslayoutitemmap.h>
#include <qgslayoutitemmapoverview.h>
#include <qgslayoutitemscalebar.h>
#include <qgslegendrenderer.h>
#include <qgslinesymbol.h>
#include <qgsmaplayerlegend.h>
#include <qgsproject.h>
#include <qgsreferencedgeometry.h>
#include <qgsrenderer.h>
#include <qgsrulebasedrenderer.h>
#include <qgsvectorlayer.h>

#include <array>

namespace clearway {
namespace {

constexpr int kMostMapsOnAPage = 4;
/// Smaller maps have no room for the names of streets, or for a table.
constexpr int kMostLargeMaps = 2;
constexpr double kGap = 4;
constexpr double kCaption = 5;
constexpr double kKeyWidth = 55;
constexpr double kKeyHeight = 29;
/// Of legends in two columns, which leave room for a table.
constexpr double kFlatKeyHeight = 13;
constexpr double kKeyLine = 3.9;
constexpr double kScaleBar = 30;
constexpr double kCloseUp_m = 130;
constexpr int kMostEntries = 6;

/// The denominator of the next round scale.
double roundScale(double least) {
    constexpr std::array kSteps{1.0, 1.1, 1.2, 1.3, 1.4, 1.5, 1.6, 1.8, 2.0, 2.2, 2.5,  2.8,
                                3.0, 3.5, 4.0, 4.5, 5.0, 5.5, 6.0, 7.0, 8.0, 9.0, 10.0, 11.0};
    const double power = std::pow(10, std::floor(std::log10(std::max(least, 100.0))));
    return power * *std::ranges::lower_bound(kSteps, least / power);
}

/// Frames of one size, at one scale, with the legend beside them or below.
struct Grid {
    QRectF area;
    int columns = 1;
    int rows = 1;
    bool hasKeyBeside = false;

    [[nodiscard]] QRectF frame(int index) const {
        const QSizeF cell((area.width() + kGap) / columns, (area.height() + kGap) / rows);
        const int row = index / columns;
        return {area.left() + cell.width() * (index % columns), area.top() + cell.height() * row + kCaption,
                cell.width() - kGap, cell.height() - kGap - kCaption};
    }
    [[nodiscard]] double scaleFor(const QgsRectangle& ground) const {
        return 1000 * std::max(ground.width() / frame(0).width(), ground.height() / frame(0).height());
    }
};

/// The grid of `count` maps in which the ground is drawn largest.
Grid gridFor(const QRectF& room, int count, const QgsRectangle& ground) {
    std::vector<Grid> grids;
    for (int columns = count; columns > 0; --columns) {
        const int rows = (count + columns - 1) / columns;
        grids.push_back({room.adjusted(0, 0, -kKeyWidth - kGap, 0), columns, rows, true});
        grids.push_back({room.adjusted(0, 0, 0, -kKeyHeight - kGap), columns, rows, false});
    }
    return std::ranges::min(grids, {}, [&ground](const Grid& grid) { return grid.scaleFor(ground); });
}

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
    return entries.mid(0, kMostEntries);
}

/// The indices of the entries that a legend shows. A category that no layer has is left out, unless all are wanted.
QList<int> entriesOf(const QList<QgsVectorLayer*>& layers, bool wantsAll) {
    QgsFeatureRenderer* renderer = layers.front()->renderer();
    if (auto* rules = dynamic_cast<QgsRuleBasedRenderer*>(renderer)) {
        return rulesInUse(layers, *rules);
    }
    const auto* categorized = wantsAll ? nullptr : dynamic_cast<const QgsCategorizedSymbolRenderer*>(renderer);
    const int field = categorized != nullptr ? layers.front()->fields().lookupField(categorized->classAttribute()) : -1;
    QSet<QVariant> present;
    for (const QgsVectorLayer* layer : layers) {
        present += layer->uniqueValues(field);
    }
    QList<int> entries;
    for (int entry = 0; entry < renderer->legendSymbolItems().size(); ++entry) {
        if (field < 0 || present.contains(categorized->categories().at(entry).value())) {
            entries.append(entry);
        }
    }
    return entries;
}

class Atlas {
public:
    Atlas(Pages& pages, const Brief& brief, const QgsLayerTreeGroup& layers)
        : pages_(pages), brief_(brief), layers_(layers), ground_(groundOf(layers, brief.result)) {}

    void add(const Plate& plate) {
        QList<const LayoutResult*> layouts;
        bool showsAnything = plate.view == View::Place;
        for (const LayoutResult& layout : brief_.result.layouts) {
            if (const QgsVectorLayer* subject = find(plate.kinds.front(), layout)) {
                layouts.append(&layout);
                showsAnything = showsAnything || subject->featureCount() > 0;
            }
        }
        const bool isWorthACloseUp = brief_.closeUp && std::max(ground_.width(), ground_.height()) > 2.5 * kCloseUp_m;
        if (!showsAnything || layouts.isEmpty() || ground_.isEmpty() ||
            (plate.view == View::CloseUp && !isWorthACloseUp)) {
            return;
        }
        const QList<QgsLayoutItemMap*> before = std::exchange(maps_, {});
        const bool isLarge = plate.view == View::Access || plate.view == View::Gain || plate.listsNecks;
        const int perPage = std::min(static_cast<int>(layouts.size()), isLarge ? kMostLargeMaps : kMostMapsOnAPage);
        for (int first = 0; first < layouts.size(); first += perPage) {
            addPage(plate, layouts.mid(first, perPage), perPage);
        }
        if (plate.view == View::CloseUp) {
            frameOn(before, *maps_.front());
        }
    }

    /// One map of the only layout, in what is left of the column, with its legends below.
    void addInColumn(const Plate& plate) {
        if (ground_.isEmpty()) {
            return;
        }
        const LayoutResult& layout = brief_.result.layouts.front();
        const QRectF room = pages_.room().adjusted(0, 0, 0, -7);
        const Grid grid{room.adjusted(0, 1, 0, -kKeyHeight - 2)};
        const double scale = roundScale(grid.scaleFor(ground_));
        addMap(plate, layout, grid.frame(0), ground_.center(), scale, plate.title);
        QPointF corner(room.left(), grid.area.bottom() + 1);
        for (const QString& kind : plate.kinds) {
            if (plate.legends.contains(kind)) {
                corner.rx() += addLegend(plate, kind, {&layout}, corner).width();
            }
        }
        addScale(*maps_.back(), scale, {room.left(), room.bottom() + 1, room.width(), 7});
    }

private:
    [[nodiscard]] QString captionOf(const LayoutResult& layout) const {
        const bool isBaseline = brief_.result.isComparison() && &layout == &brief_.result.layouts.front();
        return isBaseline ? i18n("%1 (%2)", layout.name, i18n("baseline")) : layout.name;
    }

    [[nodiscard]] QgsVectorLayer* find(const QString& kind, const LayoutResult& layout, bool isWhole = true) const {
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

    void addPage(const Plate& plate, const QList<const LayoutResult*>& layouts, int perPage) {
        pages_.startPage(plate.title, 1);
        pages_.paragraph(plate.meaning);
        QgsReferencedRectangle ground = ground_;
        if (plate.view == View::CloseUp) {
            ground = {QgsRectangle::fromCenterAndSize(*brief_.closeUp, kCloseUp_m, kCloseUp_m), ground_.crs()};
        }
        const QRectF room = pages_.room().adjusted(0, 0, 0, -7);
        const Grid grid = plate.listsNecks ? addNeckTables(layouts, room, perPage) : gridFor(room, perPage, ground);
        const double scale = roundScale(grid.scaleFor(ground));
        for (int index = 0; const LayoutResult* layout : layouts) {
            addMap(plate, *layout, grid.frame(index++), ground.center(), scale, captionOf(*layout));
        }
        const bool hasFlatKey = plate.listsNecks && !grid.hasKeyBeside;
        const double keyTop = hasFlatKey ? room.bottom() - kFlatKeyHeight : grid.area.bottom() + kGap;
        QPointF corner =
            grid.hasKeyBeside ? QPointF(grid.area.right() + kGap, room.top() + kCaption) : QPointF(room.left(), keyTop);
        QStringList keys = plate.kinds + drawnOn(plate);
        keys.removeDuplicates();
        keys.removeAll("walkable");
        for (const QString& kind : std::as_const(keys)) {
            const QSizeF size = addLegend(plate, kind, layouts, corner, hasFlatKey ? 2 : 1);
            corner += grid.hasKeyBeside ? QPointF(0, size.height()) : QPointF(size.width(), 0);
        }
        addScale(*maps_.back(), scale, {room.left(), room.bottom() + 1, room.width(), 7});
    }

    /// Adds a table for each layout, and returns the row of maps that fits above them.
    Grid addNeckTables(const QList<const LayoutResult*>& layouts, const QRectF& room, int perPage) {
        Grid grid = perPage == 1 ? Grid{room.adjusted(0, 0, -kKeyWidth - kGap, 0), 1, 1, true}
                                 : Grid{room.adjusted(0, 0, 0, -kFlatKeyHeight), perPage};
        // The tallest of all layouts decides, so that the maps of every page have one scale.
        double height = 0;
        for (const LayoutResult& layout : brief_.result.layouts) {
            height = std::max(height, pages_.heightOf(neckTable(brief_, layout), grid.frame(0).width()));
        }
        grid.area.adjust(0, 0, 0, -height - kGap);
        for (int index = 0; const LayoutResult* layout : layouts) {
            const QRectF map = grid.frame(index++);
            const QRectF below(map.left(), map.bottom() + kGap / 2, map.width(), height);
            if (const TextTable table = neckTable(brief_, *layout); table.lines.empty()) {
                pages_.label(i18n("No queue formed."), Voice::Body, below);
            } else {
                pages_.placeTable(table, below);
            }
        }
        return grid;
    }

    void addMap(const Plate& plate, const LayoutResult& layout, const QRectF& frame, const QgsPointXY& centre,
                double scale, const QString& caption) {
        const auto layerOf = [&](const QString& kind) { return find(kind, layout, false); };
        auto drawn = transformedTo<QList<QgsMapLayer*>>(drawnOn(plate), layerOf);
        drawn.removeAll(nullptr);
        auto* map = new QgsLayoutItemMap(&pages_.layout());
        pages_.place(map, frame, i18n("%1: %2", plate.title, layout.name));
        map->setLayers(drawn);
        map->setKeepLayerSet(true);
        map->setFrameEnabled(true);
        map->setFrameStrokeColor(0x8A8F98);
        map->setFrameStrokeWidth(QgsLayoutMeasurement(0.15));
        map->zoomToExtent(
            QgsRectangle::fromCenterAndSize(centre, frame.width() * scale / 1000, frame.height() * scale / 1000));
        maps_.append(map);
        pages_.label(caption, Voice::Lead, {frame.left(), frame.top() - kCaption, frame.width(), kCaption});
    }

    /// Adds the legend of one kind of layer, and returns the room that it takes.
    QSizeF addLegend(const Plate& plate, const QString& kind, const QList<const LayoutResult*>& layouts, QPointF corner,
                     int columns = 1) {
        QList<QgsVectorLayer*> layers;
        for (const LayoutResult* layout : layouts) {
            if (QgsVectorLayer* layer = find(kind, *layout); layer != nullptr && layer->featureCount() != 0) {
                layers.append(layer);
            }
        }
        const bool isSubject = (plate.view == View::Whole || plate.view == View::CloseUp) && plate.kinds.contains(kind);
        QList<int> entries = layers.isEmpty() ? QList<int>() : entriesOf(layers, isSubject);
        if (plate.view == View::Access && kind == "backdrop") {
            constexpr int kCoveredBuildings = 1;
            entries.removeAll(kCoveredBuildings);
        }
        if (entries.isEmpty() || entries.size() > kMostEntries) {
            return {0, 0};
        }
        const QString title = legendTitleOf(kind, plate);
        auto* legend = new QgsLayoutItemLegend(&pages_.layout());
        legend->setAutoUpdateModel(false);
        QgsLayerTree* root = legend->model()->rootGroup();
        root->clear();
        QgsLayerTreeLayer* node = root->addLayer(layers.front());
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
        const QSizeF size = QgsLegendRenderer(legend->model(), legend->legendSettings()).minimumSize();
        pages_.place(legend, {corner, size}, title);
        return size + QSizeF(4, 3);
    }

    void addScale(QgsLayoutItemMap& map, double scale, const QRectF& frame) {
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
        const QRectF beside = frame.adjusted(62, 2, 0, 0);
        if (brief_.result.isSearch()) {
            // A column has no room for both on one line.
            pages_.label(note.front(), Voice::Note, beside.translated(0, -2), Qt::AlignRight);
            pages_.label(creditsOf(brief_).join(' '), Voice::Note, beside.translated(0, 1.6), Qt::AlignRight);
        } else {
            pages_.label((note + creditsOf(brief_)).join(' '), Voice::Note, beside, Qt::AlignRight);
        }
    }

    static void frameOn(const QList<QgsLayoutItemMap*>& maps, QgsLayoutItemMap& closeUp) {
        for (QgsLayoutItemMap* map : maps) {
            QgsLayoutItemMapOverview* overview = map->overview();
            overview->setLinkedMap(&closeUp);
            const QVariantMap look{{"style", "no"}, {"outline_color", "0,0,0"}, {"outline_width", "0.4"}};
            // A bare pointer before QGIS 3.44, and an owning one since.
            overview->setFrameSymbol(std::unique_ptr<QgsFillSymbol>(QgsFillSymbol::createSimple(look)).release());
            overview->setEnabled(true);
        }
    }

    Pages& pages_;
    const Brief& brief_;
    const QgsLayerTreeGroup& layers_;
    QgsReferencedRectangle ground_;
    /// The maps of the plate that was added last.
    QList<QgsLayoutItemMap*> maps_;
};

} // namespace

void addMaps(Pages& pages, const Brief& brief, QgsProject& project) {
    addBackdrops(project, brief.result);
    Atlas atlas(pages, brief, *project.layerTreeRoot());
    for (const Plate& plate : platesOf(brief.result)) {
        atlas.add(plate);
    }
}

void addMapOfChanges(Pages& pages, const Brief& brief, const QgsProject& project) {
    Atlas(pages, brief, *project.layerTreeRoot()).addInColumn(plateOfChanges(brief.result));
}

} // namespace clearway
