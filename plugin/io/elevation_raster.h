#pragma once

#include "plugin/io/stated_crs.h"

#include <array>
#include <functional>
#include <memory>
#include <optional>
#include <string>

class GDALDataset;

namespace clearway {

/// As the file names it, or empty. Bands count from 1.
std::string unitOfBand(const std::string& source, int band);

/// The first band of a surface or terrain model. One that cannot be read throws InputError.
class ElevationRaster {
public:
    explicit ElevationRaster(std::string source);

    [[nodiscard]] StatedCrs crs() const;
    [[nodiscard]] int bandCount() const;
    /// In the units of its CRS.
    [[nodiscard]] double pixelSize() const;

    /// Visits each square metre of a small tile that has a value. `toOwnCrs` takes local metres to the raster's CRS.
    void sample(const Box& tile, const std::function<Vec2(Vec2)>& toOwnCrs,
                const std::function<void(Vec2 position, double z)>& visit) const;

private:
    [[noreturn]] void refuse(const std::string& cause) const;

    std::string source_;
    std::shared_ptr<GDALDataset> dataset_;
    /// GDAL's inverse geotransform.
    std::array<double, 6> toPixel_{};
};

} // namespace clearway
