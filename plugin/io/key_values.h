#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace clearway {

/// The rows of a GeoPackage's table with the fields `key` and `value`. Empty where it cannot be read.
std::vector<std::pair<std::string, std::string>> keysAndValues(const std::filesystem::path& path,
                                                               const std::string& table);

} // namespace clearway
