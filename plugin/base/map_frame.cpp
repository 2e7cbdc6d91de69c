#include "plugin/base/map_frame.h"

#include "plugin/base/text.h"
#include "plugin/io/stated_crs.h"

#include <qgsdistancearea.h>
#include <qgsexception.h>

#include <numbers>

namespace clearway {
namespace {

constexpr double kScaleTolerance = 0.005;
/// A CRS is often used some way beyond its stated area: one UTM zone may serve a whole country.
constexpr double kLongitudeSlack_deg = 15;
constexpr double kLatitudeSlack_deg = 10;

QgsCoordinateReferenceSystem wgs84() {
    return QgsCoordinateReferenceSystem("EPSG:4326");
}

QgsCoordinateTransform toDegrees(const QgsCoordinateReferenceSystem& crs) {
    QgsCoordinateTransform transform(crs, wgs84(), QgsCoordinateTransformContext());
    transform.setBallparkTransformsAreAppropriate(true);
    return transform;
}

bool isTrueToGround(const QgsCoordinateTransform& degrees, const QgsPointXY& place) {
    constexpr double kProbe_m = 100;
    constexpr int kBearings = 8;
    QgsDistanceArea ground;
    ground.setSourceCrs(wgs84(), QgsCoordinateTransformContext());
    ground.setEllipsoid("EPSG:7030");
    for (int bearing = 0; bearing < kBearings; ++bearing) {
        const Vec2 step = direction(std::numbers::pi * bearing / kBearings) * kProbe_m;
        const double measured_m =
            ground.measureLine(degrees.transform(place), degrees.transform(place + QgsVector(step.x, step.y)));
        if (!(std::abs(measured_m / kProbe_m - 1) <= kScaleTolerance)) {
            return false;
        }
    }
    return true;
}

QgsCoordinateReferenceSystem workingCrs(const QgsCoordinateReferenceSystem& crs, const QgsPointXY& centre) {
    const QgsCoordinateTransform degrees = toDegrees(crs);
    const bool isInMetres = crs.mapUnits() == Qgis::DistanceUnit::Meters;
    if (!degrees.isValid() && !isInMetres) {
        refuse(
            i18n("The CRS %1 is not in metres, and has no place on the Earth. Give the layer another.", describe(crs)));
    }
    if (isInMetres && (!degrees.isValid() || isTrueToGround(degrees, centre))) {
        return crs;
    }
    const QgsPointXY site = degrees.transform(centre);
    const int zone = static_cast<int>(std::floor((site.x() + 540) / 6)) % 60 + 1;
    return QgsCoordinateReferenceSystem::fromEpsgId((site.y() >= 0 ? 32600 : 32700) + zone);
}

bool isNearAreaOfUse(const QgsPointXY& place, const QgsRectangle& use) {
    // An area may run east across the 180th meridian, and then its west edge is the greater.
    const double width = use.xMaximum() - use.xMinimum() + (use.xMaximum() < use.xMinimum() ? 360 : 0);
    const double offCentre = std::abs(std::remainder(place.x() - use.xMinimum() - width / 2, 360));
    return offCentre <= width / 2 + kLongitudeSlack_deg && place.y() >= use.yMinimum() - kLatitudeSlack_deg &&
           place.y() <= use.yMaximum() + kLatitudeSlack_deg;
}

} // namespace

MapFrame::MapFrame(const QgsCoordinateReferenceSystem& crs, const QgsRectangle& extent,
                   const QgsCoordinateTransformContext& transforms, QString label)
    : mainCrs_(crs), mainLabel_(std::move(label)), crs_(crs), transforms_(transforms) {
    if (!extent.isNull()) {
        crs_ = workingCrs(crs, extent.center());
        const QgsPointXY centre = transformFrom(crs).transform(extent.center());
        origin_ = {std::round(centre.x()), std::round(centre.y())};
    }
}

std::string MapFrame::crsWkt() const {
    return wktOf(crs_).toStdString();
}

QgsCoordinateTransform MapFrame::transformFrom(const QgsCoordinateReferenceSystem& source) const {
    return QgsCoordinateTransform(source, crs_, transforms_); // NOLINT(modernize-return-braced-init-list): explicit
}

void MapFrame::checkDatum(const QgsCoordinateReferenceSystem& source, const QString& label, Log& log) const {
    const QgsCoordinateTransform degrees = toDegrees(crs_);
    if (source == mainCrs_ || !source.isValid() || !degrees.isValid()) {
        return;
    }
    const QgsPointXY site = degrees.transform(origin_.x, origin_.y);
    const auto isBallpark = [&](const QgsCoordinateReferenceSystem& from) {
        return from != crs_ && !transforms_.hasTransform(from, crs_) &&
               isBallparkShift(wktOf(from).toStdString(), crsWkt(), {site.x(), site.y()});
    };
    if (isBallpark(source) || isBallpark(mainCrs_)) {
        log.warn(i18n("No shift is known between its datum (%1) and that of %2 (%3), so the two may lie hundreds of "
                      "metres apart. Assign each the CRS that it is really in, or choose a transformation in the "
                      "project's properties.",
                      describe(source), mainLabel_, describe(mainCrs_)),
                 {label});
    }
}

void DegreeExtent::add(Vec2 place) {
    plain_.add(place);
    eastward_.add(Vec2{place.x < 0 ? place.x + 360 : place.x, place.y});
}

Box DegreeExtent::box() const {
    return !plain_.isEmpty() && plain_.size().x > 180 && eastward_.size().x < 180 ? eastward_ : plain_;
}

QString wktOf(const QgsCoordinateReferenceSystem& crs) {
    return crs.toWkt(Qgis::CrsWktVariant::PreferredGdal);
}

bool canLieIn(const QgsRectangle& extent, const QgsCoordinateReferenceSystem& crs) {
    const bool fitsDegrees = QgsRectangle(-360, -90, 360, 90).contains(extent);
    if (crs.isGeographic()) {
        return fitsDegrees;
    }
    const double size = std::max(extent.width(), extent.height());
    if (fitsDegrees && size > 0 && size < 0.5) {
        return false;
    }
    const QgsCoordinateTransform degrees = toDegrees(crs);
    const QgsRectangle use = crs.bounds();
    const auto isPlausible = [&](double x, double y) {
        const QgsPointXY place = degrees.transform(x, y);
        const bool hasArea = use.yMaximum() > use.yMinimum();
        return std::isfinite(place.x() + place.y()) && (!hasArea || isNearAreaOfUse(place, use));
    };
    try {
        return !degrees.isValid() ||
               (isPlausible(extent.xMinimum(), extent.yMinimum()) && isPlausible(extent.xMaximum(), extent.yMaximum()));
    } catch (const QgsCsException&) {
        return false;
    }
}

QString describe(const QgsRectangle& extent) {
    return i18n("x %1 to %2, y %3 to %4", extent.xMinimum(), extent.xMaximum(), extent.yMinimum(), extent.yMaximum());
}

QString describe(const QgsCoordinateReferenceSystem& crs) {
    return crs.authid().isEmpty() ? crs.userFriendlyIdentifier(Qgis::CrsIdentifierType::ShortString) : crs.authid();
}

} // namespace clearway
