#pragma once

#include "core/prepare/osm/osm_city.h"
#include "plugin/io/geopackage.h"

namespace clearway {

inline constexpr const char* kOsmCredit = "© OpenStreetMap contributors, ODbL";

void writeCity(const OsmCity& city, GeoPackage& package);
void writeGround(const Shape& privateGround, const Shape& steps, GeoPackage& package);

} // namespace clearway
