#pragma once

#include "core/collapse/collapse.h"
#include "plugin/base/log.h"
#include "plugin/io/geopackage.h"

namespace clearway {

/// Writes `buildings`, `debris`, `rubble` and `strikes`.
void writeRuins(GeoPackage& package, std::span<const Building> buildings, std::span<const Subject> sources,
                const Ruins& ruins);

} // namespace clearway
