#include "plugin/report/plates.h"

#include "plugin/base/text.h"
#include "plugin/present/result_tree.h"
#include "plugin/schema/layer_plan.h"
#include "plugin/write/styles.h"

#include <qgslayertree.h>
#include <qgsproject.h>
#include <qgsvectorlayer.h>

namespace clearway {

QList<Plate> platesOf(const Result& result) {
    const QString typical = result.isComparison() ? i18n("One earthquake: the typical replicate.") + ' ' : "";
    const int stride = pathStride(result.layouts.front());
    const QString thinned = stride > 1 ? ' ' + i18n("One person in %1 is drawn.", stride) : "";
    const QString speeds = i18n("Each line is a person's path, dark and thick where they were slow.");
    const QString framed = i18n("The place is framed on the page before.");
    QList<Plate> plates{{i18n("The place after the earthquake"),
                         typical + i18n("What fell, where the cars stand, and where people gather."),
                         {"barriers"},
                         View::Place}};
    for (const MapTheme& theme : result.isComparison() ? mapThemes() : std::vector<MapTheme>()) {
        plates.append({theme.title,
                       i18n("%1 Means over all replicates, drawn on the ruins of the typical one.", theme.meaning),
                       {theme.name}});
        if (theme.name == "delay") {
            plates.append({i18n("%1, against the baseline", theme.title),
                           i18n("The difference of two means over all replicates. A faint patch may be chance."),
                           {"delay_change"}});
            plates.append({i18n("Close up: where the delay differs most"),
                           i18n("%1 Means over all replicates, drawn on the ruins of the typical one.", framed),
                           {"delay"},
                           View::CloseUp});
        }
    }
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

QStringList drawnOn(const Plate& plate) {
    if (plate.view == View::Whole) {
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
    return titles.value(kind, plate.title);
}

} // namespace clearway
