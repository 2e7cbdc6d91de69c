#include "plugin/read/ground_input.h"

#include "core/geometry/overlay.h"
#include "core/prepare/ground/private_ground.h"
#include "plugin/io/elevation_raster.h"
#include "plugin/io/terrain_raster.h"
#include "plugin/read/cells.h"

#include <QFileInfo>
#include <qgsunittypes.h>

#include <ranges>

namespace clearway {
namespace {

constexpr Bounds kCell_m{1, 5};
/// So that the gradient at the area's edge has ground on both sides.
constexpr double kMargin_m = 10;
/// No land lies this far from sea level, so such a value stands for "no data".
constexpr double kWildestLevel_m = 9000;
/// A drop to just 0 that is higher than this is the edge of the survey.
constexpr double kHighestCliff_m = 30;
/// Gradients are averaged, so a bank is felt this far from where it lies.
constexpr double kBesideBridges_m = 3;
/// A route along a wall would seem to escape steps that end just at it.
constexpr double kStepsUnderWalls_m = 0.02;

void forgetLevelsUnder(const Shape& bridges, Terrain& terrain) {
    for (const Polygon& part : buffered(bridges, kBesideBridges_m + terrain.cell_m)) {
        for (const std::size_t cell : terrain.grid().cellsInside(part.outer, part.holes)) {
            terrain.levels_m[cell] = NAN;
        }
    }
}

double knownShare(const Terrain& terrain, const Shape& area) {
    double cells = 0;
    double known = 0;
    for (const Polygon& part : area) {
        for (const std::size_t cell : terrain.grid().cellsInside(part.outer, part.holes)) {
            ++cells;
            known += std::isnan(terrain.levels_m[cell]) ? 0 : 1;
        }
    }
    return cells > 0 ? known / cells : std::isnan(terrain.levels_m[terrain.grid().cellAt(interiorPoint(area))]) ? 0 : 1;
}

} // namespace

Shape readGround(const Source& source, Scene& scene, Log& log) {
    const Column kind = source.input.column("kind");
    if (!kind.exists() && !source.features.empty()) {
        refuse(i18n("%1 has no field kind. Add one, with private or steps for each polygon.", source.input.label()));
    }
    QMap<QString, std::vector<Shape>> shapes{{"private", {}}, {"steps", {}}, {"public", {}}, {"bridge", {}}};
    for (const Feature& feature : source.features) {
        if (const QString name = feature.text(kind).toLower(); !shapes.contains(name)) {
            log.error(i18n("Its kind is \"%1\", but must be private, steps, public or bridge.", feature.text(kind)),
                      feature.subject);
        } else if (requirePolygon(feature, log)) {
            shapes[name].push_back(feature.shape);
        }
    }
    const Shape yards = difference(united(shapes["private"]), united(shapes["public"]));
    scene.steps = buffered(united(shapes["steps"]), kStepsUnderWalls_m, Corners::Sharp);
    scene.privateGround = yards.empty() || scene.area.empty() ? yards : runOnUnderWalls(yards, scene);
    return united(shapes["bridge"]);
}

TerrainInput::TerrainInput(const Arguments& arguments)
    : file_(rasterOf(arguments, "TERRAIN").value()),
      label_(QString("TERRAIN (%1)").arg(QFileInfo(file_.path).completeBaseName())) {
    file_.crs = file_.crs.isValid() ? file_.crs : arguments.assumedCrs();
    if (!file_.crs.isValid()) {
        refuse(i18n("%1 has no CRS. Set the layer's CRS, or give it as ASSUME_CRS.", label_));
    }
}

Terrain TerrainInput::read(const Shape& area, const Shape& bridges, const MapFrame& frame, Log& log) const {
    const ElevationRaster raster(file_.path.toStdString());
    const StatedCrs stated = raster.crs();
    const QgsCoordinateReferenceSystem crs = horizontalCrsOf(file_, stated);
    frame.checkDatum(crs, label_, log);
    const double planar_m = QgsUnitTypes::fromUnitToUnitFactor(crs.mapUnits(), Qgis::DistanceUnit::Meters);
    const double unit_m = stated.zUnit_m.value_or(crs.isGeographic() ? 1 : planar_m);
    const double pixel_m = raster.pixelSize() * planar_m;

    Terrain terrain{bounds(area).grown(kMargin_m), std::clamp(pixel_m, kCell_m.least, kCell_m.most)};
    if (const auto fill = resampleInto(terrain, frame.crsWkt(), frame.origin(), file_.path.toStdString(),
                                       wktOf(crs).toStdString(), kHighestCliff_m / unit_m)) {
        log.assume(i18n("Its level %1 lies far from all others, and is taken to mean no data.", *fill), {label_});
    }
    if (raster.bandCount() > 1) {
        log.warn(i18n("It has %1 bands, and the first is read.", raster.bandCount()), {label_});
    }
    for (float& level_m : terrain.levels_m) {
        level_m = std::abs(level_m * unit_m) < kWildestLevel_m ? static_cast<float>(level_m * unit_m) : NAN;
    }
    const double known_pct = 100 * knownShare(terrain, area);
    if (known_pct == 0) {
        refuse(i18n(
            "%1, read as %2, does not overlap the study area. Choose a terrain of this place, or set its true CRS.",
            label_, describe(crs)));
    }
    if (known_pct < 95) {
        log.warn(i18n("It has no level for %1 % of the study area, which counts as flat.", std::round(100 - known_pct)),
                 {label_});
    }
    if (pixel_m > kCell_m.most) {
        log.warn(i18n("Its pixels are %1 m wide, so it misses short slopes and cliffs.", std::round(pixel_m)),
                 {label_});
    }
    log.assume(stated.zUnit_m
                   ? i18n("Z is read in %1, as the file says.", nameOfUnit(unit_m))
                   : i18n("Z is read in %1. If that is wrong, set the unit of the raster's band.", nameOfUnit(unit_m)),
               {label_});
    auto levels_m = terrain.levels_m | std::views::filter([](float level_m) { return !std::isnan(level_m); });
    const auto [lowest_m, highest_m] = std::ranges::minmax(levels_m);
    log.info(i18n("%1 runs from %2 to %3 m.", label_, std::round(double{lowest_m}), std::round(double{highest_m})));
    forgetLevelsUnder(bridges, terrain);
    return terrain;
}

} // namespace clearway
