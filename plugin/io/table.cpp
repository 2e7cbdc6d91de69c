#include "core/geometry/overlay.h"
#include "core/geometry/polyline.h"
#include "plugin/io/gdal_support.h"
#include "plugin/io/geopackage.h"

#include <ogrsf_frmts.h>

namespace clearway {
namespace {

template <typename Curve>
std::unique_ptr<Curve> curveOf(const Polyline& points, Vec2 shift) {
    auto curve = std::make_unique<Curve>();
    curve->setNumPoints(static_cast<int>(points.size()), FALSE);
    for (int index = 0; const Vec2 point : points) {
        curve->setPoint(index++, point.x + shift.x, point.y + shift.y);
    }
    return curve;
}

std::unique_ptr<OGRPolygon> polygonOf(const Polygon& polygon) {
    auto result = std::make_unique<OGRPolygon>();
    result->addRingDirectly(curveOf<OGRLinearRing>(closedLine(polygon.outer), {}).release());
    for (const Ring& hole : polygon.holes) {
        result->addRingDirectly(curveOf<OGRLinearRing>(closedLine(hole), {}).release());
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

void setCell(OGRFeature& feature, int field, const Value& value) {
    if (const auto* whole = std::get_if<std::int64_t>(&value.held)) {
        feature.SetField(field, static_cast<GIntBig>(*whole));
    } else if (const auto* real = std::get_if<double>(&value.held); real != nullptr && std::isfinite(*real)) {
        feature.SetField(field, *real);
    } else if (const auto* text = std::get_if<std::string>(&value.held)) {
        feature.SetField(field, text->c_str());
    } else {
        feature.SetFieldNull(field);
    }
}

} // namespace

Table::Table(OGRLayer* layer, GeometryType type, Vec2 origin, Progress progress)
    : layer_(layer), feature_(OGRFeature::CreateFeature(layer->GetLayerDefn()), &OGRFeature::DestroyFeature),
      type_(type), origin_(origin), progress_(std::move(progress)) {}

void Table::add(const Row& row) {
    write(nullptr, row);
}

void Table::add(Vec2 point, const Row& row) {
    write(std::make_unique<OGRPoint>(point.x + origin_.x, point.y + origin_.y), row);
}

void Table::add(const Polyline& line, const Row& row) {
    add(std::vector<Polyline>{line}, row);
}

void Table::add(const std::vector<Polyline>& lines, const Row& row) {
    if (type_ == GeometryType::Line) {
        for (const Polyline& line : lines) {
            write(curveOf<OGRLineString>(line, origin_), row);
        }
        return;
    }
    auto parts = std::make_unique<OGRMultiLineString>();
    for (const Polyline& line : lines) {
        parts->addGeometryDirectly(curveOf<OGRLineString>(line, origin_).release());
    }
    write(std::move(parts), row);
}

void Table::add(std::span<const MeasuredPoint> line, const Row& row) {
    auto curve = std::make_unique<OGRLineString>();
    curve->setNumPoints(static_cast<int>(line.size()), FALSE);
    for (int index = 0; const MeasuredPoint& point : line) {
        const Vec2 place = point.position + origin_;
        if (type_ == GeometryType::LineM) {
            curve->setPointM(index++, place.x, place.y, point.measure);
        } else {
            curve->setPoint(index++, place.x, place.y, point.measure);
        }
    }
    write(std::move(curve), row);
}

void Table::add(const Shape& shape, const Row& row) {
    if (shape.empty()) {
        add(row);
        return;
    }
    auto parts = std::make_unique<OGRMultiPolygon>();
    for (const Polygon& polygon : validOnMap(shape, origin_)) {
        if (type_ == GeometryType::Polygon) {
            write(polygonOf(polygon), row);
        } else {
            parts->addGeometryDirectly(polygonOf(polygon).release());
        }
    }
    if (parts->IsEmpty() == FALSE) {
        write(std::move(parts), row);
    }
}

void Table::write(std::unique_ptr<OGRGeometry> geometry, const Row& row) {
    progress_.throwIfCancelled();
    if (std::ssize(row) != feature_->GetFieldCount()) {
        throw std::logic_error(std::string("A row does not match the fields of ") + layer_->GetName());
    }
    for (int field = 0; const Value& value : row) {
        setCell(*feature_, field++, value);
    }
    if (type_ != GeometryType::None) {
        feature_->SetGeometryDirectly(geometry.release());
    }
    feature_->SetFID(OGRNullFID);
    checkWritten(layer_->CreateFeature(feature_.get()) == OGRERR_NONE);
}

} // namespace clearway
