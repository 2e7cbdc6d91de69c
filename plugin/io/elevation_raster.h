#pragma once

#include "core/geometry/vec2.h"

#include <array>
#include <functional>
#include <memory>
#include <optional>
#include <string>

class GDALDataset;

namespace clearway {

/// Metres in the height unit of a CRS, where it has a vertical part.
std::optional<double> verticalUnitOf(const std::string& crsWkt);

/// The first band of a surface or terrain model. One that cannot be read throws InputError.
class ElevationRaster {
public:
    explicit ElevationRaster(std::string source);

    [[nodiscard]] std::optional<double> zUnit_m() const;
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
