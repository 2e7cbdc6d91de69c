#pragma once

#include <qgsvectorlayer.h>

#include <memory>

namespace clearway {

/// A layer in memory, made of a table with columns of coordinates or of WKT.
struct SheetLayer {
    std::unique_ptr<QgsVectorLayer> layer;
    /// Sentences on what had to be assumed.
    QStringList assumptions;
    QStringList warnings;
};

bool isCsvFile(const QString& path);

/// Reads a CSV file as spreadsheets save it: any separator, decimal commas, title rows and empty rows. `encoding` is
/// for text that is no Unicode, and may be empty. The layer has no CRS unless the columns or a .prj file give one.
/// Throws InputError.
SheetLayer layerOfCsv(const QString& path, const QString& encoding, const QgsCoordinateReferenceSystem& assumedCrs);

/// The same for a table that QGIS has read, such as a sheet of a workbook.
SheetLayer layerOfTable(const QgsVectorLayer& table, bool onlySelected, const QgsCoordinateReferenceSystem& assumedCrs);

} // namespace clearway
