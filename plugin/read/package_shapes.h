#pragma once

#include "core/geometry/shape.h"
#include "plugin/read/package_reader.h"

class QgsCoordinateReferenceSystem;

/// The geometry of a result's layers. Any one thread may read it.
namespace clearway {

struct ShapedRow {
    Shape shape;
    std::vector<Polyline> lines;
    Cells cells;
};

/// In their order, and in metres from `origin`. A layer that is not there counts as empty.
std::vector<ShapedRow> shapesIn(const QString& package, const QString& layer, Vec2 origin);

QgsCoordinateReferenceSystem crsOf(const QString& package, const QString& layer);

} // namespace clearway
