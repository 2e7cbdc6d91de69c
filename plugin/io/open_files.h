#pragma once

#include <filesystem>
#include <optional>
#include <string>

/// Windows renames nothing over a file that is open, and QGIS keeps open every file that is on the map.
namespace clearway {

/// Whether the system would refuse to move or replace the file. False for one that is not there.
bool isHeldOpen(const std::filesystem::path& path);

/// Gives an SQLite database the content of another, in one transaction, while others keep it open.
/// Gives SQLite's message if that failed, and the database is then as it was.
std::optional<std::string> overwriteDatabase(const std::filesystem::path& target, const std::filesystem::path& source);

} // namespace clearway
