#pragma once

#include "plugin/io/point_cloud.h"

#include <QString>

namespace clearway {

/// PDAL's decompressor crashes on a LAZ file that is damaged inside, and would take QGIS with it. So PDAL's own
/// program reads the same points first, where it is installed, and a file that it fails on is refused.
void tryCloudApart(const QString& path, const CloudHeader& header, const Box& window, const Progress& progress);

} // namespace clearway
