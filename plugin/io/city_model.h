#pragma once

#include "core/base/progress.h"

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace clearway {

/// A building of a CityGML file, or one of its parts, seen from above.
struct CityBlock {
    /// WKB, in the file's coordinates.
    std::vector<unsigned char> footprint;
    std::optional<double> statedHeight_m;
    /// From its lowest point to its highest, in the file's unit.
    double rise = 0;
};

bool isCityGml(const std::string& source);

/// The blocks of each building, by its feature id. Left to itself, GDAL gives only a building's last solid.
std::map<std::int64_t, std::vector<CityBlock>> readCityBlocks(const std::string& source, const Progress& progress);

} // namespace clearway
