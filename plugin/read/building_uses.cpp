#include "plugin/read/building_uses.h"

#include "core/base/ranges.h"
#include "core/prepare/osm/building_use.h"
#include "plugin/base/text.h"

#include <span>

namespace clearway {
namespace {

/// A field of free text may have another word in every feature.
constexpr std::size_t kMostWordsNamed = 10;

} // namespace

Use UseReader::of(const Feature& feature, const Building& building) {
    ++buildings_;
    floor_m2_ += building.floorArea_m2();
    if (building.occupants) {
        return Use::Other;
    }
    const QString typed = feature.text(column_);
    if (typed.isEmpty()) {
        ++blanks_;
        blankFloor_m2_ += building.floorArea_m2();
        return Use::Other;
    }
    const QString word = typed.toLower().replace(' ', '_');
    const std::optional<Use> use = useCalled(word.toStdString());
    if (!use) {
        ++unknown_.try_emplace(word, UnknownWord{typed, feature.subject}).first->second.buildings;
    }
    return use.value_or(Use::Other);
}

void UseReader::report(Log& log) const {
    reportUnknownWords(log);
    if (blanks_ == 0) {
        return;
    }
    const QString blanks = i18n("%1 of its %2 buildings, with %3 % of the floor area, have no stated use or "
                                "occupants, and are taken to be half homes and half offices.",
                                blanks_, buildings_, std::round(100 * blankFloor_m2_ / floor_m2_));
    if (blankFloor_m2_ > floor_m2_ / 2) {
        log.warn(i18n("%1 The size of the crowd is therefore mostly a guess. Fill the field \"use\" or \"occupants\".",
                      blanks),
                 {layer_});
    } else {
        log.assume(blanks, {layer_});
    }
}

void UseReader::reportUnknownWords(Log& log) const {
    auto words = transformed(unknown_, [](const auto& entry) { return entry.second; });
    std::ranges::stable_sort(words, std::greater(), &UnknownWord::buildings);
    const std::size_t named = std::min(words.size(), kMostWordsNamed);
    for (const UnknownWord& word : std::span(words).first(named)) {
        // It names no feature as its subject, because the log shows only the first few notes that do.
        log.warn(
            i18n("The use \"%1\" is not known, and is taken as other. Buildings with it: %2, of which the first is "
                 "feature %3. Change it to home, office, shop, school or other, or give their occupants.",
                 word.typed, word.buildings, word.first.fid.value_or(0)),
            {.layer = layer_, .place = word.first.place});
    }
    if (named < words.size()) {
        log.warn(i18n("Rarer uses that are not known, and are taken as other too: %1.", words.size() - named),
                 {layer_});
    }
}

} // namespace clearway
