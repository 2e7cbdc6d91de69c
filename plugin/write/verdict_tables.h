#pragma once

#include "core/study/verdict.h"
#include "plugin/io/geopackage.h"

namespace clearway {

/// Writes `layouts`, `runs`, `verdict`, `arrivals`, `group_runs` and `group_verdict`.
void writeVerdictTables(GeoPackage& package, const StudyPlan& plan, std::span<const Replicate> replicates);

} // namespace clearway
