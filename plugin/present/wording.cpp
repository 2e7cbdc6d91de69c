#include "plugin/present/wording.h"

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

ShownMeasure shownAs(const MeasureText& text, const Result& result) {
    const QString deadline_s = result.info(result.isComparison() ? "DEADLINE" : "DURATION");
    const QString limit = deadline_s.isEmpty() ? i18n("by the deadline") : i18n("within %1 s", deadline_s);
    return {text.name, i18n(text.title).replace("%1", limit), i18n(text.unit.name), i18n(text.unit.ofChange),
            text.unit.isCount && !result.isComparison() ? 0 : text.unit.decimals};
}

} // namespace

std::vector<ShownMeasure> measuresOf(const Result& result) {
    std::vector<ShownMeasure> measures;
    for (const MeasureText& text : kMeasureTexts) {
        // That a time never came is a finding. That an input was not given is none.
        const bool isExpected = result.hasCrowd() && text.needs == nullptr && measureNamed(text.name).isAlwaysListed;
        if (result.hasMeasure(text.name) || isExpected) {
            measures.push_back(shownAs(text, result));
        }
    }
    const QString headline = result.headline();
    std::ranges::stable_partition(measures, [&](const ShownMeasure& measure) { return measure.name == headline; });
    return measures;
}

ShownMeasure measureOf(const Result& result, const QString& name) {
    const auto found = std::ranges::find_if(kMeasureTexts, [&name](const MeasureText& it) { return name == it.name; });
    return found == kMeasureTexts.end() ? ShownMeasure{name, name, {}, {}} : shownAs(*found, result);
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

QString marginText(double margin, const ShownMeasure& measure) {
    const bool isOnePoint = margin == 1 && measure.differenceUnit == i18n(kPerCent.ofChange);
    return isOnePoint ? i18n("1 point") : i18n("%1 %2", margin, measure.differenceUnit);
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

QString gainText(const Cells& row, int decimals) {
    return differenceText(
        {.diff = numberIn(row, "gain"), .low = numberIn(row, "ci_low"), .high = numberIn(row, "ci_high")}, decimals);
}

QString placeOfChange(const Cells& change) {
    const QMap<QString, QString> sides{{"east", i18n("east side")},   {"north-east", i18n("north-east side")},
                                       {"north", i18n("north side")}, {"north-west", i18n("north-west side")},
                                       {"west", i18n("west side")},   {"south-west", i18n("south-west side")},
                                       {"south", i18n("south side")}, {"south-east", i18n("south-east side")}};
    QStringList parts{sides.value(change["side"].toString()), change["between"].toString()};
    parts.removeAll({});
    return parts.join(", ");
}

QStringList limitsOfAccess(const Result& result) {
    const auto setting = [&result](const char* key) { return QLocale().toString(result.info(key).toDouble()); };
    QStringList limits;
    if (result.hasMeasure(kByVehicle)) {
        limits.append(
            i18n("The vehicle needs a clear width of %1 m, and reaches a building within %2 m on foot. Rubble "
                 "under %3 m deep does not stop it. One-way rules, gradients and headroom are ignored. It "
                 "may reverse about 5 m, twice.",
                 setting("NEEDED_WIDTH"), setting("HOSE_M"), setting("BLOCKING_DEPTH")));
    }
    if (result.hasMeasure(kByWheelchair)) {
        limits.append(i18n("Rubble over %1 m deep stops a wheelchair. Kerbs do not: each counts as dropped.",
                           setting("WHEELCHAIR_DEPTH")));
    }
    return limits;
}

QString outcomeInWords(const Cells& summary) {
    const auto count = [&summary](const QString& field) { return numberText(numberIn(summary, field), 0); };
    const QString outcomes =
        i18n("Of %1 people, %2 reached an assembly site, %3 were trapped, %4 were cut off and %5 "
             "were still on the way.",
             count("people"), count("arrived"), count("trapped"), count("cut_off"), count("en_route"));
    QStringList parts{outcomes};
    if (numberIn(summary, "arrived_s")) {
        parts.append(i18n("Those who arrived took %1 s on average.", count("arrived_s")));
    }
    if (numberIn(summary, "t95_s")) {
        parts.append(i18n("Of those not trapped, 95 % had arrived after %1 s.", count("t95_s")));
    }
    if (numberIn(summary, "no_room").value_or(0) > 0) {
        parts.append(i18n("Of those who arrived, %1 found no room at their site.", count("no_room")));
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
