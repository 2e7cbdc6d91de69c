#include "plugin/io/csv_file.h"

#include "core/base/errors.h"

#include <algorithm>

namespace clearway {
namespace {

std::string trimmed(std::string_view cell) {
    constexpr std::string_view kBlanks = " \t\x1A";
    cell.remove_prefix(std::min(cell.find_first_not_of(kBlanks), cell.size()));
    return std::string(cell.substr(0, cell.find_last_not_of(kBlanks) + 1));
}

/// Takes the quoted text off the front, where two quotes stand for one.
std::string takeQuoted(std::string_view& text, std::size_t row) {
    std::string cell;
    while (text.starts_with('"')) {
        const std::size_t end = text.find('"', 1);
        if (end == std::string_view::npos) {
            throw InputError("A quote in row " + std::to_string(row) + " is never closed.");
        }
        cell.append(text.substr(1, end - 1));
        text.remove_prefix(end + 1);
        cell.append(text.starts_with('"') ? "\"" : "");
    }
    return cell;
}

} // namespace

Sheet splitCells(std::string_view text, char separator) {
    const std::string ends{separator, '\r', '\n'};
    Sheet sheet(1);
    while (!text.empty()) {
        text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
        std::string cell = takeQuoted(text, sheet.size());
        const std::size_t end = std::min(text.find_first_of(ends), text.size());
        sheet.back().push_back(trimmed(cell.append(text.substr(0, end))));
        text.remove_prefix(end);
        if (!text.empty() && !text.starts_with(separator)) {
            sheet.emplace_back();
        }
        text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
    }
    return sheet;
}

} // namespace clearway
