#pragma once

#include "core/geometry/vec2.h"

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

/// What a file says of its coordinates. A unit that it states wins over the one that its CRS code implies.
namespace clearway {

struct StatedCrs {
    /// As the file's reader gives it. Empty where the file states none.
    std::string wkt;
    /// The horizontal part in the stated unit, where its code says another. Otherwise empty.
    std::string correctedWkt;
    std::optional<double> zUnit_m;
    /// Of the vertical CRS alone.
    std::optional<double> codedZUnit_m;
};

/// `geoKeys` is GeoTIFF's key directory, which LAS files hold too.
StatedCrs statedCrs(const std::string& wkt, std::span<const std::uint16_t> geoKeys);

/// Empty for a file that is no GeoTIFF. GDAL drops the key of the vertical unit, and has no call that gives it.
std::vector<std::uint16_t> geoKeysOf(const std::string& tiff);

/// Whether no shift between the two datums is known at a place, in degrees, so that PROJ takes them for the same.
bool isBallparkShift(const std::string& fromWkt, const std::string& toWkt, Vec2 place);

} // namespace clearway
