#include "plugin/report/spread.h"

#include <qgsvectorlayer.h>

namespace clearway {
namespace {

constexpr int kRowsOfAKey = 3;
constexpr QSizeF kBetweenKeys(5, 1.5);

/// Up to two digits, which costs a map a few per cent of its size at most.
double tidyScale(double least) {
    const double step = std::pow(10, std::floor(std::log10(std::max(least, 100.0))) - 1);
    return step * std::ceil(least / step);
}

struct Keys {
    /// Each with its corner, from that of the first.
    std::vector<std::pair<MapItems::Legend, QPointF>> legends;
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
        corner.rx() += legend.size.width() + kBetweenKeys.width();
    }
    return keys;
}

} // namespace

void addSpread(const MapItems& items, const Result& result, const Spread& spread, const QRectF& room) {
    const QgsRectangle& ground = spread.ground;
    if (ground.isEmpty()) {
        return;
    }
    const Keys keys = keysOf(items, result, spread, room.width());
    const QRectF area = room.adjusted(0, 0, 0, -keys.height - kScaleHeight - 2);
    const auto count = static_cast<int>(spread.maps.size());
    const MapGrid grid = std::ranges::min({MapGrid{area, count, 1}, MapGrid{area, 1, count}}, {},
                                          [&ground](const MapGrid& each) { return each.scaleFor(ground); });
    const double scale = tidyScale(grid.scaleFor(ground));
    const QSizeF size = spread.fills ? grid.frame(0).size() : QSizeF(ground.width(), ground.height()) * 1000 / scale;
    QgsLayoutItemMap* last = nullptr;
    double bottom = room.top();
    for (int index = 0; const Spread::Map& map : spread.maps) {
        const QRectF cell = grid.frame(index);
        const QRectF frame({cell.left(), grid.rows > 1 && index > 0 ? bottom + kMapGap + kCaption : cell.top()}, size);
        last = items.addMap(spread.subject, map.kinds, result.layouts[map.layout], frame, ground.center(), scale);
        items.addCaption(map.caption, {frame.topLeft(), cell.size()});
        bottom = frame.bottom();
        ++index;
    }
    for (const auto& [legend, corner] : keys.legends) {
        items.place(legend, QPointF(room.left(), bottom + 2) + corner);
    }
    items.addScale(*last, scale, {room.left(), bottom + 2 + keys.height, room.width(), kScaleHeight});
}

} // namespace clearway
