#pragma once

#include "core/prepare/osm/osm_city.h"
#include "plugin/io/geopackage.h"

namespace clearway {

inline constexpr const char* kOsmCredit = "© OpenStreetMap contributors, ODbL";

/// Writes a layer for each part of the city. `styleNamed` gives QML.
void writeCity(const OsmCity& city, GeoPackage& package, std::string (*styleNamed)(const std::string&));

} // namespace clearway
