#include "plugin/read/elevation_input.h"

#include "core/prepare/heights/fill_values.h"
#include "core/text/typed_values.h"
#include "plugin/base/text.h"
#include "plugin/base/versions.h"
#include "plugin/io/elevation_raster.h"
#include "plugin/io/point_cloud.h"
#include "plugin/read/packed_points.h"
#include "plugin/read/point_cloud_parameter.h"

#include <qgsexception.h>
#include <qgsrasterlayer.h>
#include <qgsunittypes.h>

#include <QFileInfo>

namespace clearway {
namespace {

/// A coarser surface model blurs a roof into the street.
constexpr double kCoarsestPixel_m = 3;
/// Real ground at a fill value has levels within this of it.
constexpr double kLeastJump_m = 3;

/// Between a file's own coordinates and local metres.
class Placement {
public:
    Placement(const QgsCoordinateReferenceSystem& crs, const MapFrame& frame)
        : transform_(frame.transformFrom(crs)), origin_(frame.origin()) {}

    [[nodiscard]] Vec2 toLocal(Vec2 own) const { return moved(own, Qgis::TransformDirection::Forward) - origin_; }
    [[nodiscard]] Vec2 toOwn(Vec2 local) const { return moved(local + origin_, Qgis::TransformDirection::Reverse); }

    /// Empty where the file's CRS does not reach the place.
    [[nodiscard]] Box toOwn(const Box& local) const {
        try {
            return boxOf(transform_.transformBoundingBox(rectangleOf({local.low + origin_, local.high + origin_}),
                                                         Qgis::TransformDirection::Reverse));
        } catch (const QgsCsException&) {
            return {};
        }
    }

private:
    [[nodiscard]] Vec2 moved(Vec2 point, Qgis::TransformDirection way) const {
        if (transform_.isShortCircuited()) {
            return point;
        }
        const QgsPointXY result = transform_.transform(point.x, point.y, way);
        return {result.x(), result.y()};
    }

