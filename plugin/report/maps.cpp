#include "plugin/base/text.h"
#include "plugin/present/result_tree.h"
#include "plugin/report/chapters.h"
#include "plugin/report/map_items.h"
#include "plugin/report/neck_table.h"
#include "plugin/report/plates.h"

#include <qgsfillsymbol.h>
#include <qgslayertree.h>
#include <qgslayoutitemmap.h>
#include <qgslayoutitemmapoverview.h>
#include <qgsproject.h>
#include <qgsreferencedgeometry.h>
#include <qgsvectorlayer.h>

#include <array>

namespace clearway {
namespace {

constexpr int kMostMapsOnAPage = 4;
/// Smaller maps have no room for the names of streets, or for a table.
constexpr int kMostLargeMaps = 2;
constexpr double kKeyWidth = 55;
constexpr double kKeyHeight = 29;
/// Of legends in two columns, which leave room for a table.
constexpr double kFlatKeyHeight = 13;
constexpr double kCloseUp_m = 130;

/// The denominator of the next round scale.
double roundScale(double least) {
    constexpr std::array kSteps{1.0, 1.1, 1.2, 1.3, 1.4, 1.5, 1.6, 1.8, 2.0, 2.2, 2.5,  2.8,
                                3.0, 3.5, 4.0, 4.5, 5.0, 5.5, 6.0, 7.0, 8.0, 9.0, 10.0, 11.0};
    const double power = std::pow(10, std::floor(std::log10(std::max(least, 100.0))));
    return power * *std::ranges::lower_bound(kSteps, least / power);
}

/// The grid of `count` maps in which the ground is drawn largest.
MapGrid gridFor(const QRectF& room, int count, const QgsRectangle& ground) {
    std::vector<MapGrid> grids;
    for (int columns = count; columns > 0; --columns) {
        const int rows = (count + columns - 1) / columns;
        grids.push_back({room.adjusted(0, 0, -kKeyWidth - kMapGap, 0), columns, rows, true});
        grids.push_back({room.adjusted(0, 0, 0, -kKeyHeight - kMapGap), columns, rows, false});
    }
    return std::ranges::min(grids, {}, [&ground](const MapGrid& grid) { return grid.scaleFor(ground); });
}

class Atlas {
public:
    Atlas(Pages& pages, const Dossier& dossier, const QgsLayerTreeGroup& layers)
        : pages_(pages), dossier_(dossier), items_(pages, dossier, layers), ground_(groundOf(layers, dossier.result)) {}

    void add(const Plate& plate) {
        QList<const LayoutResult*> layouts;
        bool showsAnything = plate.view == View::Place;
        for (const LayoutResult& layout : dossier_.result.layouts) {
            if (const QgsVectorLayer* subject = items_.find(plate.kinds.front(), layout)) {
                layouts.append(&layout);
                showsAnything = showsAnything || subject->featureCount() > 0;
            }
        }
        const bool isWorthACloseUp = dossier_.closeUp && std::max(ground_.width(), ground_.height()) > 2.5 * kCloseUp_m;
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
        const LayoutResult& layout = dossier_.result.layouts.front();
        const QRectF room = pages_.room().adjusted(0, 0, 0, -kScaleHeight);
        const MapGrid grid{room.adjusted(0, 1, 0, -kKeyHeight - 2)};
        const double scale = roundScale(grid.scaleFor(ground_));
        addMap(plate, layout, grid.frame(0), ground_.center(), scale, plate.title);
        QPointF corner(room.left(), grid.area.bottom() + 1);
        for (const QString& kind : plate.kinds) {
            if (plate.legends.contains(kind)) {
                corner.rx() += addLegend(plate, kind, {&layout}, corner).width();
            }
        }
        items_.addScale(*maps_.back(), scale, {room.left(), room.bottom() + 1, room.width(), kScaleHeight});
    }

private:
    [[nodiscard]] QString captionOf(const LayoutResult& layout) const {
        const bool isBaseline = dossier_.result.isComparison() && &layout == &dossier_.result.layouts.front();
        return isBaseline ? i18n("%1 (%2)", layout.name, i18n("baseline")) : layout.name;
    }

