#pragma once

#include "core/collapse/risk.h"
#include "plugin/study/footprints.h"
#include "plugin/study/scene_parts.h"

namespace clearway {

/// Writes `debris_chance`, `damage_chance`, `streets` and `stretches`.
void writeRisk(GeoPackage& package, const Footprints& footprints, const Traced<Carriageway>& streets,
               const DebrisRisk& risk, double neededWidth_m);

} // namespace clearway
