#pragma once

#include "plugin/report/map_items.h"

namespace clearway {

/// Maps of one place at one scale, with their legends below. Each frame is trimmed to the place.
struct Spread {
    struct Map {
        int layout = 0;
        QString caption;
        /// Kinds of layer, from the top down.
        QStringList kinds;
    };
    struct Key {
        QString kind;
        QString title;
        /// Entries that another layer covers.
        QList<int> hidden;
    };
    QString subject;
    std::vector<Map> maps;
    std::vector<Key> keys;
    QgsRectangle ground;
    /// Of a close-up, which has no edge of its own and fills the room: the district, beyond which it would be blank.
    std::optional<QgsRectangle> within;
};

/// Draws it as large as `room` allows, from its top and in its middle.
void addSpread(const MapItems& items, const Result& result, const Spread& spread, const QRectF& room);

} // namespace clearway
