#include "plugin/read/cells.h"

#include "plugin/base/text.h"

#include <qgsstringutils.h>

namespace clearway {
namespace {

std::optional<double> checked(std::optional<double> value, const Feature& feature, const Column& column, Bounds bounds,
                              const QString& wanted, Log& log) {
    if (value && *value >= bounds.least && *value <= bounds.most) {
        return value;
    }
    if (!feature.text(column).isEmpty()) {
        log.error(i18n("%1 is \"%2\", but must be %3 within the limits of %4 and %5. Correct it, or leave it empty.",
                       column.name, feature.text(column), wanted, bounds.least, bounds.most),
                  feature.subject);
    }
    return std::nullopt;
}

bool hasWord(const QgsField& field, const QString& word) {
    return std::ranges::count(wordsOf(field.name().toStdString()), word.toStdString()) > 0;
}

} // namespace

std::vector<Feature> readUpTo(std::size_t most, const VectorInput& input, const MapFrame& frame, Log& log,
                              const Progress& progress) {
    std::vector<Feature> features;
    input.forEach(frame, log, progress, [&](Feature&& feature) {
        if (features.size() == most) {
            refuse(
                i18n("%1 has more features than the limit of %2. Filter it, or select a part.", input.label(), most));
        }
        features.push_back(std::move(feature));
    });
    return features;
}

Column columnWithUnit(const VectorInput& input, const QString& name, Log& log) {
    using enum Quantity;
    const auto isItsQuantity = [&name](Quantity it) { return readHeading(name.toStdString(), it).has_value(); };
    static constexpr std::array kQuantities{Length, Speed, Time, Percentage};
    Column column =
        input.column(name, kQuantities.at(std::ranges::find_if(kQuantities, isItsQuantity) - kQuantities.begin()));
    if (const QString note = unitNote(column, name); !note.isEmpty()) {
        log.assume(note, {input.label()});
    }
    for (const QgsField& field : column.exists() ? QgsFields() : input.fields()) {
        if (hasWord(field, name.section('_', 0, 0)) && !hasWord(field, "src")) {
            log.warn(i18n("Its field \"%1\" is not used. Call it %2 if it is in that unit.", field.displayName(), name),
                     {input.label()});
        }
    }
    return column;
}

Column columnOrNearMiss(const VectorInput& input, const QString& name, const QStringList& otherNames, Log& log) {
    constexpr int kShortestToMisspell = 6;
    Column column = input.column(name);
    for (const QgsField& field : column.exists() ? QgsFields() : input.fields()) {
        const QString own = field.name().toLower();
        // `house_number` is no count.
        const auto isTelling = [&field](const QString& word) {
            return !QStringList{"n", "num", "number"}.contains(word) && hasWord(field, word);
        };
        if (otherNames.contains(own) || own == name + 's' || hasWord(field, name) ||
            std::ranges::any_of(otherNames, isTelling) ||
            (name.size() >= kShortestToMisspell && QgsStringUtils::levenshteinDistance(own, name) == 1)) {
            log.warn(
                i18n("Its field \"%1\" is not used. Call it %2 if that is what it holds.", field.displayName(), name),
                {input.label()});
        }
    }
    return column;
}

QString unitNote(const Column& column, const QString& wanted) {
    const bool isAsAsked = column.unit.size == 1 && column.name == wanted;
    return isAsAsked || column.unit.symbol.empty()
               ? QString()
               : i18n("Its field \"%1\" is read in %2, as its name says.", column.name, column.unit.symbol);
}

bool flagIn(const Feature& feature, const Column& column, Log& log) {
    const QString text = feature.text(column).toLower();
    const bool isSet = QStringList{"1", "true", "yes"}.contains(text);
    if (!isSet && !QStringList{"", "0", "false", "no"}.contains(text)) {
        log.error(i18n("%1 is \"%2\", but must be 1, true or yes, or else 0, false, no or empty.", column.name,
                       feature.text(column)),
                  feature.subject);
    }
    return isSet;
}

std::optional<double> decimalIn(const Feature& feature, const Column& column, Bounds bounds, Log& log) {
    return checked(feature.decimal(column), feature, column, bounds, i18n("a number"), log);
}

std::optional<double> lengthIn(const Feature& feature, const Column& column, Bounds bounds, Log& log) {
    return checked(feature.length_m(column), feature, column, bounds, i18n("a length in metres"), log);
}

std::optional<double> amountIn(const Feature& feature, const Column& column, Bounds bounds, Log& log) {
    return checked(feature.amount(column), feature, column, bounds, i18n("a number with no thousands mark"), log);
}

std::optional<int> wholeIn(const Feature& feature, const Column& column, Bounds bounds, Log& log) {
    std::optional<double> value = feature.amount(column);
    if (value && *value != std::floor(*value)) {
        value.reset();
    }
    value = checked(value, feature, column, bounds, i18n("a whole number with no thousands mark"), log);
    return value ? std::optional(static_cast<int>(*value)) : std::nullopt;
}

bool requirePolygon(const Feature& feature, Log& log) {
    return requireKind(!feature.shape.empty(), feature, i18n("a polygon or a closed line"), log);
}

bool requireKind(bool hasIt, const Feature& feature, const QString& wanted, Log& log) {
    if (!hasIt) {
        log.error(i18n("It is not %1. Choose another layer, or filter this one.", wanted), feature.subject);
    }
    return hasIt;
}

} // namespace clearway
