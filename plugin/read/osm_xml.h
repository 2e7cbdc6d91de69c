#pragma once

#include "core/base/progress.h"

#include <QTemporaryFile>

#include <memory>

namespace clearway {

/// GDAL needs nodes, ways and relations in that order and once each, and reads what an editor has marked as deleted.
/// Returns a copy that suits it, or null where the file already does or is no OSM XML. Refuses a download that the
/// server broke off.
std::unique_ptr<QTemporaryFile> tidiedOsmXml(const QString& path, const Progress& progress);

} // namespace clearway
