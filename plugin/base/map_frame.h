#pragma once

#include "core/geometry/vec2.h"

#include <qgscoordinatereferencesystem.h>
#include <qgscoordinatetransform.h>
#include <qgscoordinatetransformcontext.h>
#include <qgsrectangle.h>

namespace clearway {

/// Where the engine's local metres lie on the map: a working CRS, and an origin in it near the site.
class MapFrame {
public:
    /// The frame for a site with this extent in this CRS. It keeps the CRS where that is true to ground metres at the
    /// site within 0.5 %, and takes the site's UTM zone otherwise.
    MapFrame(const QgsCoordinateReferenceSystem& crs, const QgsRectangle& extent,
             const QgsCoordinateTransformContext& transforms);

    [[nodiscard]] const QgsCoordinateReferenceSystem& crs() const { return crs_; }
    [[nodiscard]] std::string crsWkt() const;
    /// Local metres are working coordinates less this.
    [[nodiscard]] Vec2 origin() const { return origin_; }
    /// To working coordinates. Not valid where there is no way between the two.
    [[nodiscard]] QgsCoordinateTransform transformFrom(const QgsCoordinateReferenceSystem& source) const;

private:
    QgsCoordinateReferenceSystem crs_;
    QgsCoordinateTransformContext transforms_;
    Vec2 origin_;
};

inline QgsRectangle rectangleOf(const Box& box) {
    return box.isEmpty() ? QgsRectangle() : QgsRectangle(box.low.x, box.low.y, box.high.x, box.high.y);
}

inline Box boxOf(const QgsRectangle& extent) {
    return {{extent.xMinimum(), extent.yMinimum()}, {extent.xMaximum(), extent.yMaximum()}};
}

/// False for coordinates that cannot be in the CRS, such as metres that are called degrees.
bool canLieIn(const QgsRectangle& extent, const QgsCoordinateReferenceSystem& crs);

/// For messages.
QString describe(const QgsRectangle& extent);
QString describe(const QgsCoordinateReferenceSystem& crs);

} // namespace clearway
