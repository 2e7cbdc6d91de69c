#include "plugin/present/wording.h"

#include "plugin/base/text.h"

#include <QLocale>

#include <cmath>

namespace clearway {
namespace {

QString signedText(double value, int decimals) {
    const QString text = numberText(value, decimals);
    return value > 0 && text != numberText(0, decimals) ? '+' + text : text;
}

} // namespace

std::vector<MeasureText> measuresOf(const Result& result) {
    const QString deadline_s = result.info(result.isComparison() ? "DEADLINE" : "DURATION");
    const QString onTime =
        deadline_s.isEmpty() ? i18n("Arrived by the deadline") : i18n("Arrived within %1 s", deadline_s);
    const QString seconds = i18n("s");
    std::vector<MeasureText> measures{
        {"mean_s", i18n("Mean time to arrive"), seconds, seconds},
        {"ontime_pct", onTime, "%", i18n("points")},
        {"t95_s", i18n("Time until 95 % have arrived"), seconds, seconds},
        {"cut_off", i18n("Cut off from every site"), i18n("people"), i18n("people"), result.isComparison() ? 1 : 0},
        {"facade_s", i18n("Time within reach of a facade"), seconds, seconds},
        {"road_s", i18n("Time in the carriageway"), seconds, seconds},
        {"hull_m2", i18n("Area perceived clear"), i18n("m²"), i18n("m²"), 0}};
    const QString headline = result.headline();
    std::ranges::stable_partition(measures, [&](const MeasureText& measure) { return measure.name == headline; });
    return measures;
}

MeasureText measureOf(const Result& result, const QString& name) {
    const std::vector<MeasureText> measures = measuresOf(result);
    const auto found = std::ranges::find(measures, name, &MeasureText::name);
    return found == measures.end() ? MeasureText{name, name, {}, {}} : *found;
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
    return numberIn(summary, "t95_s")
               ? i18n("%1 Of those not trapped, 95 % had arrived after %2 s.", outcomes, count("t95_s"))
               : outcomes;
}

} // namespace clearway