    void addPage(const Plate& plate, const QList<const LayoutResult*>& layouts, int perPage) {
        pages_.startPage(plate.title, 1);
        pages_.paragraph(plate.meaning);
        QgsReferencedRectangle ground = ground_;
        if (plate.view == View::CloseUp) {
            ground = {QgsRectangle::fromCenterAndSize(*dossier_.closeUp, kCloseUp_m, kCloseUp_m), ground_.crs()};
        }
        const QRectF room = pages_.room().adjusted(0, 0, 0, -kScaleHeight);
        const MapGrid grid = plate.listsNecks ? addNeckTables(layouts, room, perPage) : gridFor(room, perPage, ground);
        const double scale = roundScale(grid.scaleFor(ground));
        for (int index = 0; const LayoutResult* layout : layouts) {
            addMap(plate, *layout, grid.frame(index++), ground.center(), scale, captionOf(*layout));
        }
        const bool hasFlatKey = plate.listsNecks && !grid.hasKeyBeside;
        const double keyTop = hasFlatKey ? room.bottom() - kFlatKeyHeight : grid.area.bottom() + kMapGap;
        QPointF corner = grid.hasKeyBeside ? QPointF(grid.area.right() + kMapGap, room.top() + kCaption)
                                           : QPointF(room.left(), keyTop);
        QStringList keys = plate.kinds + drawnOn(plate);
        keys.removeDuplicates();
        keys.removeAll("walkable");
        for (const QString& kind : std::as_const(keys)) {
            const QSizeF size = addLegend(plate, kind, layouts, corner, hasFlatKey ? 2 : 1);
            corner += grid.hasKeyBeside ? QPointF(0, size.height()) : QPointF(size.width(), 0);
        }
        items_.addScale(*maps_.back(), scale, {room.left(), room.bottom() + 1, room.width(), kScaleHeight});
    }

    /// Adds a table for each layout, and returns the row of maps that fits above them.
    MapGrid addNeckTables(const QList<const LayoutResult*>& layouts, const QRectF& room, int perPage) {
        MapGrid grid = perPage == 1 ? MapGrid{room.adjusted(0, 0, -kKeyWidth - kMapGap, 0), 1, 1, true}
                                    : MapGrid{room.adjusted(0, 0, 0, -kFlatKeyHeight), perPage};
        // The tallest of all layouts decides, so that the maps of every page have one scale.
        double height = 0;
        for (const LayoutResult& layout : dossier_.result.layouts) {
            height = std::max(height, pages_.heightOf(neckTable(dossier_, layout), grid.frame(0).width()));
        }
        grid.area.adjust(0, 0, 0, -height - kMapGap);
        for (int index = 0; const LayoutResult* layout : layouts) {
            const QRectF map = grid.frame(index++);
            const QRectF below(map.left(), map.bottom() + kMapGap / 2, map.width(), height);
            if (const TextTable table = neckTable(dossier_, *layout); table.lines.empty()) {
                pages_.label(i18n("No queue formed."), Voice::Body, below);
            } else {
                pages_.placeTable(table, below);
            }
        }
        return grid;
    }

    void addMap(const Plate& plate, const LayoutResult& layout, const QRectF& frame, const QgsPointXY& centre,
                double scale, const QString& caption) {
        maps_.append(items_.addMap(plate.title, drawnOn(plate), layout, frame, centre, scale));
        items_.addCaption(caption, frame);
    }

    /// Adds the legend of one kind of layer, and returns the room that it takes.
    QSizeF addLegend(const Plate& plate, const QString& kind, const QList<const LayoutResult*>& layouts, QPointF corner,
                     int columns = 1) {
        QList<QgsVectorLayer*> layers;
        for (const LayoutResult* layout : layouts) {
            if (QgsVectorLayer* layer = items_.find(kind, *layout); layer != nullptr && layer->featureCount() != 0) {
                layers.append(layer);
            }
        }
        const bool isSubject = (plate.view == View::Whole || plate.view == View::CloseUp) && plate.kinds.contains(kind);
        QList<int> entries = layers.isEmpty() ? QList<int>() : entriesOf(layers, isSubject);
        if (plate.view == View::Access && kind == "backdrop") {
            constexpr int kCoveredBuildings = 1;
            entries.removeAll(kCoveredBuildings);
        }
        if (entries.isEmpty() || entries.size() > kMostLegendEntries) {
            return {0, 0};
        }
        const MapItems::Legend legend =
            items_.makeLegend(legendTitleOf(kind, plate), *layers.front(), entries, columns);
        items_.place(legend, corner);
        return legend.size + QSizeF(4, 3);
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
    const Dossier& dossier_;
    MapItems items_;
    QgsReferencedRectangle ground_;
    /// The maps of the plate that was added last.
    QList<QgsLayoutItemMap*> maps_;
};

} // namespace

void addMaps(Pages& pages, const Dossier& dossier, QgsProject& project) {
    addBackdrops(project, dossier.result);
    Atlas atlas(pages, dossier, *project.layerTreeRoot());
    for (const Plate& plate : platesOf(dossier.result)) {
        atlas.add(plate);
    }
}

void addMapOfChanges(Pages& pages, const Dossier& dossier, const QgsProject& project) {
    Atlas(pages, dossier, *project.layerTreeRoot()).addInColumn(plateOfChanges(dossier.result));
}

} // namespace clearway
