#include "plugin/io/csv_file.h"

#include "core/base/errors.h"

#include <cpl_conv.h>
#include <cpl_error.h>
#include <cpl_string.h>

#include <algorithm>
#include <cstdint>

namespace clearway {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view kUtf8Mark = "\xEF\xBB\xBF";

void appendUtf8(std::string& text, std::uint32_t letter) {
    const unsigned tail = letter < 0x80 ? 0 : letter < 0x800 ? 1 : letter < 0x10000 ? 2 : 3;
    text += static_cast<char>((tail == 0 ? 0 : 0xFF80U >> tail) | (letter >> (6 * tail)));
    for (unsigned left = tail; left > 0; --left) {
        text += static_cast<char>(0x80U | ((letter >> (6 * (left - 1))) & 0x3FU));
    }
}

/// GDAL's recoding stops at the first zero byte, so it cannot do this.
std::string fromWide(std::string_view bytes, std::size_t width, bool isBigEndian) {
    std::string text;
    std::uint32_t leading = 0;
    for (std::size_t at = 0; at + width <= bytes.size(); at += width) {
        std::uint32_t unit = 0;
        for (std::size_t byte = 0; byte < width; ++byte) {
            unit = unit << 8U | static_cast<unsigned char>(bytes[at + (isBigEndian ? byte : width - 1 - byte)]);
        }
        if (unit >> 10U == 0xD800U >> 10U) {
            leading = unit & 0x3FFU;
        } else {
            appendUtf8(text, unit >> 10U == 0xDC00U >> 10U ? 0x10000 + (leading << 10U | (unit & 0x3FFU)) : unit);
        }
    }
    return text;
}

std::string recoded(std::string_view bytes, const std::string& encoding) {
    const CPLErrorHandlerPusher quiet(CPLQuietErrorHandler);
    CPLErrorReset();
    char* converted = CPLRecode(std::string(bytes).c_str(), encoding.c_str(), CPL_ENC_UTF8);
    std::string text = converted;
    CPLFree(converted);
    if (CPLIsUTF8(text.c_str(), -1) == FALSE) {
        throw InputError("It cannot be read as " + encoding + ". Give another CSV_ENCODING, or save it as UTF-8.");
    }
    return text;
}

DecodedText toUtf8(std::string_view bytes, const std::string& encoding) {
    if (bytes.starts_with("\xFF\xFE\0\0"sv) || bytes.starts_with("\0\0\xFE\xFF"sv)) {
        return {fromWide(bytes, 4, bytes[0] == 0)};
    }
    // Digits and separators have a zero byte in UTF-16, and its place gives the order where no mark does.
    if (const std::size_t zero = bytes.find('\0'); zero != std::string_view::npos) {
        const bool isBigEndian = bytes.starts_with("\xFE\xFF") || (!bytes.starts_with("\xFF\xFE") && zero % 2 == 0);
        return {fromWide(bytes, 2, isBigEndian)};
    }
    if (CPLIsUTF8(bytes.data(), static_cast<int>(bytes.size())) != FALSE) {
        return {std::string(bytes)};
    }
    return {recoded(bytes, encoding.empty() ? "CP1252" : encoding), encoding.empty()};
}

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

DecodedText decodeText(std::string_view bytes, const std::string& encoding) {
    DecodedText text = toUtf8(bytes, encoding);
    while (text.utf8.starts_with(kUtf8Mark)) {
        text.utf8.erase(0, kUtf8Mark.size());
    }
    return text;
}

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
