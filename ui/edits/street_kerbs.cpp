#include "ui/edits/street_kerbs.h"

#include "core/text/typed_values.h"
#include "ui/edits/project_layers.h"
#include "ui/form/input_kinds.h"

#include <qgsvectorlayer.h>

#include <QtMath>

namespace clearway {
namespace {

/// Cars beside the carriageway stand within this of its kerb.
constexpr double kDeepestStall_m = 6;
/// Between a car and the street. Angled stalls are at 45 or 60 degrees.
constexpr double kMostOfParallel_deg = 20;
constexpr double kMostOfAngled_deg = 75;

QgsVector courseOf(const QgsGeometry& line) {
    return line.interpolate(line.length()).asPoint() - line.interpolate(0).asPoint();
}

/// In degrees a car would not be square, so its course is judged in a projection that keeps angles.
QString parkingOf(const QgsGeometry& car, const QgsGeometry& line, const QgsCoordinateReferenceSystem& crs) {
    const auto flat = [&crs](const QgsGeometry& geometry) {
        return crs.isGeographic() ? moved(geometry, crs, QgsCoordinateReferenceSystem("EPSG:3857")) : geometry;
    };
    const QgsGeometry street = flat(line);
    const QgsGeometry box = flat(car).orientedMinimumBoundingBox();
    const QgsPointXY corner(box.vertexAt(1));
    const QgsVector length = std::max(QgsPointXY(box.vertexAt(0)) - corner, QgsPointXY(box.vertexAt(2)) - corner,
                                      [](QgsVector a, QgsVector b) { return a.length() < b.length(); });
    const double turn =
        street.interpolateAngle(street.lineLocatePoint(box.centroid())) - std::atan2(length.x(), length.y());
    const double angle_deg = std::abs(std::remainder(qRadiansToDegrees(turn), 180));
    return angle_deg <= kMostOfParallel_deg ? "parallel"
                                            : (angle_deg <= kMostOfAngled_deg ? "angled" : "perpendicular");
}

bool isLeftOf(const QgsGeometry& line, const QgsPointXY& place) {
    QgsPointXY nearest;
    int next = 0;
    int side = 0;
    line.closestSegmentWithContext(place, nearest, next, &side, 0);
    return side < 0;
}

} // namespace

double widthOf(const QgsFeature& street) {
    return parseLength_m(cellOf(street, "width_m").toString().toStdString()).value_or(0);
}

Streets streetsOf(const QgsVectorLayer& layer, const QgsFeature& clicked, const QgsFeatureList& features) {
    Streets streets{{}, layer.crs()};
    for (const QgsFeature& feature : features) {
        if (feature.geometry().length() > 0 && widthOf(feature) > 0) {
            streets.parts.push_back({feature, courseOf(feature.geometry()) * courseOf(clicked.geometry()) < 0});
        }
    }
    return streets;
}

Kerbside kerbsideOf(const Streets& streets, const QgsVectorLayer& layout) {
    Kerbside found;
    std::array<QMap<QString, int>, 2> votes;
    for (const StreetPart& part : streets.parts) {
        const double half_m = widthOf(part.feature) / 2;
        const QgsGeometry line = moved(part.feature.geometry(), streets.crs, layout.crs());
        const QgsGeometry carriageway = widened(line, layout.crs(), half_m);
        QgsFeatureIterator near =
            layout.getFeatures(QgsFeatureRequest(widened(line, layout.crs(), half_m + kDeepestStall_m).boundingBox()));
        for (QgsFeature car; near.nextFeature(car);) {
            const QString element = elementOf(car);
            const QgsGeometry middle = car.geometry().centroid();
            const QVariant owner = cellOf(car, "street_id");
            // A retrofit takes no ground, however much of the street its polygon covers.
            if (element != "retrofit") {
                found.beside.insert(car.id());
            }
            if (element == "car" && !middle.isEmpty() &&
                ((owner.isValid() && owner.toLongLong() == part.feature.id()) || carriageway.contains(middle))) {
                const std::size_t side = isLeftOf(line, middle.asPoint()) != part.isReversed ? 0 : 1;
                found.cars.at(side).insert(car.id());
                ++votes.at(side)[parkingOf(car.geometry(), line, layout.crs())];
            }
        }
    }
    for (std::size_t side = 0; side < votes.size(); ++side) {
        const QMap<QString, int>& ways = votes.at(side);
        found.parking.at(side) = ways.isEmpty() ? "no" : std::max_element(ways.begin(), ways.end()).key();
    }
    return found;
}

} // namespace clearway
