#include "core/collapse/fragility.h"

#include "core/base/errors.h"
#include "core/city/scene.h"

#include <array>
#include <locale>
#include <numbers>
#include <sstream>

namespace clearway {
namespace {

/// The text of resources/fragility.csv, which CMake quotes.
constexpr std::string_view kTableText =
#include "fragility_table.inc"
    ;

/// Hazus calls masonry low-rise up to two storeys, and any building high-rise from eight.
constexpr double kLowRiseLimit_m = 2.5 * kStoreyHeight_m;
constexpr double kMidRiseLimit_m = 7.5 * kStoreyHeight_m;

struct CodeLevel {
    std::string_view letters;
    std::string_view word;
};
constexpr std::array<CodeLevel, 4> kCodeLevels{{{"PC", "PRE"}, {"LC", "LOW"}, {"MC", "MODERATE"}, {"HC", "HIGH"}}};

std::vector<Fragility> readTable() {
    std::vector<Fragility> table;
    std::istringstream lines{std::string(kTableText)};
    for (std::string line; std::getline(lines, line);) {
        std::ranges::replace(line, ',', ' ');
        std::istringstream cells(line);
        cells.imbue(std::locale::classic());
        Fragility row;
        if (!line.starts_with('#') && cells >> row.name >> row.extensive_g >> row.complete_g >> row.collapseShare) {
            table.push_back(row);
        }
    }
    return table;
}

/// In capitals, and without the marks that people put between words.
std::string squeezed(std::string_view text) {
    std::string kept;
    for (const char letter : text) {
        if (std::string_view(" \t\r\n.,-_/:()").find(letter) == std::string_view::npos) {
            kept += std::toupper(letter, std::locale::classic());
        }
    }
    return kept;
}

std::string classOf(const Fragility& row) {
    return row.name.substr(0, row.name.find('.'));
}

bool isSpellingOf(const Fragility& row, const std::string& text) {
    const std::string type = classOf(row);
    if (!text.starts_with(type)) {
        return false;
    }
    const std::string level = text.substr(type.size());
    return std::ranges::any_of(kCodeLevels, [&](const CodeLevel& code) {
        return row.name.ends_with(code.letters) &&
               (level == code.letters || level == code.word || level == std::string(code.word) + "CODE");
    });
}

std::string adviceFor(const std::string& text) {
    std::string similar;
    for (const Fragility& row : fragilityTable()) {
        if (text.starts_with(classOf(row))) {
            similar += (similar.empty() ? "" : ", ") + row.name;
        }
    }
    return similar.empty() ? "Give a class and a code level, such as URML.PC, C1M.MC or W1.HC, or leave it empty."
                           : "Give its code level too, as one of " + similar + ".";
}

double chanceOfReaching(double median_g, double pga_g, double beta) {
    return pga_g > 0 ? 0.5 * std::erfc(-std::log(pga_g / median_g) / beta / std::numbers::sqrt2) : 0;
}

} // namespace

double Fragility::chanceOfDebris(double pga_g, double beta) const {
    return chanceOfReaching(extensive_g, pga_g, beta);
}

double Fragility::chanceOfCollapse(double pga_g, double beta) const {
    return chanceOfReaching(complete_g, pga_g, beta) * collapseShare;
}

std::span<const Fragility> fragilityTable() {
    static const std::vector<Fragility> table = readTable();
    return table;
}

const Fragility& fragilityOf(std::string_view typed) {
    const std::string text = squeezed(typed);
    for (const Fragility& row : fragilityTable()) {
        if (isSpellingOf(row, text)) {
            return row;
        }
    }
    throw InputError("'" + std::string(typed) + "' is not a Hazus building class. " + adviceFor(text));
}

const Fragility& assumedFragility(double height_m, Construction construction) {
    // For a low, a middle and a high building, in the order of Construction. Where Hazus has no class of a material
    // at a height, it is the frame of the same age.
    static const auto kClasses = [] {
        const auto rises = [](const char* low, const char* middle, const char* high) {
            return std::array{&fragilityOf(low), &fragilityOf(middle), &fragilityOf(high)};
        };
        return std::array{rises("URML.PC", "URMM.PC", "C1H.LC"),  rises("URML.LC", "URMM.LC", "C3H.LC"),
                          rises("RM2L.MC", "RM2M.MC", "RM2H.MC"), rises("W1.MC", "W2.MC", "C2H.MC"),
                          rises("C3L.LC", "C3M.LC", "C3H.LC"),    rises("C2L.HC", "C2M.HC", "C2H.HC"),
                          rises("S2L.MC", "S2M.MC", "S2H.MC")};
    }();
    const std::size_t rise = height_m < kLowRiseLimit_m ? 0 : height_m < kMidRiseLimit_m ? 1 : 2;
    return *kClasses.at(static_cast<std::size_t>(construction)).at(rise);
}

} // namespace clearway
