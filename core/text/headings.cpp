#include "core/text/headings.h"

#include "core/text/typed_values.h"

#include <algorithm>
#include <array>
#include <locale>
#include <numeric>
#include <span>

namespace clearway {
namespace {

constexpr double kGravity_ms2 = 9.80665;

struct KnownUnit {
    Quantity quantity{};
    Unit unit;
    /// Each without its marks, and between spaces.
    std::string_view spellings;
};

using enum Quantity;
constexpr std::array<KnownUnit, 19> kUnits{{
    {Length, {"m", 1}, " m metre metres meter meters "},
    {Length, {"dm", 0.1}, " dm "},
    {Length, {"cm", 0.01}, " cm centimetre centimetres centimeter centimeters "},
    {Length, {"mm", 0.001}, " mm millimetre millimetres millimeter millimeters "},
    {Length, {"ft", kFoot_m}, " ft foot feet intlft internationalfoot internationalfeet "},
    {Length, {"US ft", kUsSurveyFoot_m}, " ftus usft footus usfoot usfeet ussurveyfoot ussurveyfeet surveyfeet "},
    {Length, {"in", kFoot_m / 12}, " inch inches "},
    {Speed, {"m/s", 1}, " ms mps msec mpers "},
    {Speed, {"km/h", 1 / 3.6}, " kmh kph kmph kmhr "},
    {Speed, {"mph", 0.44704}, " mph "},
    {Speed, {"ft/s", kFoot_m}, " fts fps ftsec "},
    {Time, {"s", 1}, " s sec secs seconds "},
    {Time, {"min", 60}, " min mins minutes "},
    {Time, {"ms", 0.001}, " ms "},
    {Percentage, {"%", 1}, " pct percent "},
    {Shaking, {"g", 1}, " g "},
    {Shaking, {"% of g", 0.01}, " pctg percentg pct percent pctofg "},
    {Shaking, {"cm/s²", 0.01 / kGravity_ms2}, " gal gals cms2 cmss "},
    {Shaking, {"m/s²", 1 / kGravity_ms2}, " ms2 mss "},
}};

std::string joined(std::span<const std::string> words) {
    return std::accumulate(words.begin(), words.end(), std::string());
}

std::optional<Unit> unitSpelt(const std::string& word, Quantity quantity) {
    for (const KnownUnit& known : kUnits) {
        if (known.quantity == quantity && !word.empty() &&
            known.spellings.find(' ' + word + ' ') != std::string::npos) {
            return known.unit;
        }
    }
    return std::nullopt;
}

/// Shapefiles have room for ten letters, so a unit is often run on. `left` and `loft` name none.
void splitRunOnUnit(std::vector<std::string>& words) {
    for (const std::string stem : {"height", "hgt", "ht", "width", "wdth", "max", "min", "mean", "median", "avg"}) {
        for (const std::string unit : {"ft", "feet", "cm", "mm", "m"}) {
            if (!words.empty() && words.back().ends_with(stem + unit)) {
                words.back().resize(words.back().size() - unit.size());
                words.push_back(unit);
                return;
            }
        }
    }
}

} // namespace

std::vector<std::string> wordsOf(std::string_view name) {
    const std::locale& plain = std::locale::classic();
    std::vector<std::string> words(1);
    char last = ' ';
    for (const char letter : name) {
        const bool isOfWord = std::isalnum(letter, plain) || static_cast<unsigned char>(letter) > 0x7F;
        if (!isOfWord || (std::islower(last, plain) && std::isupper(letter, plain))) {
            words.emplace_back();
        }
        if (letter == '%') {
            words.insert(words.end(), {"pct", ""});
        } else if (isOfWord) {
            words.back() += std::tolower(letter, plain);
        }
        last = letter;
    }
    std::erase(words, "");
    return words;
}

std::optional<Heading> readHeading(std::string_view name, Quantity quantity) {
    std::vector<std::string> words = wordsOf(name);
    std::erase(words, "in");
    if (quantity == Length) {
        splitRunOnUnit(words);
    }
    const std::span<const std::string> all(words);
    for (std::size_t first = 1; first < all.size(); ++first) {
        for (std::size_t count = all.size() - first; count > 0; --count) {
            if (const std::optional<Unit> unit = unitSpelt(joined(all.subspan(first, count)), quantity)) {
                return Heading{joined(all.first(first)), *unit};
            }
        }
    }
    return std::nullopt;
}

std::optional<Unit> unitCalled(std::string_view name, Quantity quantity) {
    return unitSpelt(joined(wordsOf(name)), quantity);
}

} // namespace clearway
