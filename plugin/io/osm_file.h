#pragma once

#include "core/base/progress.h"
#include "core/prepare/osm/osm_tags.h"

#include <filesystem>

namespace clearway {

/// About as many as a city of a million people has. More would not fit in memory.
inline constexpr std::size_t kMostOsmElements = 1'000'000;

struct OsmFile {
    /// In degrees of longitude and latitude, and their shapes not yet repaired.
    std::vector<OsmElement> elements;
    /// Outlines that lack nodes, as at the edge of an extract. They are closed with a straight line.
    int openBuildings = 0;
    /// The ids of buildings, anywhere in the file, that are relations with a way missing. They are not read.
    std::vector<std::string> brokenBuildings;
    /// The land that its header says it covers, in degrees.
    std::optional<Box> bounds;
};

/// Reads what a city is made of from a .osm or .osm.pbf file. `window`, in degrees, leaves out what lies beyond it.
/// A file that cannot be read to its end throws InputError.
OsmFile readOsm(const std::filesystem::path& path, std::optional<Box> window, const Progress& progress);

} // namespace clearway
