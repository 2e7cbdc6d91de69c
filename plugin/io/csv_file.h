#pragma once

#include <string>
#include <vector>

namespace clearway {

/// Rows of cells in UTF-8, as a spreadsheet shows them.
using Sheet = std::vector<std::vector<std::string>>;

struct DecodedText {
    std::string utf8;
    /// It was no Unicode and no encoding was given, so it was read as Windows-1252.
    bool isGuessed = false;
};

/// Knows UTF-8, UTF-16 and UTF-32. Any other text is in `encoding`, a name such as CP1251. Throws InputError.
DecodedText decodeText(std::string_view bytes, const std::string& encoding);

/// Heeds quotes and any line ending, and trims each cell. Throws InputError for a quote that is never closed.
Sheet splitCells(std::string_view text, char separator);

} // namespace clearway
