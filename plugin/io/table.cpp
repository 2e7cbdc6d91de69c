#include "core/geometry/overlay.h"
#include "core/geometry/polyline.h"
#include "plugin/io/gdal_support.h"
#include "plugin/io/geopackage.h"

#include <algorithm>
#include <cmath>

namespace clearway {
namespace {

GdalGeometry curveOf(OGRwkbGeometryType type, const Polyline& points, Vec2 shift = {}) {
    GdalGeometry curve = newGeometry(type);
    OGR_G_SetPointCount(curve.get(), static_cast<int>(points.size()));
    for (int index = 0; const Vec2 point : points) {
        OGR_G_SetPoint_2D(curve.get(), index++, point.x + shift.x, point.y + shift.y);
    }
    return curve;
}

void addPart(const GdalGeometry& whole, GdalGeometry part) {
    OGR_G_AddGeometryDirectly(whole.get(), part.release());
}

GdalGeometry polygonOf(const Polygon& polygon) {
    GdalGeometry result = newGeometry(wkbPolygon);
    addPart(result, curveOf(wkbLinearRing, closedLine(polygon.outer)));
    for (const Ring& hole : polygon.holes) {
        addPart(result, curveOf(wkbLinearRing, closedLine(hole)));
    }
    return result;
}

/// Map coordinates have fewer digits to spare, so the shift can make edges cross that all but touched.
Shape validOnMap(Shape shape, Vec2 origin) {
    const auto shift = [origin](Ring& ring) {
        std::ranges::for_each(ring, [origin](Vec2& point) { point += origin; });
    };
    for (Polygon& polygon : shape) {
        shift(polygon.outer);
        std::ranges::for_each(polygon.holes, shift);
    }
    return isValid(shape) ? shape : repaired(shape);
}

void setCell(OGRFeature* feature, int field, const Value& value) {
    if (const auto* whole = std::get_if<std::int64_t>(&value.held)) {
        OGR_F_SetFieldInteger64(feature, field, *whole);
    } else if (const auto* real = std::get_if<double>(&value.held); real != nullptr && std::isfinite(*real)) {
        OGR_F_SetFieldDouble(feature, field, *real);
    } else if (const auto* text = std::get_if<std::string>(&value.held)) {
        OGR_F_SetFieldString(feature, field, text->c_str());
    } else {
        OGR_F_SetFieldNull(feature, field);
    }
}

} // namespace

Table::Table(OGRLayer* layer, GeometryType type, Vec2 origin, Progress progress)
    : layer_(layer), feature_(owned<OGRFeature>(OGR_F_Create(OGR_L_GetLayerDefn(layer)))), type_(type), origin_(origin),
      progress_(std::move(progress)) {}

void Table::add(const Row& row) {
    write(nullptr, row);
}

void Table::add(Vec2 point, const Row& row) {
    write(newPoint(point.x + origin_.x, point.y + origin_.y), row);
}

void Table::add(const Polyline& line, const Row& row) {
    add(std::vector<Polyline>{line}, row);
}

void Table::add(const std::vector<Polyline>& lines, const Row& row) {
    if (type_ == GeometryType::Line) {
        for (const Polyline& line : lines) {
            write(curveOf(wkbLineString, line, origin_), row);
        }
        return;
    }
    GdalGeometry parts = newGeometry(wkbMultiLineString);
    for (const Polyline& line : lines) {
        addPart(parts, curveOf(wkbLineString, line, origin_));
    }
    write(std::move(parts), row);
}

void Table::add(std::span<const MeasuredPoint> line, const Row& row) {
    GdalGeometry curve = newGeometry(wkbLineString);
    OGR_G_SetPointCount(curve.get(), static_cast<int>(line.size()));
    for (int index = 0; const MeasuredPoint& point : line) {
        const Vec2 place = point.position + origin_;
        if (type_ == GeometryType::LineM) {
            OGR_G_SetPointM(curve.get(), index++, place.x, place.y, point.measure);
        } else {
            OGR_G_SetPoint(curve.get(), index++, place.x, place.y, point.measure);
        }
    }
    write(std::move(curve), row);
}

void Table::add(const Shape& shape, const Row& row) {
    if (shape.empty()) {
        add(row);
        return;
    }
    GdalGeometry parts = newGeometry(wkbMultiPolygon);
    for (const Polygon& polygon : validOnMap(shape, origin_)) {
        if (type_ == GeometryType::Polygon) {
            write(polygonOf(polygon), row);
        } else {
            addPart(parts, polygonOf(polygon));
        }
    }
    if (OGR_G_IsEmpty(parts.get()) == FALSE) {
        write(std::move(parts), row);
    }
}

void Table::write(std::unique_ptr<OGRGeometry> geometry, const Row& row) {
    progress_.throwIfCancelled();
    if (std::ssize(row) != OGR_F_GetFieldCount(feature_.get())) {
        throw std::logic_error(std::string("A row does not match the fields of ") + OGR_L_GetName(layer_));
    }
    for (int field = 0; const Value& value : row) {
        setCell(feature_.get(), field++, value);
    }
    if (type_ != GeometryType::None) {
        OGR_F_SetGeometryDirectly(feature_.get(), geometry.release());
    }
    OGR_F_SetFID(feature_.get(), OGRNullFID);
    checkWritten(OGR_L_CreateFeature(layer_, feature_.get()) == OGRERR_NONE);
}

} // namespace clearway
