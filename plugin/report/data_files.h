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

/// In place of those, for a brief: `hulls`, `streets` and `building_access`, each of all layouts.
void writeJoinedShapefiles(const Result& result, const QDir& folder, const Progress& progress);

/// `bays`, and `bays_given_up` where any are, from the report's plans.
void writeBayShapefiles(const QDir& folder, const Progress& progress);

/// Each table, and the fields of the people, the sites, the streets and the changes, into `tables`.
/// A brief has only the tables that no layout has to itself.
void writeTables(const Result& result, bool isBrief, const QDir& folder, const Progress& progress);

/// `fields.csv`: the unit and the meaning of every field of every layer and shapefile.
void writeDictionary(const Result& result, const QDir& folder);

} // namespace clearway
