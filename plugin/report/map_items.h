#pragma once

#include "plugin/report/dossier.h"
#include "plugin/report/pages.h"

class QgsLayerTreeGroup;
class QgsLayoutItemLegend;
class QgsLayoutItemMap;
class QgsVectorLayer;

/// The parts of a page of maps. Lengths are in millimetres.
namespace clearway {

inline constexpr double kMapGap = 4;
/// Above each map.
inline constexpr double kCaption = 5;
inline constexpr double kScaleHeight = 7;
inline constexpr int kMostLegendEntries = 6;

/// Frames of one size, at one scale, with the legend beside them or below.
struct MapGrid {
    QRectF area;
    int columns = 1;
    int rows = 1;
    bool hasKeyBeside = false;
    double caption = kCaption;

    [[nodiscard]] QRectF frame(int index) const;
    /// The denominator at which the ground just fits a frame.
    [[nodiscard]] double scaleFor(const QgsRectangle& ground) const;
};

/// The indices of the entries that a legend shows. A category that no layer has is left out, unless all are wanted.
QList<int> entriesOf(const QList<QgsVectorLayer*>& layers, bool wantsAll);

/// Puts maps, legends and scale bars on the present page.
class MapItems {
public:
    MapItems(Pages& pages, const Dossier& dossier, const QgsLayerTreeGroup& layers)
        : pages_(pages), dossier_(dossier), layers_(layers) {}

    /// The layout's own layer of a kind, or the one that all share. Null where there is none.
    [[nodiscard]] QgsVectorLayer* find(const QString& kind, const LayoutResult& layout, bool isWhole = true) const;

    /// `kinds` are from the top down.
    [[nodiscard]] QgsLayoutItemMap* addMap(const QString& subject, const QStringList& kinds, const LayoutResult& layout,
                                           const QRectF& frame, const QgsPointXY& centre, double scale) const;
    void addCaption(const QString& caption, const QRectF& map, double height = kCaption) const;
    /// The height that shows all of it.
    [[nodiscard]] double heightOfCaption(const QString& caption, double width) const;

    /// It is the caller's to place.
    struct Legend {
        QgsLayoutItemLegend* item = nullptr;
        QSizeF size;
    };
    [[nodiscard]] Legend makeLegend(const QString& title, QgsVectorLayer& layer, const QList<int>& entries,
                                    int columns) const;
    void place(const Legend& legend, QPointF corner) const;

    /// With the scale in words and the credits, which in a narrow frame take two lines.
    void addScale(QgsLayoutItemMap& map, double scale, const QRectF& frame) const;

private:
    Pages& pages_;
    const Dossier& dossier_;
    const QgsLayerTreeGroup& layers_;
};

} // namespace clearway
