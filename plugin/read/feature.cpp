#include "plugin/read/feature.h"

#include "core/geometry/overlay.h"
#include "core/geometry/polyline.h"
#include "core/text/typed_values.h"
#include "plugin/base/text.h"
#include "plugin/base/typed_numbers.h"

#include <qgscurve.h>
#include <qgscurvepolygon.h>
#include <qgsgeometrycollection.h>
#include <qgsjsonutils.h>
#include <qgspolygon.h>
#include <qgspolyhedralsurface.h>
#include <qgsvariantutils.h>

#include <QDateTime>

namespace clearway {
namespace {

bool isWhole(int type) {
    return type == QMetaType::Int || type == QMetaType::UInt || type == QMetaType::LongLong ||
           type == QMetaType::ULongLong;
}

std::optional<double> numberIn(const Feature& feature, const Column& column,
                               std::optional<double> (*parse)(const QString&)) {
    const QVariant cell = feature.attributes.value(column.index);
    const bool isReal = cell.userType() == QMetaType::Double && !QgsVariantUtils::isNull(cell);
    const std::optional<double> number = isReal ? cell.toDouble() : parse(feature.text(column));
    return number && std::isfinite(*number) ? std::optional(*number * column.unit.size) : std::nullopt;
}

Polyline pointsOf(const QgsCurve& curve, Vec2 origin) {
    Polyline points;
    for (int vertex = 0; vertex < curve.numPoints(); ++vertex) {
        points.push_back(Vec2{curve.xAt(vertex), curve.yAt(vertex)} - origin);
    }
    return withoutRepeats(std::move(points));
}

Ring ringOf(const QgsCurve& curve, Vec2 origin, bool anticlockwise) {
    Ring ring = pointsOf(curve, origin);
    if (ring.size() > 1 && ring.front() == ring.back()) {
        ring.pop_back();
    }
    if (ring.size() >= 3 && (signedArea(ring) > 0) != anticlockwise) {
        std::ranges::reverse(ring);
    }
    return ring;
}

void addPolygon(Shape& shape, const QgsCurvePolygon& source, Vec2 origin) {
    Polygon polygon{.outer = ringOf(*source.exteriorRing(), origin, true)};
    for (int hole = 0; hole < source.numInteriorRings(); ++hole) {
        polygon.holes.push_back(ringOf(*source.interiorRing(hole), origin, false));
    }
    std::erase_if(polygon.holes, [](const Ring& hole) { return hole.size() < 3; });
    if (polygon.outer.size() >= 3) {
        shape.push_back(std::move(polygon));
    }
}

void addParts(Feature& feature, const QgsAbstractGeometry& geometry, Vec2 origin) {
    if (geometry.isEmpty()) {
        return;
    }
    if (const auto* point = qgsgeometry_cast<const QgsPoint*>(&geometry)) {
        feature.points.push_back(Vec2{point->x(), point->y()} - origin);
    } else if (const auto* curve = qgsgeometry_cast<const QgsCurve*>(&geometry)) {
        if (Polyline line = pointsOf(*curve, origin); line.size() >= 2) {
            feature.lines.push_back(std::move(line));
        }
    } else if (const auto* polygon = qgsgeometry_cast<const QgsCurvePolygon*>(&geometry)) {
        addPolygon(feature.shape, *polygon, origin);
    } else if (const auto* surface = qgsgeometry_cast<const QgsPolyhedralSurface*>(&geometry)) {
        for (int patch = 0; patch < surface->numPatches(); ++patch) {
            addParts(feature, *surface->patchN(patch), origin);
        }
    } else if (const auto* collection = qgsgeometry_cast<const QgsGeometryCollection*>(&geometry)) {
        for (int part = 0; part < collection->numGeometries(); ++part) {
            addParts(feature, *collection->geometryN(part), origin);
        }
    }
}

} // namespace

Box Feature::box() const {
    Box all = bounds(shape);
    all.add(bounds(points));
    for (const Polyline& line : lines) {
        all.add(bounds(line));
    }
    return all;
}

QString Feature::text(const Column& column) const {
    const QVariant cell = attributes.value(column.index);
    return QgsVariantUtils::isNull(cell) ? QString() : cell.toString().trimmed();
}

std::optional<double> Feature::decimal(const Column& column) const {
    return numberIn(*this, column, parseDecimal);
}

std::optional<double> Feature::amount(const Column& column) const {
    return numberIn(*this, column, parseAmount);
}

std::optional<double> Feature::length_m(const Column& column) const {
    return attributes.value(column.index).userType() == QMetaType::Double
               ? decimal(column)
               : parseLength_m(text(column).toStdString(), column.unit.size);
}

void setGeometry(Feature& feature, const QgsAbstractGeometry& geometry, Vec2 origin, Log& log) {
    addParts(feature, geometry, origin);
    const Box box = feature.box();
    if (!std::isfinite(box.size().x + box.size().y)) {
        feature = {.subject = feature.subject, .attributes = feature.attributes};
        return;
    }
    feature.subject.place = box.centre();
    if (!feature.shape.empty() && !isValid(feature.shape)) {
        feature.shape = repaired(feature.shape);
        log.repair(i18n("Its outline was not valid, and is repaired."), feature.subject);
    }
}

Shape enclosedBy(const Polyline& line) {
    // Drawings are often closed by eye.
    constexpr double kWidestGap_m = 0.05;
    if (line.size() <= 3 || distance(line.front(), line.back()) > kWidestGap_m) {
        return {};
    }
    Ring ring(line.begin(), line.end() - 1);
    if (signedArea(ring) < 0) {
        std::ranges::reverse(ring);
    }
    return repaired({{.outer = std::move(ring)}});
}

bool closeOutlines(Feature& feature) {
    std::vector<Shape> outlines;
    std::erase_if(feature.lines,
                  [&](const Polyline& line) { return !outlines.emplace_back(enclosedBy(line)).empty(); });
    std::erase_if(outlines, [](const Shape& outline) { return outline.empty(); });
    std::ranges::stable_sort(outlines, std::greater{}, [](const Shape& outline) { return area(outline); });
    for (const Shape& outline : outlines) {
        const bool isHole = area(outline) < area(feature.shape) && difference(outline, feature.shape).empty();
        feature.shape = isHole ? difference(feature.shape, outline) : united(std::array{feature.shape, outline});
    }
    return !outlines.empty();
}

Field fieldOf(const QgsField& field) {
    const std::string name = field.name().toStdString();
    switch (field.type()) {
    case QMetaType::Double:
        return {name, FieldType::Real};
    case QMetaType::Bool:
        return {name, FieldType::Boolean};
    case QMetaType::QDate:
        return {name, FieldType::Date};
    case QMetaType::QDateTime:
        return {name, FieldType::DateTime};
    default:
        return {name, isWhole(field.type()) ? FieldType::Integer : FieldType::Text};
    }
}

Value valueOf(const QVariant& attribute) {
    if (QgsVariantUtils::isNull(attribute)) {
        return {};
    }
    switch (attribute.userType()) {
    case QMetaType::Double:
        return attribute.toDouble();
    case QMetaType::Bool:
        return attribute.toBool();
    case QMetaType::QByteArray:
        return attribute.toByteArray().toBase64().toStdString();
    case QMetaType::QStringList:
    case QMetaType::QVariantList:
    case QMetaType::QVariantMap:
        return QgsJsonUtils::encodeValue(attribute).toStdString();
    default:
        return isWhole(attribute.userType()) ? Value(attribute.toLongLong()) : attribute.toString().toStdString();
    }
}

} // namespace clearway
