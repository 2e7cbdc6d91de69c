#include "plugin/present/wording.h"

#include "core/base/ranges.h"
#include "plugin/base/text.h"
#include "plugin/schema/measure_texts.h"

#include <QLocale>

#include <cmath>

namespace clearway {
namespace {

QString signedText(double value, int decimals) {
    const QString text = numberText(value, decimals);
    return value > 0 && text != numberText(0, decimals) ? '+' + text : text;
}

} // namespace

std::vector<ShownMeasure> measuresOf(const Result& result) {
    const QString deadline_s = result.info(result.isComparison() ? "DEADLINE" : "DURATION");
    const QString limit = deadline_s.isEmpty() ? i18n("by the deadline") : i18n("within %1 s", deadline_s);
    std::vector<ShownMeasure> measures = transformed(kMeasureTexts, [&](const MeasureText& text) {
        return ShownMeasure{text.name, i18n(text.title).replace("%1", limit), i18n(text.unit.name),
                            i18n(text.unit.ofChange),
                            text.unit.isCount && !result.isComparison() ? 0 : text.unit.decimals};
    });
    const QString headline = result.headline();
    std::ranges::stable_partition(measures, [&](const ShownMeasure& measure) { return measure.name == headline; });
    return measures;
}

ShownMeasure measureOf(const Result& result, const QString& name) {
    const std::vector<ShownMeasure> measures = measuresOf(result);
    const auto found = std::ranges::find(measures, name, &ShownMeasure::name);
    return found == measures.end() ? ShownMeasure{name, name, {}, {}} : *found;
}

QString callTitle(const QString& call) {
    const QMap<QString, QString> titles{{"equivalent", i18n("equivalent")},
                                        {"better", i18n("better")},
                                        {"worse", i18n("worse")},
                                        {"too_close", i18n("too close to call")}};
    return titles.value(call, call);
}

QString numberText(std::optional<double> value, int decimals) {
    if (!value) {
        return QStringLiteral("–");
    }
    // A small value gets one more decimal, so as not to read as none.
    const double unit = std::pow(10, -decimals);
    const bool isSmall = std::abs(*value) < unit / 2;
    const bool isNone = isSmall && (decimals == 0 || std::abs(*value) < unit / 20);
    return QLocale()
        .toString(isNone ? 0 : *value, 'f', decimals + (isSmall && !isNone ? 1 : 0))
        .replace('-', QChar(0x2212));
}

QString differenceText(const VerdictRow& row, int decimals) {
    if (!row.diff) {
        return {};
    }
    const QString difference = signedText(*row.diff, decimals);
    return row.low && row.high
               ? i18n("%1 (%2 to %3)", difference, signedText(*row.low, decimals), signedText(*row.high, decimals))
               : difference;
}

QString outcomeInWords(const Cells& summary) {
    const auto count = [&summary](const QString& field) { return numberText(numberIn(summary, field), 0); };
    const QString outcomes =
        i18n("Of %1 people, %2 reached an assembly site, %3 were trapped, %4 were cut off and %5 "
             "were still on the way.",
             count("people"), count("arrived"), count("trapped"), count("cut_off"), count("en_route"));
    QStringList parts{outcomes};
    if (numberIn(summary, "t95_s")) {
        parts.append(i18n("Of those not trapped, 95 % had arrived after %1 s.", count("t95_s")));
    }
    if (numberIn(summary, "engine_pct")) {
        parts.append(i18n("The emergency vehicle reaches %1 % of the floor area.", count("engine_pct")));
    }
    if (numberIn(summary, "wheel_pct")) {
        parts.append(i18n("Wheelchairs have a way out from %1 % of what still stands.", count("wheel_pct")));
    }
    return parts.join(' ');
}

} // namespace clearway
