#pragma once

#include "plugin/io/point_cloud.h"

#include <QString>

namespace clearway {

/// The points of a LAZ or COPC file, from the program `clearway_laz`. The source throws InputError for a damaged
/// file, and Cancelled.
PointSource packedPoints(const QString& path, const Box& window, const Progress& progress);

} // namespace clearway
