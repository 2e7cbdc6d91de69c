#pragma once

#include "core/geometry/shape.h"
#include "core/text/headings.h"
#include "plugin/base/log.h"
#include "plugin/io/geopackage.h"

#include <qgsattributes.h>
#include <qgsfields.h>

class QgsAbstractGeometry;

namespace clearway {

/// A field of an input. One that the layer lacks is empty in every feature.
struct Column {
    QString name;
    int index = -1;
    /// What its name says that its numbers are in.
    Unit unit;

    [[nodiscard]] bool exists() const { return index >= 0; }
};

/// A feature in local metres, flat and with its curves made of straight pieces.
struct Feature {
    /// Its layer, its id and a place on it, for the log.
    Subject subject;
    /// Valid and oriented.
    Shape shape;
    std::vector<Polyline> lines;
    std::vector<Vec2> points;
    QgsAttributes attributes;

    [[nodiscard]] qint64 fid() const { return subject.fid.value_or(0); }
    [[nodiscard]] bool hasGeometry() const { return !shape.empty() || !lines.empty() || !points.empty(); }
    [[nodiscard]] Box box() const;

    /// Trimmed, and empty for null.
    [[nodiscard]] QString text(const Column& column) const;
    /// These three read a number, or text as parseDecimal, parseAmount and parseLength_m do. They give nothing for an
    /// empty cell, and for text that is no number: `text` tells the two apart. They convert from the column's unit.
    [[nodiscard]] std::optional<double> decimal(const Column& column) const;
    [[nodiscard]] std::optional<double> amount(const Column& column) const;
    [[nodiscard]] std::optional<double> length_m(const Column& column) const;
};

/// Gives a feature the parts of a geometry in working coordinates, and logs what it repairs.
void setGeometry(Feature& feature, const QgsAbstractGeometry& geometry, Vec2 origin, Log& log);

/// What a closed line encloses, as an outline is drawn in CAD. Empty for any other line.
Shape enclosedBy(const Polyline& line);
/// Turns its closed lines into its shape, one within another into a hole. Says whether it had any.
bool closeOutlines(Feature& feature);

/// These two carry an input's own fields over to an output.
Field fieldOf(const QgsField& field);
Value valueOf(const QVariant& attribute);

} // namespace clearway
