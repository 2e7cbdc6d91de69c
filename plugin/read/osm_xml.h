#pragma once

#include "core/base/progress.h"
#include "core/geometry/vec2.h"

#include <QTemporaryFile>

#include <memory>
#include <vector>

namespace clearway {

/// GDAL needs nodes, ways and relations in that order and once each, and reads what an editor has marked as deleted.
/// Returns a copy that suits it, or null where the file already does or is no OSM XML. Refuses a download that the
/// server broke off.
std::unique_ptr<QTemporaryFile> tidiedOsmXml(const QString& path, const Progress& progress);

/// The `bounds` at the head of an OSM XML file, in degrees. An editor writes one for each download, of which GDAL
/// reads only one.
std::vector<Box> boundsInOsmXml(const QString& path);

} // namespace clearway
