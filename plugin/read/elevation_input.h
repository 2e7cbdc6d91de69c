#pragma once

#include "core/prepare/heights/height_survey.h"
#include "core/prepare/heights/terrain_survey.h"
#include "plugin/io/stated_crs.h"
#include "plugin/read/arguments.h"
#include "plugin/schema/parameters.h"

namespace clearway {

/// A point cloud or a raster.
struct ElevationFile {
    QString path;
    /// What its layer or the user says. Not valid where only the file can say.
    QgsCoordinateReferenceSystem crs;
    bool isCrsForced = false;
};

/// Empty where the parameter is not given.
std::optional<ElevationFile> rasterOf(const Arguments& arguments, const QString& name);

/// Its horizontal CRS: the user's where they have assigned another, and else the file's own, in the unit that it
/// states.
QgsCoordinateReferenceSystem horizontalCrsOf(const ElevationFile& file, const StatedCrs& stated);

QString nameOfUnit(double unit_m);

/// The point clouds and elevation rasters of a run. It is made on the main thread, and read on a worker.
class ElevationInput {
public:
    static void declare(Parameters& rows, std::optional<double>& zUnit_m);
    ElevationInput(const Arguments& arguments, std::optional<double> zUnit_m,
                   const QgsCoordinateReferenceSystem& footprintCrs);

    [[nodiscard]] bool hasClouds() const { return !clouds_.empty(); }
    [[nodiscard]] bool hasRasters() const { return surface_.has_value(); }

    /// These two refuse data that overlaps no footprint.
    void readClouds(HeightSurvey& survey, TerrainSurvey* terrain, const MapFrame& frame, Log& log,
                    const Progress& progress) const;
    void readRasters(HeightSurvey& survey, const MapFrame& frame, Log& log, const Progress& progress) const;

private:
    /// What the user should know of one file. Tiles that are alike share a note.
    using Notes = std::map<std::pair<Severity, QString>, QStringList>;

    [[nodiscard]] QgsCoordinateReferenceSystem crsOf(const ElevationFile& file, const StatedCrs& stated,
                                                     Notes& notes) const;
    [[nodiscard]] double zUnitOf(const ElevationFile& file, const QgsCoordinateReferenceSystem& crs,
                                 std::optional<double> stated_m, Notes& notes) const;
    void readRaster(const ElevationFile& file, HeightSurvey& survey, const MapFrame& frame, Notes& notes, Log& log,
                    const Progress& progress) const;
    static void tell(const Notes& notes, Log& log);

    std::vector<ElevationFile> clouds_;
    std::optional<ElevationFile> surface_;
    std::optional<ElevationFile> terrain_;
    std::optional<double> zUnit_m_;
    QgsCoordinateReferenceSystem assumedCrs_;
    QgsCoordinateReferenceSystem footprintCrs_;
};

} // namespace clearway
