#pragma once

#include <string>
#include <vector>

namespace clearway {

/// Rows of cells in UTF-8, as a spreadsheet shows them.
using Sheet = std::vector<std::vector<std::string>>;

/// Heeds quotes and any line ending, and trims each cell. Throws InputError for a quote that is never closed.
Sheet splitCells(std::string_view text, char separator);

} // namespace clearway
