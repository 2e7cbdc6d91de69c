#pragma once

#include "plugin/base/log.h"

#include <qgscoordinatereferencesystem.h>
#include <qgscoordinatetransform.h>
#include <qgscoordinatetransformcontext.h>
#include <qgsrectangle.h>

namespace clearway {

/// Where the engine's local metres lie on the map: a working CRS, and an origin in it near the site.
class MapFrame {
public:
    /// The frame for a site with this extent in this CRS. It keeps the CRS where that is true to ground metres at the
    /// site within 0.5 %, and takes the site's UTM zone otherwise. `label` names the layer that it is of.
    MapFrame(const QgsCoordinateReferenceSystem& crs, const QgsRectangle& extent,
             const QgsCoordinateTransformContext& transforms, QString label = {});

    [[nodiscard]] const QgsCoordinateReferenceSystem& crs() const { return crs_; }
    [[nodiscard]] std::string crsWkt() const;
    /// Local metres are working coordinates less this.
    [[nodiscard]] Vec2 origin() const { return origin_; }
    /// To working coordinates. Not valid where there is no way between the two.
    [[nodiscard]] QgsCoordinateTransform transformFrom(const QgsCoordinateReferenceSystem& source) const;
    /// Warns where no shift is known between the datum of another input and that of the main one.
    void checkDatum(const QgsCoordinateReferenceSystem& source, const QString& label, Log& log) const;

private:
    QgsCoordinateReferenceSystem mainCrs_;
    QString mainLabel_;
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

/// Gathers an extent in degrees. One that lies across the 180th meridian runs on beyond 180.
class DegreeExtent {
public:
    void add(Vec2 place);
    [[nodiscard]] Box box() const;

private:
    Box plain_;
    Box eastward_;
};

QString wktOf(const QgsCoordinateReferenceSystem& crs);

/// False for coordinates that cannot be in the CRS, such as metres that are called degrees.
bool canLieIn(const QgsRectangle& extent, const QgsCoordinateReferenceSystem& crs);

/// For messages.
QString describe(const QgsRectangle& extent);
QString describe(const QgsCoordinateReferenceSystem& crs);

} // namespace clearway
