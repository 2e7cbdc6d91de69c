#pragma once

#include "core/city/terrain.h"

#include <filesystem>
#include <optional>
#include <string>

/// A terrain as a raster on the map. `origin` is where the local (0, 0) lies in the CRS `crsWkt`.
namespace clearway {

/// Fills in the levels from the first band of a raster, in that raster's own unit. Throws InputError.
/// Returns any undeclared fill value that it took for no level, as `FillValues` finds it with `leastJump`.
std::optional<double> resampleInto(Terrain& terrain, const std::string& crsWkt, Vec2 origin, const std::string& source,
                                   const std::string& sourceWkt, double leastJump);

/// As a GeoTIFF. Gaps, as under buildings, are filled from their edges. Throws InputError.
void writeTerrain(const Terrain& terrain, const std::string& crsWkt, Vec2 origin, const std::filesystem::path& path);

} // namespace clearway
