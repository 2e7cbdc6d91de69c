#pragma once

#include "core/base/progress.h"
#include "core/geometry/vec2.h"

#include <QStringList>
#include <QTemporaryFile>

#include <memory>
#include <vector>

namespace clearway {

struct TidiedOsm {
    /// Null where the file already suits GDAL, or is no OSM XML.
    std::unique_ptr<QTemporaryFile> copy;
    /// The ids of buildings that lack the way of a courtyard, and are taken without it.
    QStringList filledIn;
};

/// GDAL needs nodes, ways and relations in that order and once each, and reads what an editor has marked as deleted.
/// It also drops a whole building for want of one inner way. Refuses a download that the server broke off.
TidiedOsm tidiedOsmXml(const QString& path, const Progress& progress);

/// The `bounds` at the head of an OSM XML file, in degrees. An editor writes one for each download, of which GDAL
/// reads only one.
std::vector<Box> boundsInOsmXml(const QString& path);

} // namespace clearway
