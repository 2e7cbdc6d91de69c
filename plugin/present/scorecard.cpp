#include "plugin/present/scorecard.h"

#include "plugin/base/text.h"
#include "plugin/present/wording.h"

namespace clearway {
namespace {

Scorecard::Column headingOf(const Result& result, const QString& measure) {
    if (measure == kByVehicle) {
        return {measure, result.info("VEHICLE") == "ambulance" ? i18n("Ambulance access") : i18n("Fire engine access"),
                "%"};
    }
    if (measure == kByWheelchair) {
        return {measure, i18n("Wheelchair access"), "%"};
    }
    const ShownMeasure shown = measureOf(result, measure);
    if (measure == "trapped") {
        return {measure, i18n("Trapped"), shown.unit};
    }
    return {measure, measure == "mean_s" ? i18n("Walk to safety") : shown.title, shown.unit};
}

QString noteOn(const Result& result) {
    QStringList parts;
    if (result.isComparison()) {
        parts.append(i18n("Means of %1 simulated earthquakes. Better and worse are against \"%2\". A question mark is "
                          "too close to call, and an unmarked figure differs too little to matter.",
                          result.info("REPLICATES"), result.layouts.front().name));
    }
    if (result.hasMeasure(kByVehicle)) {
        parts.append(i18n("The %1's access is the share of all floor area that it reaches.", vehicleOf(result)));
    }
    if (result.hasMeasure(kByWheelchair)) {
        parts.append(i18n("Wheelchair access is the share of the standing floor area with a way out."));
    }
    if (result.hasCrowd()) {
        parts.append(
            i18n("The walk is a mean in which whoever does not arrive counts as %1 s.", result.info("DURATION")));
    } else {
        parts.append(i18n("No crowd was simulated, so the walk and the trapped are not known."));
    }
    return parts.join(' ');
}

} // namespace

QString Scorecard::Score::text() const {
    if (call == "too_close") {
        return figure + " ?";
    }
    return call == "better" || call == "worse" ? i18n("%1 %2", figure, callTitle(call)) : figure;
}

Scorecard scorecardOf(const Result& result) {
    Scorecard card{.note = noteOn(result)};
    card.columns.push_back({.heading = result.isComparison() ? i18n("Bays") : i18n("Cars")});
    for (const LayoutResult& layout : result.layouts) {
        card.columns.front().scores.push_back({numberText(baysOf(layout), 0)});
    }
    if (std::ranges::any_of(result.layouts, hasEmptyBays)) {
        card.columns.push_back({.heading = i18n("Cars")});
        for (const LayoutResult& layout : result.layouts) {
            card.columns.back().scores.push_back({numberText(numberIn(layout.about, "cars"), 0)});
        }
    }
    for (const QString& measure : keyMeasuresOf(result)) {
        Scorecard::Column& column = card.columns.emplace_back(headingOf(result, measure));
        for (int layout = 0; layout < std::ssize(result.layouts); ++layout) {
            const VerdictRow* row = result.judgement(layout, measure);
            column.scores.push_back({numberText(figureOf(result, layout, measure), measureOf(result, measure).decimals),
                                     row != nullptr ? row->call : QString()});
        }
    }
    return card;
}

QStringList keyMeasuresOf(const Result& result) {
    QStringList measures;
    for (const QString& measure : QStringList{kByVehicle, kByWheelchair, "mean_s", "trapped", result.headline()}) {
        if (!measures.contains(measure) && result.hasMeasure(measure)) {
            measures.append(measure);
        }
    }
    return measures;
}

std::optional<double> figureOf(const Result& result, int layout, const QString& measure) {
    if (!result.isComparison()) {
        return numberIn(result.layouts.front().summary, measure);
    }
    const VerdictRow* row = result.judgement(layout, measure);
    return row != nullptr ? row->mean : std::nullopt;
}

int baysOf(const LayoutResult& layout) {
    return layout.about.value("bays", layout.about["cars"]).toInt();
}

bool hasEmptyBays(const LayoutResult& layout) {
    return std::lround(layout.about["cars"].toDouble()) < baysOf(layout);
}

QString vehicleOf(const Result& result) {
    return result.info("VEHICLE") == "ambulance" ? i18n("ambulance") : i18n("fire engine");
}

} // namespace clearway
