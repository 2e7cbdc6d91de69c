#include "core/text/typed_values.h"

#include "core/text/decimal.h"

#include <algorithm>
#include <initializer_list>
#include <string>

namespace clearway {
namespace {

constexpr double kInch_m = kFoot_m / 12;

bool isDigit(char letter) {
    return letter >= '0' && letter <= '9';
}

/// Takes words and numbers off the front of a text, whatever their case.
class Scanner {
public:
    explicit Scanner(std::string_view text) : text_(text) {
        for (char& letter : text_) {
            letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
        }
    }

    bool isAtEnd() {
        skipSpace();
        return rest().empty();
    }

    /// Where one word begins another, the longer must come first.
    bool take(std::initializer_list<std::string_view> words) {
        skipSpace();
        return takeHere(words);
    }

    /// Digits, with a decimal point or comma.
    std::optional<double> number() {
        skipSpace();
        std::string digits(rest().substr(0, rest().find_first_not_of("0123456789.,")));
        position_ += digits.size();
        if (!std::ranges::any_of(digits, isDigit)) {
            return std::nullopt;
        }
        // Only a tower in feet needs a thousands separator: "1,250 ft".
        if (digits.size() == 5 && digits.starts_with("1,") && Scanner(rest()).takeFeet()) {
            digits.erase(1, 1);
        }
        std::ranges::replace(digits, ',', '.');
        const auto [value, letters] = leadingDecimal(digits);
        return letters == digits.size() ? value : std::nullopt;
    }

    bool takeFeet() { return take({"feet", "foot", "ft.", "ft", "'", "\xE2\x80\xB2", "\xE2\x80\x99"}); }
    bool takeInches() { return take({"inches", "inch", "in.", "in", "\"", "''", "\xE2\x80\xB3", "\xE2\x80\x9D"}); }

private:
    [[nodiscard]] std::string_view rest() const { return std::string_view(text_).substr(position_); }

    bool takeHere(std::initializer_list<std::string_view> words) {
        const auto* found =
            std::ranges::find_if(words, [&](std::string_view word) { return rest().starts_with(word); });
        position_ += found == words.end() ? 0 : found->size();
        return found != words.end();
    }

    void skipSpace() {
        while (takeHere({" ", "\t", "\r", "\n", "\xC2\xA0", "\xE2\x80\xAF"})) { // the last two do not break lines
        }
    }

    std::string text_;
    std::size_t position_ = 0;
};

/// A number, and the unit that was typed after it.
struct Amount {
    double value = 0;
    std::optional<double> unit;
};

std::optional<Amount> takeLength(Scanner& scanner) {
    const std::optional<double> value = scanner.number();
    if (!value) {
        return std::nullopt;
    }
    if (scanner.takeInches()) {
        return Amount{*value, kInch_m};
    }
    if (scanner.takeFeet()) {
        Scanner ahead = scanner;
        ahead.take({"-"}); // as on drawings: 16'-3"
        if (const auto inches = ahead.number(); inches && *inches < 12 && (ahead.takeInches() || ahead.isAtEnd())) {
            scanner = ahead;
            return Amount{*value + *inches / 12, kFoot_m};
        }
        return Amount{*value, kFoot_m};
    }
    if (scanner.take({"cm"})) {
        return Amount{*value, 0.01};
    }
    if (scanner.take({"mm"})) {
        return Amount{*value, 0.001};
    }
    if (scanner.take({"metres", "meters", "metre", "meter", "m.", "m"})) {
        return Amount{*value, 1};
    }
    return Amount{*value, std::nullopt};
}

std::optional<Amount> takeStoreys(Scanner& scanner) {
    const std::optional<double> value = scanner.number();
    scanner.take({"storeys", "storey", "stories", "story", "floors", "floor", "levels", "level"});
    return value ? std::optional(Amount{*value, std::nullopt}) : std::nullopt;
}

/// The greatest of a list. A unit also serves the bare numbers before it, as in "30-40 ft".
std::optional<double> greatestOf(std::string_view text, std::optional<Amount> (*takeItem)(Scanner&), double unit) {
    Scanner scanner(text);
    scanner.take({"approx.", "approx", "about", "circa", "ca.", "ca", "c.", "~", "+"});
    double greatest = 0;
    double bare = 0;
    for (bool more = true; more; more = scanner.take({";", "-", "\xE2\x80\x93", "to"})) {
        const std::optional<Amount> item = takeItem(scanner);
        if (!item) {
            return std::nullopt;
        }
        bare = std::max(bare, item->value);
        if (item->unit) {
            greatest = std::max(greatest, bare * *item->unit);
            bare = 0;
        }
    }
    return scanner.isAtEnd() ? std::optional(std::max(greatest, bare * unit)) : std::nullopt;
}

std::optional<double> positiveUpTo(std::optional<double> value, double most) {
    return value && *value > 0 && *value <= most ? value : std::nullopt;
}

} // namespace

std::optional<double> parseLength_m(std::string_view text, double unit_m) {
    return greatestOf(text, takeLength, unit_m);
}

std::optional<double> parseHeight_m(std::string_view text, double unit_m) {
    return positiveUpTo(parseLength_m(text, unit_m), kGreatestHeight_m);
}

std::optional<double> parseStoreys(std::string_view text) {
    return positiveUpTo(greatestOf(text, takeStoreys, 1), kMostStoreys);
}

} // namespace clearway
