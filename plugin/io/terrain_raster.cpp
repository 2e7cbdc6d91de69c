#include "plugin/io/terrain_raster.h"

#include "core/geometry/overlay.h"
#include "core/prepare/heights/fill_values.h"
#include "plugin/io/gdal_support.h"

#include <gdal_alg.h>
#include <gdal_utils.h>
#include <gdalwarper.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <ranges>

namespace clearway {
namespace {

/// No gap is filled from further away.
constexpr double kWidestFill_m = 50;

GDALRasterBandH bandOf(const GdalDataset& raster) {
    return GDALGetRasterBand(raster.get(), 1);
}

/// A raster in memory on the terrain's grid, with no values yet.
GdalDataset blankRaster(const Grid& grid, const std::string& crsWkt, Vec2 origin) {
    GdalDataset raster = owned<GDALDataset>(GDALCreate(GDALGetDriverByName("MEM"), "", static_cast<int>(grid.columns()),
                                                       static_cast<int>(grid.rows()), 1, GDT_Float32, nullptr));
    const double cell_m = grid.cell_m();
    const Vec2 northWest = origin + grid.centreOf(grid.size() - grid.columns()) + Vec2{-cell_m, cell_m} / 2;
    std::array<double, 6> toMap{northWest.x, cell_m, 0, northWest.y, 0, -cell_m};
    checkWritten(raster != nullptr && GDALSetGeoTransform(raster.get(), toMap.data()) == CE_None &&
                 GDALSetProjection(raster.get(), crsWkt.c_str()) == CE_None &&
                 GDALSetRasterNoDataValue(bandOf(raster), NAN) == CE_None &&
                 GDALFillRaster(bandOf(raster), NAN, 0) == CE_None);
    return raster;
}

/// A view in which `fill` is no value either. Resampling would smear it into a cliff.
GdalDataset withGapsDeclared(GDALDatasetH raster, double fill) {
    const GdalWords words{"-b", "1", "-vrtnodata", CPLSPrintf("%.17g", fill)};
    GDALBuildVRTOptions* options = GDALBuildVRTOptionsNew(words.list(), nullptr);
    GdalDataset view = owned<GDALDataset>(GDALBuildVRT("", 1, &raster, nullptr, options, nullptr));
    GDALBuildVRTOptionsFree(options);
    return view;
}

std::optional<double> fillAmong(std::span<const float> levels, double leastJump) {
    FillValues fills;
    for (const float level : levels) {
        if (!std::isnan(level) && FillValues::isAlwaysFill(level)) {
            return level;
        }
        fills.add(level);
    }
    return fills.found(leastJump);
}

/// A raster's rows run from the north, and a terrain's from the south.
bool transfer(GDALRWFlag direction, const GdalDataset& raster, std::vector<float>& levels) {
    const int columns = GDALGetRasterXSize(raster.get());
    const int rows = GDALGetRasterYSize(raster.get());
    return GDALRasterIOEx(bandOf(raster), direction, 0, 0, columns, rows, &levels[levels.size() - columns], columns,
                          rows, GDT_Float32, sizeof(float), -static_cast<GSpacing>(sizeof(float)) * columns,
                          nullptr) == CE_None;
}

/// The convex hull of the cells that have a level.
Shape surveyedPartOf(const Terrain& terrain) {
    const Grid grid = terrain.grid();
    std::vector<Vec2> rowEnds;
    for (std::size_t row = 0; row < grid.rows(); ++row) {
        auto known = std::views::iota(row * grid.columns(), (row + 1) * grid.columns()) |
                     std::views::filter([&](std::size_t cell) { return !std::isnan(terrain.levels_m[cell]); });
        if (!known.empty()) {
            rowEnds.insert(rowEnds.end(), {grid.centreOf(known.front()), grid.centreOf(known.back())});
        }
    }
    return convexHull(rowEnds);
}

/// Filling also draws the survey's edge outward, into ridges and banks that are not there. This takes only the gaps.
std::vector<float> withGapsFrom(const std::vector<float>& filled_m, const Terrain& terrain) {
    std::vector<float> levels_m = terrain.levels_m;
    for (const Polygon& part : surveyedPartOf(terrain)) {
        for (const std::size_t cell : terrain.grid().cellsInside(part.outer)) {
            levels_m[cell] = filled_m[cell];
        }
    }
    return levels_m;
}

} // namespace

std::optional<double> resampleInto(Terrain& terrain, const std::string& crsWkt, Vec2 origin, const std::string& source,
                                   const std::string& sourceWkt, double leastJump) {
    const CPLErrorHandlerPusher quiet(CPLQuietErrorHandler);
    terrain.levels_m.resize(terrain.grid().size());
    const auto resample = [&](GDALDataset* given, GDALResampleAlg how) {
        const GdalDataset raster = blankRaster(terrain.grid(), crsWkt, origin);
        if (given == nullptr ||
            GDALReprojectImage(given, sourceWkt.c_str(), raster.get(), crsWkt.c_str(), how, 0, 0.01, nullptr, nullptr,
                               nullptr) != CE_None ||
            !transfer(GF_Read, raster, terrain.levels_m)) {
            throw InputError("The raster " + source + " cannot be read: " + CPLGetLastErrorMsg() +
                             ". Give a whole elevation file, such as a GeoTIFF.");
        }
    };
    const GdalDataset file = openDataset(source, GDAL_OF_RASTER);
    resample(file.get(), GRA_NearestNeighbour);
    const auto scale = static_cast<float>(GDALGetRasterScale(bandOf(file), nullptr));
    const std::optional<double> fill = fillAmong(terrain.levels_m, leastJump / std::abs(scale));
    resample(fill ? withGapsDeclared(file.get(), *fill).get() : file.get(), GRA_Bilinear);
    std::ranges::for_each(terrain.levels_m, [scale](float& level) { level *= scale; });
    return fill;
}

void writeTerrain(const Terrain& terrain, const std::string& crsWkt, Vec2 origin, const std::filesystem::path& path) {
    const GdalDataset raster = blankRaster(terrain.grid(), crsWkt, origin);
    std::vector<float> levels_m = terrain.levels_m;
    GDALRasterBandH band = bandOf(raster);
    const GdalWords filling{"TEMP_FILE_DRIVER=MEM"};
    checkWritten(transfer(GF_Write, raster, levels_m) && GDALSetRasterUnitType(band, "m") == CE_None &&
                 GDALFillNodata(band, nullptr, kWidestFill_m / terrain.grid().cell_m(), 0, 0, filling.list(), nullptr,
                                nullptr) == CE_None &&
                 transfer(GF_Read, raster, levels_m));
    levels_m = withGapsFrom(levels_m, terrain);
    checkWritten(transfer(GF_Write, raster, levels_m));
    const GdalWords options{"COMPRESS=DEFLATE"};
    CPLErrorReset();
    const bool isMade =
        owned<GDALDataset>(GDALCreateCopy(GDALGetDriverByName("GTiff"), utf8Of(path).c_str(), raster.get(), FALSE,
                                          options.list(), nullptr, nullptr)) != nullptr;
    checkWritten(isMade && CPLGetLastErrorType() < CE_Failure);
}

} // namespace clearway
