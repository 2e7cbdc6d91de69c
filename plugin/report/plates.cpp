#include "plugin/report/plates.h"

#include "plugin/base/text.h"
#include "plugin/present/access_views.h"
#include "plugin/present/result_tree.h"
#include "plugin/schema/layer_plan.h"
#include "plugin/write/styles.h"

#include <qgslayertree.h>
#include <qgsproject.h>
#include <qgsvectorlayer.h>

namespace clearway {
namespace {

QString meaningOf(const AccessView& view, const Result& result) {
    if (view.isGain) {
        return i18n("For a building, the change in the share of earthquakes after which it has access. For a street, "
                    "the change in the share of its length that is open. A small change may be chance.");
    }
    const QString what =
        view.measure == kByVehicle
            ? i18n("The buildings that the vehicle gets within %1 m of on foot, and the streets that it can drive.",
                   result.info("HOSE_M"))
            : i18n("The buildings and streets from which a wheelchair can reach an assembly site.");
    return result.isComparison() ? i18n("%1 Means over all earthquakes, drawn on the ruins of the typical one.", what)
                                 : what;
}

Plate plateOf(const AccessView& buildings, const Result& result) {
    const AccessView streets{"street_access", buildings.measure, buildings.isGain};
    return {buildings.subjectTitle(result),
            meaningOf(buildings, result),
            {buildings.kind(), streets.kind()},
            buildings.isGain ? View::Gain : View::Access,
            {{buildings.kind(), i18n("Buildings")}, {streets.kind(), i18n("Streets")}}};
}

/// A measure comes before its gain.
QList<Plate> accessPlatesOf(const Result& result) {
    QList<Plate> plates;
    bool followsGain = false;
    for (const AccessView& view : accessViewsOf(result, result.layouts.back(), buildingAccessOf(result))) {
        plates.insert(plates.size() - (followsGain ? 1 : 0), plateOf(view, result));
        followsGain = view.isGain;
    }
    return plates;
}

Plate plateOfNecks(const Result& result) {
    QStringList parts{i18n("Each disc is the head of a queue. The larger it is, the more time people spent in that "
                           "queue, all together. The number in a disc is its rank by that time, and its row in the "
                           "table. The cause is what bounds the gap, or the crowd itself where no gap is narrow.")};
    if (result.isComparison()) {
        parts.append(i18n("The discs are of all earthquakes, drawn on the ruins of the typical one. The table says in "
                          "how many of the %1 earthquakes people queued there, and in how many a parked car bounded "
                          "the gap. Its other figures are means of the earthquakes with a queue.",
                          result.info("REPLICATES")));
    }
    return {.title = i18n("Necks, where people queued"),
            .meaning = parts.join(' '),
            .kinds = {"necks"},
            .legends = {{"necks", i18n("Cause")}},
            .listsNecks = true};
}

} // namespace

QList<Plate> platesOf(const Result& result) {
    const QString typical = result.isComparison() ? i18n("One earthquake: the typical one.") + ' ' : "";
    const int stride = pathStride(result.layouts.front());
    const QString thinned = stride > 1 ? ' ' + i18n("One person in %1 is drawn.", stride) : "";
    const QString speeds = i18n("Each line is a person's path, dark and thick where they were slow.");
    const QString framed = i18n("The place is framed on the page before.");
    QList<Plate> plates{{i18n("The place after the earthquake"),
                         typical + i18n("What fell, where the cars stand, and where people gather."),
                         {"barriers"},
                         View::Place}};
    plates += accessPlatesOf(result);
    if (!result.hasCrowd()) {
        return plates;
    }
    for (const MapTheme& theme : result.isComparison() ? mapThemes() : std::vector<MapTheme>()) {
        plates.append({theme.title,
                       i18n("%1 Means over all earthquakes, drawn on the ruins of the typical one.", theme.meaning),
                       {theme.name}});
        if (theme.name == "delay") {
            plates.append({i18n("%1, against the baseline", theme.title),
                           i18n("The difference of two means over all earthquakes. A faint patch may be chance."),
                           {"delay_change"}});
            plates.append({i18n("Close up: where the delay differs most"),
                           i18n("%1 Means over all earthquakes, drawn on the ruins of the typical one.", framed),
                           {"delay"},
                           View::CloseUp});
        }
    }
    plates.append(plateOfNecks(result));
    plates.append({i18n("Safe egress hulls"),
                   typical + i18n("Where people perceived the way as clear. A larger hull is not a better layout."),
                   {"hulls"}});
    if (!result.isComparison()) {
        plates.append({i18n("People and their routes"),
                       i18n("Where each person starts, what becomes of them, and their path by cohort.") + thinned,
                       {"people", "trajectories"}});
    }
    plates.append({i18n("Walking speed"), typical + speeds + thinned, {"speed_paths"}});
    plates.append({result.isComparison() ? i18n("Close up: the paths where the delay differs most")
                                         : i18n("Close up: where people are slowest"),
                   typical + speeds + ' ' + framed,
                   {"speed_paths", "hulls"},
                   View::CloseUp});
    return plates;
}

Plate plateOfChanges(const Result& result) {
    const std::vector<AccessView> views = accessViewsOf(result, result.layouts.front(), buildingAccessOf(result));
    Plate plate = views.empty() ? Plate() : plateOf(views.front(), result);
    if (result.hasCrowd()) {
        plate.legends.clear();
    } else if (!views.empty()) {
        plate.legends[views.front().kind()] = plate.title;
    }
    plate.legends["kerbs"] = i18n("Parking");
    plate.kinds = QStringList{"changes", "kerbs"} + plate.kinds;
    plate.title = result.changes.empty() ? i18n("The parking that was searched") : i18n("The bays to give up, by step");
    plate.view = View::Access;
    return plate;
}

QStringList drawnOn(const Plate& plate) {
    if (plate.view == View::Gain) {
        return plate.kinds + QStringList{"plain_sites"};
    }
    if (plate.view == View::Whole || plate.view == View::Access) {
        return plate.kinds + QStringList{"plain_sites", "backdrop"};
    }
    QStringList kinds = QStringList{"sites", "barriers"} + plate.kinds + QStringList{"buildings", "rubble", "walkable"};
    kinds.removeDuplicates();
    return kinds;
}

void addBackdrops(QgsProject& project, const Result& result) {
    QgsLayerTree& root = *project.layerTreeRoot();
    QgsLayerTreeGroup* group = root.addGroup(i18n("Backdrops of the printed maps"));
    for (const LayoutResult& layout : result.layouts) {
        for (const auto& [source, kind] : {std::pair{"sites", "plain_sites"}, {"barriers", "backdrop"}}) {
            const QgsVectorLayer* original = findResultLayer(root, source + layout.suffix);
            if (original == nullptr) {
                continue;
            }
            QgsVectorLayer* copy = original->clone();
            copy->setName(i18n("%1: %2", layout.name, original->name()));
            copy->setCustomProperty(kTableProperty, kind + layout.suffix);
            copy->setLabelsEnabled(false);
            if (kind == QStringLiteral("backdrop")) {
                applyStyle(*copy, textOf(styleNamed(kind)));
            }
            group->addLayer(project.addMapLayer(copy, false))->setExpanded(false);
        }
    }
    group->setItemVisibilityChecked(false);
    group->setExpanded(false);
}

QString legendTitleOf(const QString& kind, const Plate& plate) {
    QMap<QString, QString> titles{{"delay", i18n("Delay")}};
    for (const ResultLayer& layer : runLayers()) {
        titles[layer.name] = layer.title;
    }
    titles["speed_paths"] = i18n("Walking speed");
    titles["backdrop"] = titles.value("barriers");
    titles["plain_sites"] = titles.value("sites");
    return plate.legends.value(kind, titles.value(kind, plate.title));
}

} // namespace clearway
