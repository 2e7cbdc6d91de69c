#include "plugin/io/elevation_raster.h"

#include "core/base/errors.h"
#include "core/prepare/heights/fill_values.h"
#include "core/text/headings.h"
#include "plugin/io/gdal_support.h"

#include <algorithm>
#include <cmath>

namespace clearway {
namespace {

/// A finer raster is thinned as it is read.
constexpr int kMostPixelsAcross = 256;

/// The pixels that a tile needs along one axis, and the number that they are thinned to.
struct Stretch {
    int first = 0;
    int count = 0;
    int kept = 0;

    Stretch(double low, double high, int size)
        : first(static_cast<int>(std::clamp<double>(std::floor(low), 0, size))),
          count(static_cast<int>(std::clamp<double>(std::ceil(high), 0, size)) - first),
          kept(std::min(count, kMostPixelsAcross)) {}

    [[nodiscard]] std::optional<std::size_t> indexOf(double pixel) const {
        const double index = (pixel - first) * kept / count;
        return index >= 0 && index < kept ? std::optional(static_cast<std::size_t>(index)) : std::nullopt;
    }
};

template <typename Pixel>
bool read(GDALRasterBandH band, const Stretch& x, const Stretch& y, GDALDataType type, std::vector<Pixel>& pixels) {
    pixels.resize(static_cast<std::size_t>(x.kept) * static_cast<std::size_t>(y.kept));
    return GDALRasterIO(band, GF_Read, x.first, y.first, x.count, y.count, pixels.data(), x.kept, y.kept, type, 0, 0) ==
           CE_None;
}

} // namespace

std::string unitOfBand(const std::string& source, int band) {
    const GdalDataset dataset = openDataset(source, GDAL_OF_RASTER);
    return dataset && band <= GDALGetRasterCount(dataset.get())
               ? GDALGetRasterUnitType(GDALGetRasterBand(dataset.get(), band))
               : "";
}

ElevationRaster::ElevationRaster(std::string source)
    : source_(std::move(source)), dataset_(openDataset(source_, GDAL_OF_RASTER | GDAL_OF_VERBOSE_ERROR)) {
    if (!dataset_ || GDALGetRasterCount(dataset_.get()) == 0) {
        refuse(CPLGetLastErrorMsg());
    }
    const GDALColorInterp meaning = GDALGetRasterColorInterpretation(GDALGetRasterBand(dataset_.get(), 1));
    if (meaning == GCI_RedBand || meaning == GCI_PaletteIndex) {
        refuse("it is a picture, and holds no heights");
    }
    std::array<double, 6> toMap{};
    if (GDALGetGeoTransform(dataset_.get(), toMap.data()) != CE_None ||
        GDALInvGeoTransform(toMap.data(), toPixel_.data()) == 0) {
        refuse("it is not georeferenced");
    }
}

StatedCrs ElevationRaster::crs() const {
    const GdalSetting withVertical("GTIFF_REPORT_COMPD_CS", "YES");
    StatedCrs stated = statedCrs(GDALGetProjectionRef(dataset_.get()), geoKeysOf(source_));
    // For a band that names no unit, GDAL answers with that of the vertical CRS.
    const std::optional<Unit> named =
        unitCalled(GDALGetRasterUnitType(GDALGetRasterBand(dataset_.get(), 1)), Quantity::Length);
    if (named && !(stated.codedZUnit_m && std::abs(*stated.codedZUnit_m - named->size) < 1e-9)) {
        stated.zUnit_m = named->size;
    }
    return stated;
}

int ElevationRaster::bandCount() const {
    return GDALGetRasterCount(dataset_.get());
}

double ElevationRaster::pixelSize() const {
    return 1 / std::hypot(toPixel_[1], toPixel_[2]);
}

void ElevationRaster::sample(const Box& tile, const std::function<Vec2(Vec2)>& toOwnCrs,
                             const std::function<void(Vec2, double)>& visit) const {
    const auto pixelAt = [&](Vec2 position) {
        const Vec2 own = toOwnCrs(position);
        return Vec2{toPixel_[0] + dot(own, {toPixel_[1], toPixel_[2]}),
                    toPixel_[3] + dot(own, {toPixel_[4], toPixel_[5]})};
    };
    // Across one tile, any projection is linear to a millimetre.
    const Vec2 corner = pixelAt(tile.low);
    const Vec2 east = pixelAt({tile.high.x, tile.low.y}) - corner;
    const Vec2 north = pixelAt({tile.low.x, tile.high.y}) - corner;
    const Box window = enclosingBox(std::array{corner, corner + east, corner + north, corner + east + north});
    const Stretch x(window.low.x, window.high.x, GDALGetRasterXSize(dataset_.get()));
    const Stretch y(window.low.y, window.high.y, GDALGetRasterYSize(dataset_.get()));
    if (x.count <= 0 || y.count <= 0) {
        return;
    }
    GDALRasterBandH band = GDALGetRasterBand(dataset_.get(), 1);
    std::vector<double> values;
    std::vector<GByte> hasValue;
    if (!read(band, x, y, GDT_Float64, values) || !read(GDALGetMaskBand(band), x, y, GDT_Byte, hasValue)) {
        refuse(CPLGetLastErrorMsg());
    }
    const double scale = GDALGetRasterScale(band, nullptr);
    const double shift = GDALGetRasterOffset(band, nullptr);
    const Vec2 size = tile.size();
    for (int row = 0; row < size.y; ++row) {
        for (int column = 0; column < size.x; ++column) {
            const Vec2 offset{column + 0.5, row + 0.5};
            const Vec2 pixel = corner + east * (offset.x / size.x) + north * (offset.y / size.y);
            const auto across = x.indexOf(pixel.x);
            const auto down = y.indexOf(pixel.y);
            const std::size_t index = down.value_or(0) * static_cast<std::size_t>(x.kept) + across.value_or(0);
            if (across && down && hasValue[index] != 0 && !FillValues::isAlwaysFill(values[index])) {
                visit(tile.low + offset, values[index] * scale + shift);
            }
        }
    }
}

void ElevationRaster::refuse(const std::string& cause) const {
    throw InputError("The raster " + source_ + " cannot be read: " + cause +
                     ". Give a whole elevation file, such as a GeoTIFF.");
}

} // namespace clearway
