#include "plugin/schema/layer_plan.h"

#include "core/study/place_maps.h"
#include "plugin/base/text.h"

#include <QStringList>

namespace clearway {

std::vector<MapTheme> mapThemes() {
    return {{Theme::CutOff, "cut_off", i18n("people in a cell"), i18n("Who is cut off"),
             i18n("Where the people start who have no way open to any assembly site.")},
            {Theme::Delay, "delay", i18n("s lost per m²"), i18n("Delay"),
             i18n("Where people lose time by walking below their own pace. Detours and queues indoors are not in it.")},
            {Theme::PeakDensity, "density", i18n("people per m²"), i18n("Peak density"),
             i18n("The densest ten seconds at each place, in Fruin's levels of service.")},
            {Theme::FalseSafety, "false_safe", i18n("% of earthquakes"),
             i18n("Perceived clear, but in reach of debris"),
             i18n("Places that feel clear, and lie within half its height of a standing wall.")},
            {Theme::HullChance, "hull_chance", i18n("% of earthquakes"), i18n("How often perceived clear"),
             i18n("How often a place lies in a safe egress hull. Perceived clear is not the same as safe.")}};
}

std::vector<ResultLayer> runLayers() {
    return {{"sites", i18n("Assembly sites")},
            {"necks", i18n("Necks, where people queued")},
            {"people", i18n("People at the start")},
            {"encounters", i18n("Perceived collisions"), false},
            {"waypoints", i18n("Waypoints"), false},
            {"samples", i18n("Samples"), false},
            {"speed_paths", i18n("Space-speed paths"), false},
            {"trajectories", i18n("Trajectories")},
            {"clear_zones", i18n("Clear zones"), false},
            {"hulls", i18n("Safe egress hulls")},
            {"strikes", i18n("Strikes on neighbours"), false},
            {"street_access", i18n("Access, by street"), false},
            {"access", i18n("Access, by building"), false},
            {"debris", i18n("Debris"), false},
            {"buildings", i18n("Buildings")},
            {"rubble", i18n("Rubble")},
            {"barriers", i18n("Barriers")},
            {"walkable", i18n("Walkable ground")}};
}

std::vector<ResultLayer> runTables() {
    return {
        {"summary", i18n("Summary")}, {"hull_stats", i18n("Hull statistics")}, {"path_stats", i18n("Path statistics")}};
}

std::vector<ResultLayer> layoutLayers(bool isBaseline) {
    const QStringList shown{"sites", "necks", "buildings", "rubble", "barriers", "walkable"};
    std::vector<ResultLayer> layers;
    for (ResultLayer layer : runLayers()) {
        if (layer.name.endsWith("access")) {
            layers.push_back({layer.name == "access" ? "access_chance" : layer.name, layer.title, false});
            continue;
        }
        if (layer.name == "hulls") {
            layers.push_back({"hulls_change", i18n("Hulls, against the baseline (typical earthquake)"), false});
        }
        layer.isShown = shown.contains(layer.name);
        if (layer.name != "sites" && layer.name != "necks") {
            layer.title = i18n("%1 (typical earthquake)", layer.title);
        }
        layers.push_back(layer);
    }
    std::vector<ResultLayer> themes;
    for (const MapTheme& theme : mapThemes()) {
        const bool isAnswer = theme.name == "cut_off" || theme.name == "delay";
        themes.push_back({theme.name + "_change", i18n("%1, against the baseline", theme.title), isAnswer});
        themes.push_back({theme.name, theme.title, isAnswer && isBaseline});
    }
    layers.insert(layers.begin() + 2, themes.begin(), themes.end());
    return layers;
}

std::vector<ResultLayer> comparisonTables() {
    return {{"layouts", i18n("The answer, by layout")},
            {"verdict", i18n("Verdict, by measure")},
            {"group_verdict", i18n("Verdict, by group")},
            {"runs", i18n("Runs")}};
}

std::vector<ResultLayer> kerbsLayers() {
    return {{"summary", i18n("Findings")},
            {"frontier", i18n("Bays against gain")},
            {"changes", i18n("Bays to give up")},
            {"kerbs", i18n("Stretches of parking")},
            {"proposal", i18n("Proposed layout"), false},
            {"street_access", i18n("Access, by street")},
            {"access_chance", i18n("Access, by building")}};
}

} // namespace clearway
