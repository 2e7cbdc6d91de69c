#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

/// A CRS as GeoTIFF states it, and as LAS does before version 1.4.
namespace clearway {

struct GeoKeys {
    /// From the bytes of its three records. It drops the empty keys that some programs pad the directory with.
    GeoKeys(std::string_view directoryBytes, std::string_view numberBytes, std::string_view textBytes);

    /// With any vertical CRS. Empty where the keys state none.
    [[nodiscard]] std::string wkt() const;

    std::vector<std::uint16_t> directory;
    std::string numbers;
    std::string texts;
};

} // namespace clearway
