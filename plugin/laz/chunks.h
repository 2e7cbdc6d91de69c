#pragma once

#include "plugin/io/las_header.h"

#include <vector>

/// A LAZ file is compressed in chunks, each of which can be unpacked alone. Damage throws std::runtime_error, or
/// crashes.
namespace clearway {

struct Chunk {
    std::uint64_t at = 0;
    std::uint64_t bytes = 0;
    std::uint64_t points = 0;
};

/// All that may hold a point of the window, in the file's order.
std::vector<Chunk> chunksOf(std::istream& file, const LasHeader& header, const Box& window);

/// The points as an uncompressed file holds them.
std::string unpacked(const LasHeader& header, std::string_view packed, std::uint64_t points);

} // namespace clearway
