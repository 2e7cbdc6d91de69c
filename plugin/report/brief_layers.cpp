#include "plugin/report/brief_layers.h"

#include "plugin/base/text.h"
#include "plugin/present/result_tree.h"
#include "plugin/report/plan_files.h"
#include "plugin/schema/layer_plan.h"
#include "plugin/write/styles.h"

#include <qgslayertree.h>
#include <qgsproject.h>
#include <qgsvectorlayer.h>

#include <set>

namespace clearway {
namespace {

struct View {
    QString title;
    QString kind;
    QString table;
    std::string style;
    QString filter;
};

void add(QgsProject& project, QgsLayerTreeGroup& group, const QString& package, const View& view) {
    QgsVectorLayer::LayerOptions options(project.transformContext(), false);
    options.forceReadOnly = true;
    const QString subset = view.filter.isEmpty() ? QString() : "|subset=" + view.filter;
    auto layer =
        std::make_unique<QgsVectorLayer>(sourceOf({view.table, {}}, package) + subset, view.title, "ogr", options);
    if (layer->isValid()) {
        applyStyle(*layer, textOf(view.style));
        layer->setCustomProperty(kResultProperty, true);
        layer->setCustomProperty(kTableProperty, view.kind);
        group.addLayer(project.addMapLayer(layer.release(), false))->setExpanded(false);
    }
}

/// One size of hull is all that a council needs.
View hullsOf(const Result& result, const LayoutResult& layout) {
    const QString alpha = layout.hullStats.empty() ? QString() : layout.hullStats.front()["alpha_m"].toString();
    const QString title = i18n("Safe egress hulls");
    return {result.isComparison() ? i18n("%1: %2", layout.name, title) : title, "plain_hulls" + layout.suffix,
            "hulls" + layout.suffix, styleNamed("hulls", {{alpha, i18n("People found the way clear")}}, Palette::Ramp)};
}

} // namespace

void addBriefLayers(QgsProject& project, const Dossier& dossier) {
    const Result& result = dossier.result;
    const QString plans = QFileInfo(project.fileName()).dir().filePath(kPlansPackage);
    QgsLayerTreeGroup& group = *project.layerTreeRoot()->addGroup(i18n("Plans of the printed maps"));
    std::vector<View> views{
        {i18n("Streets of the table"), "first_streets", "street_names", styleNamed("first_streets"), "rank > 0"},
        {i18n("Other streets"), "other_streets", "street_names", styleNamed("street_names"), "rank IS NULL"}};
    if (dossier.section) {
        views.push_back({i18n("Section"), "section_line", "section_line", styleNamed("section_line")});
    }
    for (int number = 1; const LayoutResult& layout : result.layouts) {
        views.push_back(
            {layout.name, "plan" + layout.suffix, "plans", styleNamed("plans"), "number = " + textOf(number++)});
    }
    views.push_back({i18n("District"), "district", "district", styleNamed("district")});
    for (const View& view : views) {
        add(project, group, plans, view);
    }
    if (result.hasCrowd()) {
        for (const int layout : std::set{0, dossier.featured}) {
            add(project, group, result.path, hullsOf(result, result.layouts[layout]));
        }
    }
    group.setItemVisibilityChecked(false);
    group.setExpanded(false);
}

} // namespace clearway
