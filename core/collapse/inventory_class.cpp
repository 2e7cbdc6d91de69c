#include "core/collapse/inventory_class.h"

#include "core/city/scene.h"

#include <array>
#include <charconv>
#include <locale>
#include <numeric>

namespace clearway {
namespace {

using Words = std::vector<std::string>;

/// From the weakest, by Hazus and by GEM.
constexpr std::array<std::string_view, 4> kLevels{"PC", "LC", "MC", "HC"};
constexpr std::array<std::string_view, 4> kLevelWords{"PRECODE", "LOWCODE", "MODERATECODE", "HIGHCODE"};
constexpr std::array<std::string_view, 4> kGemLevels{"CDN", "CDL", "CDM", "CDH"};

struct Known {
    /// As `RM1`, or with its rise as `RM1L`.
    std::string type;
    std::optional<std::size_t> level;
    std::optional<int> storeys;
};

Words wordsIn(std::string_view typed) {
    Words words(1);
    for (const char letter : typed) {
        if (std::isalnum(letter, std::locale::classic())) {
            words.back() += std::toupper(letter, std::locale::classic());
        } else {
            words.emplace_back();
        }
    }
    std::erase(words, "");
    return words;
}

const Fragility* rowOf(const std::string& type, std::size_t level) {
    const auto found =
        std::ranges::find(fragilityTable(), type + '.' + std::string(kLevels.at(level)), &Fragility::name);
    return found == fragilityTable().end() ? nullptr : &*found;
}

/// Every type has a row from before any code.
bool isType(const std::string& type) {
    return rowOf(type, 0) != nullptr || rowOf(type + 'L', 0) != nullptr;
}

std::optional<Known> hazusIn(const Words& words) {
    std::string text;
    std::ranges::for_each(words, [&text](const std::string& word) { text += word; });
    for (std::size_t level = 0; level < kLevels.size(); ++level) {
        for (const std::string_view ending : {kLevels.at(level), kLevelWords.at(level)}) {
            const std::string type = text.ends_with(ending) ? text.substr(0, text.size() - ending.size()) : "";
            if (isType(type)) {
                return Known{type, level};
            }
        }
    }
    return isType(text) ? std::optional(Known{text}) : std::nullopt;
}

std::optional<int> numberIn(std::string_view word) {
    int number = 0;
    const auto [stop, error] = std::from_chars(word.data(), word.data() + word.size(), number);
    return error == std::errc() && stop == word.data() + word.size() ? std::optional(number) : std::nullopt;
}

/// `HEX:2`, `H:2`, `H2`, or the middle of `HBET:4-7`.
std::optional<int> gemStoreysIn(const Words& words) {
    const auto numberAt = [&words](std::size_t at) { return at < words.size() ? numberIn(words[at]) : std::nullopt; };
    for (std::size_t at = 0; at < words.size(); ++at) {
        const std::string& word = words[at];
        if (const std::optional<int> next = numberAt(at + 1); next && word == "HBET") {
            return std::midpoint(*next, numberAt(at + 2).value_or(*next));
        }
        if (word == "H" || word == "HEX" || word == "HAPP") {
            return numberAt(at + 1);
        }
        if (word.starts_with('H') && numberIn(word.substr(1))) {
            return numberIn(word.substr(1));
        }
    }
    return std::nullopt;
}

/// A frame whose system is not stated is taken to have infill walls, which is the weakest.
std::string gemTypeIn(const Words& words, int storeys) {
    const auto has = [&words](std::string_view word) { return std::ranges::find(words, word) != words.end(); };
    const std::string& material = words.front();
    const bool hasWalls = has("LWAL") || has("LDUAL");
    if (material == "CR") {
        return has("PC") ? "PC2" : has("LFM") ? "C1" : hasWalls ? "C2" : "C3";
    }
    if (material == "S") {
        return has("LFM") ? "S1" : has("LFBR") ? "S2" : hasWalls ? "S4" : "S5";
    }
    if (material == "W") {
        return storeys <= 2 ? "W1" : "W2";
    }
    if (material == "MR") {
        return storeys <= 7 ? "RM1" : "RM2";
    }
    return material == "MUR" ? "URM" : "";
}

std::optional<Known> gemIn(const Words& words, int storeysByHeight) {
    Known known{.storeys = gemStoreysIn(words)};
    known.type = words.empty() ? "" : gemTypeIn(words, known.storeys.value_or(storeysByHeight));
    for (std::size_t level = 0; level < kGemLevels.size(); ++level) {
        known.level = std::ranges::count(words, kGemLevels.at(level)) > 0 ? level : known.level;
    }
    return known.type.empty() ? std::nullopt : std::optional(known);
}

/// Hazus calls plain masonry low-rise up to two storeys and all else up to three, and high-rise from eight.
std::string withRise(const std::string& type, int storeys) {
    if (rowOf(type, 0) != nullptr) {
        return type;
    }
    const bool isHigh = storeys >= 8 && rowOf(type + 'H', 0) != nullptr;
    return type + (isHigh ? 'H' : storeys <= (type == "URM" ? 2 : 3) ? 'L' : 'M');
}

std::size_t levelOf(const Fragility& row) {
    const auto isItsLevel = [&row](std::string_view level) { return row.name.ends_with(level); };
    return static_cast<std::size_t>(std::ranges::find_if(kLevels, isItsLevel) - kLevels.begin());
}

} // namespace

InventoryClass inventoryClassOf(std::string_view typed, double height_m, Construction construction) {
    const Words words = wordsIn(typed);
    const int storeys = static_cast<int>(std::lround(height_m / kStoreyHeight_m));
    const std::optional<Known> hazus = hazusIn(words);
    const std::optional<Known> known = hazus ? hazus : gemIn(words, storeys);
    if (!known || (hazus && hazus->level && rowOf(hazus->type, 0) != nullptr)) {
        return {&fragilityOf(typed)};
    }
    const std::string type = withRise(known->type, known->storeys.value_or(storeys));
    const double stated_m = known->storeys ? *known->storeys * kStoreyHeight_m : height_m;
    std::size_t level = known->level.value_or(levelOf(assumedFragility(stated_m, construction)));
    // No code above the lowest allows plain masonry or infill.
    while (rowOf(type, level) == nullptr) {
        --level;
    }
    return {rowOf(type, level), true};
}

} // namespace clearway
