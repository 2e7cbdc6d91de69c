#pragma once

#include "plugin/comparison/layout_study.h"

/// The maps of a comparison. The name of a layout's layer ends in its number, from 1, as `delay_2`.
namespace clearway {

/// Each theme over all replicates, for each layout and as a change from the baseline.
void writePlaceMaps(GeoPackage& package, const LayoutStudy& study, const Progress& progress);

/// Runs a replicate again, and writes for each layout all that `simulate` would. Returns the runs' warnings.
QStringList writeReplicate(GeoPackage& package, const LayoutStudy& study, const Replicate& replicate,
                           const Resources& resources, const Progress& progress);

} // namespace clearway
