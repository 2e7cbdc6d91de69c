#pragma once

#include "plugin/store/layout_study.h"

/// The maps of a comparison. The name of a layout's layer ends in its number, from 1, as `delay_2`.
namespace clearway {

/// Writes each theme over all replicates, for each layout and as a change from the baseline. Also runs one replicate
/// again, and writes for each layout all that `simulate` would. Returns the warnings of those runs.
QStringList writeMaps(GeoPackage& package, const LayoutStudy& study, const Replicate& typical,
                      const Resources& resources, const Progress& progress);

} // namespace clearway
