#pragma once

#include "core/base/progress.h"
#include "plugin/base/log.h"
#include "plugin/present/result.h"

#include <QDir>

/// The files of a report that other programs read.
namespace clearway {

/// A whole and consistent copy, even of a file that is open with changes.
void copyPackage(const QString& from, const QString& to);

/// Each map layer into `shapefiles`, with its style. A comparison with a crowd also gets `hulls`, of all layouts.
void writeShapefiles(const Result& result, const QDir& folder, Log& log, const Progress& progress);

/// Each table, and the fields of the people, the sites, the streets and the changes, into `tables`.
void writeTables(const Result& result, const QDir& folder, const Progress& progress);

/// `fields.csv`: the unit and the meaning of every field of every layer.
void writeDictionary(const Result& result, const QDir& folder);

} // namespace clearway
