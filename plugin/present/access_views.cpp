#include "plugin/present/access_views.h"

#include "plugin/base/text.h"
#include "plugin/write/styles.h"

#include <QDomDocument>

namespace clearway {
namespace {

/// A file's own style hatches wheelchair access over the vehicle's, because a layer has only one.
QString withoutWheelchairs(const QString& style) {
    QDomDocument document;
    document.setContent(style);
    const QDomNodeList rules = document.elementsByTagName("rule");
    for (int index = rules.size() - 1; index >= 0; --index) {
        if (const QDomElement rule = rules.at(index).toElement(); rule.attribute("filter").startsWith("wheel")) {
            rule.parentNode().removeChild(rule);
        }
    }
    return document.toString();
}

} // namespace

QString AccessView::kind() const {
    return (measure == kByWheelchair ? "wheel_" : "") + table + (isGain ? "_change" : "");
}

QString AccessView::subjectTitle(const Result& result) const {
    const QString whose = measure == kByVehicle ? i18n("Vehicle access") : i18n("Wheelchair access");
    if (!result.isSearch()) {
        return isGain ? i18n("%1, against the baseline", whose) : whose;
    }
    if (isGain) {
        return i18n("%1 gained", whose);
    }
    return result.changes.empty() ? i18n("%1 as parked", whose) : i18n("%1 with the proposal", whose);
}

QString AccessView::title(const Result& result) const {
    if (measure.isEmpty()) {
        return isOfStreets() ? i18n("Streets") : i18n("Buildings");
    }
    return isOfStreets() ? i18n("%1, by street", subjectTitle(result)) : i18n("%1, by building", subjectTitle(result));
}

QString AccessView::style() const {
    const auto named = [](const QString& name) { return textOf(styleNamed(name.toStdString())); };
    if (measure.isEmpty()) {
        return named("plain_" + table);
    }
    if (isGain) {
        QString gain = named(table + "_change");
        return measure == kByVehicle ? gain : gain.replace("eng_gain", "wheel_gain").replace(kByVehicle, kByWheelchair);
    }
    return measure == kByVehicle ? withoutWheelchairs(named(table)) : named(kind());
}

bool isAccessTable(const QString& table) {
    return table == "access" || table == "access_chance" || table == "street_access";
}

std::vector<AccessView> accessViewsOf(const Result& result, const LayoutResult& layout, const QString& table) {
    if (!result.layers.contains(table + layout.suffix)) {
        return {};
    }
    if (result.isSearch() && result.hasCrowd()) {
        return {{table}};
    }
    const bool hasGain = result.isSearch() ? !result.changes.empty() : layout.suffix != result.layouts.front().suffix;
    QStringList measures{kByVehicle, kByWheelchair};
    if (result.headline() == kByWheelchair) {
        std::ranges::reverse(measures);
    }
    std::vector<AccessView> views;
    for (const QString& measure : std::as_const(measures)) {
        if (result.hasMeasure(measure)) {
            if (hasGain) {
                views.push_back({table, measure, true});
            }
            views.push_back({table, measure});
        }
    }
    return views;
}

QString buildingAccessOf(const Result& result) {
    return result.isComparison() || result.isSearch() ? "access_chance" : "access";
}

} // namespace clearway
