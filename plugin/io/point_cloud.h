#pragma once

#include "core/base/progress.h"
#include "core/prepare/heights/roof_grid.h"
#include "plugin/io/las_header.h"
#include "plugin/io/stated_crs.h"

#include <filesystem>
#include <span>
#include <string>

/// Reads LAS, LAZ and COPC. A file that cannot be read throws InputError with its name.
namespace clearway {

struct CloudHeader : LasHeader {
    StatedCrs crs;
};

[[noreturn]] void refuseCloud(const std::filesystem::path& path, const std::string& cause);

CloudHeader readCloudHeader(const std::filesystem::path& path);

/// Fills a buffer with the next points, as an uncompressed file holds them. Gives fewer bytes only at the end.
using PointSource = std::function<std::size_t(std::span<char> buffer)>;

/// Of a file that is not compressed.
PointSource storedPoints(const std::filesystem::path& path, const LasHeader& header);

using PointVisitor = std::function<void(Vec2 position, double z, Surface surface)>;

/// Streams the points in a window, in the file's own coordinates. Leaves out noise, water, wires and withheld points.
void readCloud(const std::filesystem::path& path, const LasHeader& header, const PointSource& source, const Box& window,
               const PointVisitor& visit, const Progress& progress);

} // namespace clearway
