#pragma once

#include "core/collapse/risk.h"
#include "plugin/read/footprints.h"
#include "plugin/read/scene_parts.h"

namespace clearway {

/// Writes `debris_chance`, `damage_chance`, `streets` and `stretches`.
void writeRisk(GeoPackage& package, const Footprints& footprints, const Traced<Carriageway>& streets,
               const DebrisRisk& risk, double neededWidth_m);

} // namespace clearway
