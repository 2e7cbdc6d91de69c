#include "plugin/base/typed_numbers.h"

#include <QRegularExpression>

#include <cmath>

namespace clearway {
namespace {

bool hasTwoReadings(const QString& text) {
    static const QRegularExpression kOneMarkBeforeThreeDigits(R"(^[+\-−]?[1-9]\d{0,2}[,.]\d{3}$)");
    return kOneMarkBeforeThreeDigits.match(text.trimmed()).hasMatch();
}

} // namespace

std::optional<double> parseDecimal(const QString& text) {
    static const QRegularExpression kThousands(R"(^[+-]?[1-9]\d{0,2}([,. '’])\d{3}(\1\d{3})*((?!\1)[,.][^,. '’]*)?$)");
    QString plain = text.simplified().replace(u'−', '-');
    if (const QRegularExpressionMatch grouped = kThousands.match(plain); grouped.hasMatch() && !hasTwoReadings(plain)) {
        plain.remove(grouped.captured(1));
    }
    bool isNumber = false;
    const double value = plain.replace(',', '.').toDouble(&isNumber);
    return isNumber && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

std::optional<double> parseAmount(const QString& text) {
    return hasTwoReadings(text) ? std::nullopt : parseDecimal(text);
}

} // namespace clearway
