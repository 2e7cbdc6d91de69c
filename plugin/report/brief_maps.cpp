#include "plugin/report/brief_maps.h"

#include "plugin/base/text.h"
#include "plugin/present/access_views.h"
#include "plugin/present/scorecard.h"
#include "plugin/present/wording.h"

namespace clearway {
namespace {

constexpr double kCloseUp_m = 130;
constexpr double kAroundSection_m = 80;
/// In the legends of the styles `backdrop` and `district`.
constexpr int kStandingBuildings = 1;
constexpr int kStudyArea = 4;

Spread::Map ruinsOf(int layout, const QString& caption) {
    return {layout, caption, {"street_names", "barriers", "buildings", "rubble", "district"}};
}

/// Of the district's legend, the assembly sites alone.
Spread::Key sitesLegend() {
    return {"district", i18n("The district"), {0, 1, 3, kStudyArea}};
}

} // namespace

QString earthquakeOf(const Result& result) {
    return result.isComparison() ? i18n("a typical earthquake") : i18n("the earthquake");
}

Spread BriefMaps::opening(std::optional<int> chosen) const {
    QStringList measures = keyMeasuresOf(result_);
    measures.erase(std::remove_if(measures.begin(), measures.end(), std::not_fn(isOfAccess)), measures.end());
    if (measures.isEmpty() || !result_.isComparison()) {
        Spread spread = hullsOf(chosen.value_or(0));
        spread.maps.front().caption = i18n("%1: where people found the way clear", spread.maps.front().caption);
        return spread;
    }
    const auto gainIn = [&](const QString& measure) {
        const VerdictRow* row = result_.judgement(chosen.value_or(0), measure);
        return row != nullptr ? row->diff.value_or(0) : 0;
    };
    const QString measure = std::ranges::max(measures, {}, gainIn);
    if (chosen && gainIn(measure) > 0) {
        return accessOf(measure, *chosen, true);
    }
    Spread spread = accessOf(measure, chosen.value_or(0), false);
    spread.maps.front().caption = i18n("%1: %2", nameOf(chosen.value_or(0)), spread.subject);
    spread.keys.pop_back();
    return spread;
}

Spread BriefMaps::plans(int first) const {
    const bool isLast = first + 1 == std::ssize(result_.layouts);
    return {i18n("Plan"),
            {planOf(first),
             isLast ? ruinsOf(0, i18n("%1, after %2", nameOf(0), earthquakeOf(result_))) : planOf(first + 1)},
            {{"plan", i18n("The design")},
             {"district", i18n("The district"), {kStudyArea}},
             {"buildings", i18n("After the earthquake")},
             {"rubble", i18n("Rubble")}},
            dossier_.ground};
}

Spread BriefMaps::streets() const {
    const int layout = dossier_.streets.layout;
    return {i18n("Streets"),
            {{layout, nameOf(layout), {"other_streets", "plan", "first_streets", "district"}}},
            {{"plan", i18n("The design")}, {"first_streets", i18n("Streets")}},
            dossier_.ground};
}

Spread BriefMaps::access(const QString& measure) const {
    Spread spread = accessOf(measure, 0, false);
    spread.maps.push_back(accessOf(measure, dossier_.featured, false).maps.front());
    return spread;
}

Spread BriefMaps::accessOfRun() const {
    Spread both{i18n("Access"), {}, {}, dossier_.ground};
    for (const QString& measure : QStringList{kByVehicle, kByWheelchair}) {
        if (result_.hasMeasure(measure)) {
            const Spread spread = accessOf(measure, 0, false);
            both.maps.push_back({0, spread.subject, spread.maps.front().kinds});
            for (const Spread::Key& key : spread.keys) {
                std::erase_if(both.keys, [&key](const Spread::Key& earlier) { return earlier.kind == key.kind; });
                both.keys.push_back(key);
            }
        }
    }
    return both;
}

Spread BriefMaps::hulls() const {
    Spread spread = hullsOf(0);
    spread.maps.push_back(hullsOf(dossier_.featured).maps.front());
    return spread;
}

Spread BriefMaps::queues() const {
    return {i18n("Queues"),
            {{0,
              i18n("%1: where people are held up", nameOf(0)),
              {"necks", "street_names", "delay", "plain_sites", "backdrop"}}},
            {{"necks", i18n("Queue, held up by")},
             {"delay", i18n("Time lost by walking slowly")},
             {"plain_sites", i18n("Assembly sites")}},
            dossier_.ground};
}

std::optional<Spread> BriefMaps::closeUp() const {
    if (!dossier_.closeUp || std::max(dossier_.ground.width(), dossier_.ground.height()) < 2 * kCloseUp_m) {
        return std::nullopt;
    }
    const QStringList kinds{"street_names", "barriers", "plain_hulls", "buildings", "rubble", "district"};
    return Spread{i18n("Close up"),
                  {{0, nameOf(0), kinds}, {dossier_.featured, nameOf(dossier_.featured), kinds}},
                  {{"plain_hulls", i18n("Safe egress hull")},
                   {"barriers", i18n("In the way")},
                   {"buildings", i18n("Buildings")},
                   {"rubble", i18n("Rubble")},
                   sitesLegend()},
                  QgsRectangle::fromCenterAndSize(*dossier_.closeUp, kCloseUp_m, kCloseUp_m),
                  dossier_.ground};
}

Spread BriefMaps::aroundSection(const Segment& cut) const {
    const Vec2 middle = cut.at(0.5);
    Spread::Map map = ruinsOf(0, i18n("%1, after the earthquake", nameOf(0)));
    map.kinds.prepend("section_line");
    return {
        i18n("Section"),
        {map},
        {{"barriers", i18n("In the way")}, {"buildings", i18n("Buildings")}, {"rubble", i18n("Rubble")}, sitesLegend()},
        QgsRectangle::fromCenterAndSize({middle.x, middle.y}, kAroundSection_m, kAroundSection_m),
        dossier_.ground};
}

Spread::Map BriefMaps::planOf(int layout) const {
    const int bays = baysOf(result_.layouts[layout]);
    return {layout,
            bays == 1 ? i18n("%1: 1 bay", nameOf(layout)) : i18n("%1: %2 bays", nameOf(layout), numberText(bays, 0)),
            {"street_names", "plan", "district"}};
}

Spread BriefMaps::accessOf(const QString& measure, int layout, bool isGain) const {
    const QString buildings = AccessView{buildingAccessOf(result_), measure, isGain}.kind();
    const QString streets = AccessView{"street_access", measure, isGain}.kind();
    const bool isVehicle = measure == kByVehicle;
    const QString who = isVehicle ? i18n("the %1", vehicleOf(result_)) : i18n("a wheelchair");
    const QString subject = isVehicle ? i18n("Where %1 gets to", who) : i18n("Where a wheelchair gets out from");
    if (isGain) {
        return {subject,
                {{layout,
                  i18n("What \"%1\" changes for %2", nameOf(layout), who),
                  {"street_names", buildings, "plain_sites"}}},
                {{buildings, isVehicle ? i18n("The chance that it reaches a building")
                                       : i18n("The chance of a way out, if a building stands")},
                 {"plain_sites", i18n("Assembly sites")}},
                dossier_.ground};
    }
    return {subject,
            {{layout,
              i18n("%1: %2 % of the floor area", nameOf(layout), numberText(figureOf(result_, layout, measure), 1)),
              {buildings, streets, "plain_sites", "backdrop"}}},
            {{buildings, i18n("Buildings, for %1", who)},
             {streets, i18n("Streets, for %1", who)},
             {"plain_sites", i18n("Assembly sites")},
             {"backdrop", i18n("In the way"), {kStandingBuildings}}},
            dossier_.ground};
}

Spread BriefMaps::hullsOf(int layout) const {
    return {i18n("Safe egress hulls"),
            {{layout, nameOf(layout), {"street_names", "plain_hulls", "plain_sites", "backdrop"}}},
            {{"plain_hulls", i18n("Safe egress hull")},
             {"plain_sites", i18n("Assembly sites")},
             {"backdrop", i18n("In the way")}},
            dossier_.ground};
}

} // namespace clearway
