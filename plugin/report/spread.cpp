#include "plugin/report/spread.h"

#include <qgsvectorlayer.h>

#include <array>
#include <numeric>

namespace clearway {
namespace {

constexpr int kRowsOfAKey = 3;
/// What the scale and the credits need.
constexpr double kLeastWidth = 120;
constexpr QSizeF kBetweenKeys(5, 1.5);

/// Up to two digits, which costs a map a few per cent of its size at most.
double tidyScale(double least) {
    const double step = std::pow(10, std::floor(std::log10(std::max(least, 100.0))) - 1);
    return step * std::ceil(least / step);
}

struct Keys {
    /// Each with its corner, from that of the first.
    std::vector<std::pair<MapItems::Legend, QPointF>> legends;
    double width = 0;
    double height = 0;
};

/// From left to right, on as many rows as they take.
Keys keysOf(const MapItems& items, const Result& result, const Spread& spread, double width) {
    Keys keys;
    QPointF corner;
    for (const Spread::Key& key : spread.keys) {
        QList<QgsVectorLayer*> layers;
        for (const Spread::Map& map : spread.maps) {
            QgsVectorLayer* layer = items.find(key.kind, result.layouts[map.layout]);
            if (map.kinds.contains(key.kind) && layer != nullptr && layer->featureCount() != 0) {
                layers.append(layer);
            }
        }
        QList<int> entries = layers.isEmpty() ? QList<int>() : entriesOf(layers, false);
        for (const int entry : key.hidden) {
            entries.removeAll(entry);
        }
        if (entries.isEmpty()) {
            continue;
        }
        const int columns = (static_cast<int>(entries.size()) + kRowsOfAKey - 1) / kRowsOfAKey;
        const MapItems::Legend legend = items.makeLegend(key.title, *layers.front(), entries, columns);
        if (corner.x() > 0 && corner.x() + legend.size.width() > width) {
            corner = {0, keys.height};
        }
        keys.legends.emplace_back(legend, corner);
        keys.height = std::max(keys.height, corner.y() + legend.size.height() + kBetweenKeys.height());
        keys.width = std::max(keys.width, corner.x() + legend.size.width());
        corner.rx() += legend.size.width() + kBetweenKeys.width();
    }
    return keys;
}

/// That of a close-up is moved in from the district's edge. `shown` is in metres.
QgsPointXY centreOf(const Spread& spread, QSizeF shown) {
    const QgsPointXY place = spread.ground.center();
    if (!spread.within || spread.within->isEmpty()) {
        return place;
    }
    const auto within = [](double at, double from, double to, double span) {
        return to - from > span ? std::clamp(at, from + span / 2, to - span / 2) : std::midpoint(from, to);
    };
    return {within(place.x(), spread.within->xMinimum(), spread.within->xMaximum(), shown.width()),
            within(place.y(), spread.within->yMinimum(), spread.within->yMaximum(), shown.height())};
}

/// Side by side or one above the other, whichever shows them larger below their captions.
MapGrid gridOf(const MapItems& items, const Spread& spread, const QRectF& area) {
    const auto count = static_cast<int>(spread.maps.size());
    std::array grids{MapGrid{area, count, 1}, MapGrid{area, 1, count}};
    for (MapGrid& grid : grids) {
        for (const Spread::Map& map : spread.maps) {
            grid.caption = std::max(grid.caption, items.heightOfCaption(map.caption, grid.frame(0).width()));
        }
    }
    return std::ranges::min(grids, {}, [&spread](const MapGrid& each) { return each.scaleFor(spread.ground); });
}

} // namespace

void addSpread(const MapItems& items, const Result& result, const Spread& spread, const QRectF& room) {
    const QgsRectangle& ground = spread.ground;
    if (ground.isEmpty()) {
        return;
    }
    const Keys keys = keysOf(items, result, spread, room.width());
    const QRectF area = room.adjusted(0, 0, 0, -keys.height - kScaleHeight - 2);
    const MapGrid grid = gridOf(items, spread, area);
    const double scale = tidyScale(grid.scaleFor(ground));
    const QSizeF size = spread.within ? grid.frame(0).size() : QSizeF(ground.width(), ground.height()) * 1000 / scale;
    const double used = grid.columns > 1 ? room.width() : std::max({size.width(), keys.width, kLeastWidth});
    const double margin = std::max(0.0, (room.width() - used) / 2);
    const QgsPointXY centre = centreOf(spread, size * scale / 1000);
    QgsLayoutItemMap* last = nullptr;
    double bottom = room.top();
    for (int index = 0; const Spread::Map& map : spread.maps) {
        const QRectF cell = grid.frame(index).adjusted(margin, 0, 0, 0);
        const QRectF frame({cell.left(), grid.rows > 1 && index > 0 ? bottom + kMapGap + grid.caption : cell.top()},
                           size);
        last = items.addMap(spread.subject, map.kinds, result.layouts[map.layout], frame, centre, scale);
        const bool isLong = items.heightOfCaption(map.caption, cell.width()) > grid.caption;
        items.addCaption(
            map.caption,
            {isLong ? cell.left() - margin : cell.left(), frame.top(), cell.width() + (isLong ? margin : 0), 0},
            grid.caption);
        bottom = frame.bottom();
        ++index;
    }
    const QRectF below(room.left() + margin, bottom + 2, room.width() - 2 * margin, kScaleHeight);
    for (const auto& [legend, corner] : keys.legends) {
        items.place(legend, below.topLeft() + corner);
    }
    items.addScale(*last, scale, below.translated(0, keys.height));
}

} // namespace clearway
