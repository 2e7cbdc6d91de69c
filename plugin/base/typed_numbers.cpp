#include "plugin/base/typed_numbers.h"

#include "core/base/decimal.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <string>

namespace clearway {
namespace {

struct Spelling {
    std::string_view typed;
    std::string_view plain;
};

/// What word processors and spreadsheets put for a space, a minus and an apostrophe.
constexpr std::array kSpellings{Spelling{"\xC2\xA0", " "}, Spelling{"\xE2\x80\xAF", " "}, Spelling{"\xE2\x80\x89", " "},
                                Spelling{"\xE2\x88\x92", "-"}, Spelling{"\xE2\x80\x99", "'"}};

bool isDigit(char letter) {
    return letter >= '0' && letter <= '9';
}

std::string_view trimmed(std::string_view text, std::string_view blanks = " \t\r\n") {
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::string plainly(std::string_view typed) {
    std::string text(typed);
    for (const Spelling& spelling : kSpellings) {
        for (std::size_t at = 0; (at = text.find(spelling.typed, at)) != std::string::npos;) {
            text.replace(at, spelling.typed.size(), spelling.plain);
        }
    }
    return std::string(trimmed(text));
}

/// Whether the text is digits in threes with one kind of mark between them, as `-12,345,678`.
bool isGrouped(std::string_view text) {
    text = trimmed(text, "+-");
    const std::size_t first = text.find_first_of(",. '");
    if (first == 0 || first > 3 || text[0] == '0' || (text.size() - first) % 4 != 0) {
        return false;
    }
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (at % 4 == first % 4 ? text[at] != text[first] : !isDigit(text[at])) {
            return false;
        }
    }
    return true;
}

std::optional<double> decimalOf(std::string_view text) {
    std::size_t mark = text.find_last_of(",.");
    if (mark == std::string_view::npos || text.find(text[mark]) != mark) {
        mark = text.size();
    }
    std::string digits(text.substr(0, mark));
    if (isGrouped(digits)) {
        std::erase_if(digits, [](char letter) { return !isDigit(letter) && letter != '-' && letter != '+'; });
    }
    if (mark < text.size()) {
        digits.append(".").append(text.substr(mark + 1));
    }
    const bool hasPlus = digits.starts_with('+') && !digits.starts_with("+-");
    return plainDecimal(std::string_view(digits).substr(hasPlus ? 1 : 0));
}

} // namespace

std::optional<double> parseDecimal(std::string_view text) {
    return decimalOf(plainly(text));
}

std::optional<double> parseAmount(std::string_view text) {
    const std::string plain = plainly(text);
    const auto marks = std::ranges::count_if(plain, [](char letter) { return letter == ',' || letter == '.'; });
    return marks == 1 && isGrouped(plain) ? std::nullopt : decimalOf(plain);
}

} // namespace clearway
