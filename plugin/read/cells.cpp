#include "plugin/read/cells.h"

#include "plugin/base/text.h"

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
    Column column = input.column(name);
    const QString bare = name.section('_', 0, 0);
    if (!column.exists() && input.column(bare).exists()) {
        log.warn(i18n("Its field \"%1\" is not used. Call it %2 if it is in that unit.", bare, name), {input.label()});
    }
    return column;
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

bool requireKind(bool hasIt, const Feature& feature, const QString& wanted, Log& log) {
    if (!hasIt) {
        log.error(i18n("It is not %1. Choose another layer, or filter this one.", wanted), feature.subject);
    }
    return hasIt;
}

} // namespace clearway
