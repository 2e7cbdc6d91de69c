#pragma once

#include "core/base/progress.h"
#include "core/prepare/heights/roof_grid.h"
#include "plugin/io/stated_crs.h"

#include <filesystem>
#include <string>

/// Reads LAS, LAZ and COPC through PDAL. A file that cannot be read throws InputError with its name, and so does
/// every file in a build without PDAL.
namespace clearway {

struct CloudHeader {
    /// In the file's own coordinates.
    Box extent;
    std::uint64_t points = 0;
    StatedCrs crs;
    bool isCompressed = false;
    bool isCopc = false;

    /// Only a COPC file can skip what lies outside a window.
    [[nodiscard]] bool isReadInPart(const Box& window) const {
        return isCopc && !(window.contains(extent.low) && window.contains(extent.high));
    }
};

CloudHeader readCloudHeader(const std::filesystem::path& path);

using PointVisitor = std::function<void(Vec2 position, double z, Surface surface)>;

/// Streams the points in a window, in the file's own coordinates. Leaves out noise, water, wires and withheld points.
void readCloud(const std::filesystem::path& path, const CloudHeader& header, const Box& window,
               const PointVisitor& visit, const Progress& progress);

} // namespace clearway