    QgsCoordinateTransform transform_;
    Vec2 origin_;
};

struct PlacedCloud {
    QString path;
    CloudHeader header;
    Placement placement;
    double zUnit_m = 1;
};

} // namespace

std::optional<ElevationFile> rasterOf(const Arguments& arguments, const QString& name) {
    if (!arguments.isGiven(name)) {
        return std::nullopt;
    }
    const QgsRasterLayer* layer = QgsProcessingParameters::parameterAsRasterLayer(
        arguments.definition(name), arguments.values(), arguments.context());
    if (layer == nullptr || !layer->isValid() || !isReadByGdal(*layer)) {
        refuse(i18n("%1: \"%2\" cannot be opened as a raster file. See that it exists, or save the layer as a GeoTIFF.",
                    name, arguments.text(name)));
    }
    return ElevationFile{layer->source(), layer->crs()};
}

QgsCoordinateReferenceSystem horizontalCrsOf(const ElevationFile& file, const StatedCrs& stated) {
    const auto flat = [](const QgsCoordinateReferenceSystem& crs) {
        return crs.type() == Qgis::CrsType::Compound ? crs.horizontalCrs() : crs;
    };
    const QgsCoordinateReferenceSystem own = flat(QgsCoordinateReferenceSystem::fromWkt(textOf(stated.wkt)));
    if (file.crs.isValid() && (flat(file.crs) != own || file.isCrsForced)) {
        return flat(file.crs);
    }
    return stated.correctedWkt.empty() ? own : QgsCoordinateReferenceSystem::fromWkt(textOf(stated.correctedWkt));
}

QString nameOfUnit(double unit_m) {
    if (std::abs(unit_m - kFoot_m) < 1e-5) {
        return unit_m > kFoot_m + 1e-7 ? i18n("US survey feet") : i18n("feet");
    }
    return unit_m == 1 ? i18n("metres") : i18n("units of %1 m", unit_m);
}

void ElevationInput::declare(Parameters& rows, std::optional<double>& zUnit_m) {
    rows.add(makePointCloudParameter("POINT_CLOUD", i18n("Point clouds")),
             i18n("LAS, LAZ or COPC: files, a folder of tiles, or loaded layers."))
        .inPanel(3, {i18n("Point cloud"), {}, "."});
    rows.add(new QgsProcessingParameterRasterLayer("DSM", i18n("Surface model (DSM)"), {}, true),
             i18n("Used where no point cloud gives a height."));
    rows.add(new QgsProcessingParameterRasterLayer("DTM", i18n("Terrain model (DTM)"), {}, true),
             i18n("Without it, the ground is estimated from the surface model."));
    rows.choice("Z_UNIT", i18n("Unit of Z in clouds and rasters"), zUnit_m,
                {{"auto", std::nullopt}, {"m", 1}, {"ft", kFoot_m}, {"us_ft", kUsSurveyFoot_m}},
                i18n("auto takes the unit that the file states, or else the unit of its X and Y."));
    rows.advanced();
    rows.add(
        new QgsProcessingParameterCrs("CLOUD_CRS", i18n("CRS of the point clouds, if their own is wrong"), {}, true),
        i18n("Replaces the CRS that the files state."));
    rows.basic();
}

ElevationInput::ElevationInput(const Arguments& arguments, std::optional<double> zUnit_m,
                               const QgsCoordinateReferenceSystem& footprintCrs)
    : clouds_(pointCloudsOf(arguments, "POINT_CLOUD")), surface_(rasterOf(arguments, "DSM")),
      terrain_(rasterOf(arguments, "DTM")), zUnit_m_(zUnit_m), assumedCrs_(arguments.assumedCrs()),
      footprintCrs_(footprintCrs) {
    const QgsCoordinateReferenceSystem forced = arguments.crs("CLOUD_CRS");
    for (ElevationFile& cloud : clouds_) {
        cloud.crs = forced.isValid() ? forced : cloud.crs;
        cloud.isCrsForced = forced.isValid();
    }
    if (terrain_ && !surface_) {
        refuse(i18n("A DTM shows no buildings. Give a DSM with it."));
    }
    for (const auto& raster : {surface_, terrain_}) {
        if (raster && !raster->crs.isValid() && !assumedCrs_.isValid()) {
            refuse(i18n("The raster %1 has no CRS. Set the layer's CRS, or give it as ASSUME_CRS.", raster->path));
        }
    }
}

void ElevationInput::readClouds(HeightSurvey& survey, TerrainSurvey* terrain, const MapFrame& frame, Log& log,
                                const Progress& progress) const {
    Box wanted = survey.extent();
    wanted.add(terrain != nullptr ? terrain->extent() : Box());
    Notes notes;
    QString first;
    std::vector<PlacedCloud> nearby;
    double points = 0;
    for (const ElevationFile& file : clouds_) {
        progress.throwIfCancelled();
        CloudHeader header = readCloudHeader(pathOf(file.path));
        const QgsCoordinateReferenceSystem crs = crsOf(file, header.crs, notes);
        const Placement placement(crs, frame);
        if (first.isEmpty()) {
            first = i18n("%1 has %2 points at %3, read as %4, where the footprints are at %5.", file.path,
                         header.points, describe(rectangleOf(header.extent)), describe(crs),
                         describe(rectangleOf(placement.toOwn(wanted))));
        }
        if (header.points > 0 && placement.toOwn(wanted).overlaps(header.extent)) {
            const double unit_m = zUnitOf(file, crs, header.crs.zUnit_m, notes);
            if (nearby.empty()) {
                frame.checkDatum(crs, QFileInfo(file.path).fileName(), log);
            }
            points += static_cast<double>(header.points);
            nearby.push_back({file.path, std::move(header), placement, unit_m});
        }
    }
    double done = 0;
    for (const PlacedCloud& cloud : nearby) {
        const double from = std::exchange(done, done + static_cast<double>(cloud.header.points) / points);
        const auto add = [&](Vec2 position, double z, Surface surface) {
            const Vec2 local = cloud.placement.toLocal(position);
            survey.add(local, z * cloud.zUnit_m, surface);
            if (terrain != nullptr) {
                terrain->add(local, z * cloud.zUnit_m, surface);
            }
        };
        const Box window = cloud.placement.toOwn(wanted);
        const PointSource source = cloud.header.isCompressed ? packedPoints(cloud.path, window, progress)
                                                             : storedPoints(pathOf(cloud.path), cloud.header);
        readCloud(pathOf(cloud.path), cloud.header, source, window, add, progress.part(from, done));
    }
    if (!survey.hasPointOverFootprint()) {
        refuse(i18n("The point cloud does not overlap any footprint, or is too sparse to strike one. %1 Choose the "
                    "tiles of this place, or give the cloud's true CRS as CLOUD_CRS.",
                    first));
    }
    log.info(i18n("%1 of %2 point cloud files lie near the footprints, and were read.", nearby.size(), clouds_.size()));
    tell(notes, log);
}

void ElevationInput::readRasters(HeightSurvey& survey, const MapFrame& frame, Log& log,
                                 const Progress& progress) const {
    Notes notes;
    if (surface_) {
        readRaster(*surface_, survey, frame, notes, log, progress.part(0, 0.7));
    }
    if (terrain_) {
        readRaster(*terrain_, survey, frame, notes, log, progress.part(0.7, 1));
    }
    tell(notes, log);
}

void ElevationInput::readRaster(const ElevationFile& file, HeightSurvey& survey, const MapFrame& frame, Notes& notes,
                                Log& log, const Progress& progress) const {
    const bool isTerrain = terrain_ && &file == &*terrain_;
    const ElevationRaster raster(file.path.toStdString());
    const StatedCrs stated = raster.crs();
    const QgsCoordinateReferenceSystem crs = crsOf(file, stated, notes);
    frame.checkDatum(crs, QFileInfo(file.path).fileName(), log);
    const double unit_m = zUnitOf(file, crs, stated.zUnit_m, notes);
    const double pixel_m =
        raster.pixelSize() * QgsUnitTypes::fromUnitToUnitFactor(crs.mapUnits(), Qgis::DistanceUnit::Meters);
    if (!isTerrain && pixel_m > kCoarsestPixel_m) {
        log.warn(
            i18n("The DSM's pixels are %1 m wide, so small buildings will come out too low.", std::round(pixel_m)));
    }
    if (raster.bandCount() > 1) {
        notes[{Severity::Warning, i18n("It has %1 bands, and the first is read.", raster.bandCount())}].append(
            file.path);
    }
    const Placement placement(crs, frame);
    const std::vector<Box> tiles = placement.toOwn(survey.extent()).isEmpty() ? std::vector<Box>() : survey.tiles();
    const auto sample = [&](const Progress& part, const std::function<void(Vec2, double)>& visit) {
        for (std::size_t tile = 0; tile < tiles.size(); ++tile) {
            part.advance(static_cast<double>(tile) / static_cast<double>(tiles.size()));
            raster.sample(tiles[tile], [&](Vec2 local) { return placement.toOwn(local); }, visit);
        }
    };
    FillValues fills;
    std::int64_t groundOverRoofs = 0;
    sample(progress.part(0, 0.4), [&](Vec2 position, double z) {
        fills.add(z);
        groundOverRoofs += z == 0 || isTerrain ? 0 : survey.isOverFootprint(position) ? -1 : 1;
    });
    std::optional<double> fill = fills.found(kLeastJump_m / unit_m);
    // In a model of heights above the ground, all between the buildings is truly 0.
    if (fill == 0 && !isTerrain && groundOverRoofs <= 0) {
        fill.reset();
    }
    if (fill) {
        notes[{Severity::Warning, i18n("Its level %1 lies far from all others, and is taken to mean no data.", *fill)}]
            .append(file.path);
    }
    bool hasValues = false;
    sample(progress.part(0.4, 1), [&](Vec2 position, double z) {
        if (z != fill) {
            hasValues = true;
            isTerrain ? survey.addTerrain(position, z * unit_m) : survey.add(position, z * unit_m, Surface::Unknown);
        }
    });
    if (!hasValues || !survey.hasPointOverFootprint()) {
        refuse(i18n(
            "The raster %1, read as %2, does not overlap any footprint. Choose one of this place, or set its true CRS.",
            file.path, describe(crs)));
    }
}

QgsCoordinateReferenceSystem ElevationInput::crsOf(const ElevationFile& file, const StatedCrs& stated,
                                                   Notes& notes) const {
    QgsCoordinateReferenceSystem crs = horizontalCrsOf(file, stated);
    if (!stated.correctedWkt.empty() && crs == horizontalCrsOf({}, stated)) {
        const double unit_m = QgsUnitTypes::fromUnitToUnitFactor(crs.mapUnits(), Qgis::DistanceUnit::Meters);
        notes[{Severity::Assumption,
               i18n("X and Y are read in %1, as the file says, though its CRS code has another unit.",
                    nameOfUnit(unit_m))}]
            .append(file.path);
    }
    if (crs.isValid() && crs.type() != Qgis::CrsType::Engineering) {
        return crs;
    }
    if (assumedCrs_.isValid()) {
        notes[{Severity::Assumption, i18n("No CRS is stated, so it is taken to be %1.", describe(assumedCrs_))}].append(
            file.path);
        return assumedCrs_;
    }
    notes[{Severity::Warning,
           i18n("No CRS is stated, so it is taken to be the footprints', %1.", describe(footprintCrs_))}]
        .append(file.path);
    return footprintCrs_;
}

double ElevationInput::zUnitOf(const ElevationFile& file, const QgsCoordinateReferenceSystem& crs,
                               std::optional<double> stated_m, Notes& notes) const {
    const double planar_m =
        crs.isGeographic() ? 1 : QgsUnitTypes::fromUnitToUnitFactor(crs.mapUnits(), Qgis::DistanceUnit::Meters);
    const double unit_m = zUnit_m_.value_or(stated_m.value_or(planar_m));
    const bool isOverruled = stated_m && std::abs(*stated_m / unit_m - 1) > 0.01;
    QString reason = i18n("No unit is stated; set Z_UNIT if this is wrong.");
    if (isOverruled) {
        reason = i18n("Z_UNIT says so, though the file states %1.", nameOfUnit(*stated_m));
    } else if (zUnit_m_ || stated_m) {
        reason = zUnit_m_ ? i18n("Z_UNIT says so.") : i18n("The file says so.");
    }
    notes[{isOverruled ? Severity::Warning : Severity::Assumption,
           i18n("Z is read in %1. %2", nameOfUnit(unit_m), reason)}]
        .append(file.path);
    return unit_m;
}

void ElevationInput::tell(const Notes& notes, Log& log) {
    for (const auto& [note, paths] : notes) {
        const QString first = QFileInfo(paths.first()).fileName();
        const Subject subject{paths.size() == 1 ? first : i18n("%1 and %2 more", first, paths.size() - 1)};
        log.add({note.first, subject, note.second});
    }
}

} // namespace clearway
