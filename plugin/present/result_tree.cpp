#include "plugin/present/result_tree.h"

#include "plugin/base/text.h"
#include "plugin/present/wording.h"
#include "plugin/read/vector_input.h"
#include "plugin/schema/layer_plan.h"

#include <qgscategorizedsymbolrenderer.h>
#include <qgslayertree.h>
#include <qgsproject.h>
#include <qgsvectorlayer.h>

#include <QFileInfo>

namespace clearway {
namespace {

/// On a layer's node: its table without the layout's number.
constexpr const char* kKindProperty = "clearway/kind";

/// Buildings and rubble have layers of their own, which say more.
void keepCarsAndObstacles(QgsVectorLayer& barriers) {
    if (auto* renderer = dynamic_cast<QgsCategorizedSymbolRenderer*>(barriers.renderer())) {
        for (const char* kind : {"building", "rubble"}) {
            renderer->deleteCategory(renderer->categoryIndexForValue(kind));
        }
    }
}

class Loader {
public:
    Loader(QgsProject& project, QString package, QStringList tables)
        : project_(project), package_(std::move(package)), tables_(std::move(tables)),
          styles_(PackageReader(package_).styles()) {}

    /// Adds those of the layers that the result holds. A layer that all layouts share has no suffix.
    void addAll(QgsLayerTreeGroup& group, const std::vector<ResultLayer>& layers,
                const LayoutResult& layout = {}) const {
        for (ResultLayer layer : layers) {
            const QString table = layer.name + (tables_.contains(layer.name + layout.suffix) ? layout.suffix : "");
            if (!tables_.contains(table)) {
                continue;
            }
            if (pathStride(layout) > 1 && (layer.name == "trajectories" || layer.name == "speed_paths")) {
                addThinned(group, layer, table, pathStride(layout));
                layer.isShown = false;
            }
            add(group, layer, table);
        }
    }

    void addTables(QgsLayerTreeGroup& parent, std::vector<ResultLayer> tables) const {
        tables.push_back({"run_info", i18n("Settings, repairs and assumptions")});
        QgsLayerTreeGroup* group = parent.addGroup(i18n("Tables"));
        addAll(*group, tables);
        group->setExpanded(false);
    }

private:
    void addThinned(QgsLayerTreeGroup& group, const ResultLayer& source, const QString& table, int stride) const {
        const ResultLayer view{"some_" + source.name, i18n("%1, 1 person in %2", source.title, stride), source.isShown};
        // In the source, because setting a filter later changes the file's journal under the layers that are open.
        add(group, view, table, QStringLiteral("|subset=person_id % ") + textOf(stride) + " = 0");
    }

    void add(QgsLayerTreeGroup& group, const ResultLayer& source, const QString& table,
             const QString& filter = {}) const {
        // To look for a style, or to see whether it may write, QGIS opens the file anew, which is slow with many
        // tables.
        QgsVectorLayer::LayerOptions options(project_.transformContext(), false);
        options.forceReadOnly = table != "proposal";
        auto layer =
            std::make_unique<QgsVectorLayer>(sourceOf({table, {}}, package_) + filter, source.title, "ogr", options);
        if (!layer->isValid()) {
            return;
        }
        applyStyle(*layer, styles_[table]);
        layer->setCustomProperty(kResultProperty, true);
        layer->setCustomProperty(kTableProperty, filter.isEmpty() ? table : "some_" + table);
        if (source.name == "barriers") {
            keepCarsAndObstacles(*layer);
        }
        auto* added = qobject_cast<QgsVectorLayer*>(project_.addMapLayer(layer.release(), false));
        QgsLayerTreeLayer* node = group.addLayer(added);
        node->setCustomProperty(kKindProperty, source.name);
        node->setItemVisibilityChecked(source.isShown);
        const bool isBackdrop =
            QStringList{"sites", "trajectories", "some_trajectories", "buildings", "barriers"}.contains(source.name);
        node->setExpanded(source.isShown && !isBackdrop && added->featureCount() != 0);
    }

    QgsProject& project_;
    QString package_;
    QStringList tables_;
    QMap<QString, QString> styles_;
};

QString titleOf(const Result& result, int layout) {
    const LayoutResult& own = result.layouts[layout];
    const QString call = layout == 0 ? i18n("baseline") : callTitle(own.about["call"].toString());
    return call.isEmpty() ? own.name : i18n("%1 (%2)", own.name, call);
}

QMap<QString, QgsLayerTreeLayer*> nodesByKind(const QgsLayerTreeGroup& group) {
    QMap<QString, QgsLayerTreeLayer*> nodes;
    for (QgsLayerTreeLayer* node : group.findLayers()) {
        nodes.insert(node->customProperty(kKindProperty).toString(), node);
    }
    nodes.remove({});
    return nodes;
}

/// The baseline has no map of a change, so its own map of that theme stands in.
void copyTicks(const QgsLayerTreeGroup& from, const QgsLayerTreeGroup& to) {
    const QMap<QString, QgsLayerTreeLayer*> before = nodesByKind(from);
    const QMap<QString, QgsLayerTreeLayer*> after = nodesByKind(to);
    const auto isOn = [](const QgsLayerTreeLayer* node) { return node != nullptr && node->itemVisibilityChecked(); };
    for (auto node = after.begin(); node != after.end(); ++node) {
        const QString change = node.key() + "_change";
        bool wanted = isOn(before[node.key()]);
        if (!before.contains(node.key())) {
            wanted = isOn(*node) && (!node.key().endsWith("_change") || isOn(before[node.key().section('_', 0, -2)]));
        } else if (!after.contains(change)) {
            wanted = wanted || isOn(before[change]);
        } else if (!before.contains(change)) {
            wanted = wanted && (isOn(*node) || !isOn(after[change]));
        }
        (*node)->setItemVisibilityChecked(wanted);
    }
}

void addComparison(const Loader& loader, QgsLayerTreeGroup& group, const Result& result) {
    QgsLayerTreeGroup* layouts = group.addGroup(i18n("Layouts"));
    const int first = mostDifferentLayout(result);
    for (int index = 0; const LayoutResult& layout : result.layouts) {
        QgsLayerTreeGroup* own = layouts->addGroup(titleOf(result, index));
        own->setCustomProperty(kLayoutProperty, index);
        loader.addAll(*own, layoutLayers(index == 0), layout);
        own->setExpanded(index++ == first);
    }
    layouts->setIsMutuallyExclusive(true, first);
    loader.addTables(group, comparisonTables());
}

void putAwayEarlierRuns(QgsProject& project, const QString& package) {
    for (QgsMapLayer* layer : project.mapLayers()) {
        if (layer->customProperty(kResultProperty).isValid() && QFileInfo(fileOf(*layer)) == QFileInfo(package)) {
            project.removeMapLayer(layer);
        }
    }
    QList<QgsLayerTreeGroup*> groups = groupsWith(kResultProperty, *project.layerTreeRoot());
    // Children first, because removing a group deletes them.
    std::ranges::reverse(groups);
    for (QgsLayerTreeGroup* group : std::as_const(groups)) {
        if (group->findLayers().isEmpty()) {
            QgsLayerTree::toGroup(group->parent())->removeChildNode(group);
        } else {
            group->setItemVisibilityChecked(false);
            group->setExpanded(false);
        }
    }
}

/// Two runs may differ only in a setting that their title does not name.
QString unusedTitle(QgsLayerTreeGroup& root, const QString& wanted) {
    QString title = wanted;
    for (int number = 2; root.findGroup(title) != nullptr; ++number) {
        title = i18n("%1 (%2)", wanted, number);
    }
    return title;
}

} // namespace

QList<QgsLayerTreeGroup*> groupsWith(const char* property, const QgsLayerTreeGroup& parent) {
    QList<QgsLayerTreeGroup*> found;
    std::ranges::copy_if(parent.findGroups(true), std::back_inserter(found), [property](const QgsLayerTreeGroup* each) {
        return each->customProperty(property).isValid();
    });
    return found;
}

void applyStyle(QgsVectorLayer& layer, const QString& style) {
    QDomDocument document;
    QString error;
    if (document.setContent(style)) {
        layer.importNamedStyle(document, error);
    }
}

bool hasResultTree(const QStringList& layers) {
    return layers.contains("run_info") &&
           (layers.contains("people") || layers.contains("verdict") || layers.contains("kerbs"));
}

QgsLayerTreeGroup* loadResult(QgsProject& project, const QString& package, const QString& title) {
    const QString path = QFileInfo(package).absoluteFilePath();
    const QStringList tables = PackageReader(path).layers();
    const std::optional<Result> result = tables.contains("kerbs") ? std::nullopt : std::optional(readResult(path));
    putAwayEarlierRuns(project, path);
    QgsLayerTreeGroup* group = project.layerTreeRoot()->insertGroup(0, unusedTitle(*project.layerTreeRoot(), title));
    group->setCustomProperty(kResultProperty, true);
    if (result) {
        addResultLayers(project, *group, *result);
    } else {
        const Loader loader(project, path, tables);
        loader.addAll(*group, kerbsLayers());
        loader.addTables(*group, {});
    }
    return group;
}

void addResultLayers(QgsProject& project, QgsLayerTreeGroup& group, const Result& result) {
    const Loader loader(project, result.path, result.layers);
    if (result.isComparison()) {
        addComparison(loader, group, result);
    } else {
        loader.addAll(group, runLayers(), result.layouts.front());
        loader.addTables(group, runTables());
    }
}

void showLayout(QgsLayerTreeGroup& group, int layout) {
    const QList<QgsLayerTreeGroup*> groups = groupsWith(kLayoutProperty, group);
    const auto shown = std::ranges::find_if(groups, &QgsLayerTreeGroup::itemVisibilityChecked);
    const auto wanted = std::ranges::find_if(groups, [layout](const QgsLayerTreeGroup* each) {
        return each->customProperty(kLayoutProperty).toInt() == layout;
    });
    if (wanted == groups.end()) {
        return;
    }
    if (shown != groups.end() && shown != wanted) {
        copyTicks(**shown, **wanted);
    }
    (*wanted)->setItemVisibilityCheckedParentRecursive(true);
    for (QgsLayerTreeGroup* each : groups) {
        each->setItemVisibilityChecked(each == *wanted);
        each->setExpanded(each == *wanted);
    }
}

int shownLayout(const QgsLayerTreeGroup& group) {
    const QList<QgsLayerTreeGroup*> groups = groupsWith(kLayoutProperty, group);
    const auto shown = std::ranges::find_if(groups, &QgsLayerTreeGroup::itemVisibilityChecked);
    return shown == groups.end() ? 0 : (*shown)->customProperty(kLayoutProperty).toInt();
}

QgsVectorLayer* findResultLayer(const QgsLayerTreeGroup& group, const QString& table) {
    for (const QgsLayerTreeLayer* node : group.findLayers()) {
        if (node->layer() != nullptr && node->layer()->customProperty(kTableProperty) == table) {
            return qobject_cast<QgsVectorLayer*>(node->layer());
        }
    }
    return nullptr;
}

int pathStride(const LayoutResult& layout) {
    const int walkers = layout.summary["arrived"].toInt() + layout.summary["en_route"].toInt();
    return std::max(1, (walkers + kMostPathsDrawn - 1) / kMostPathsDrawn);
}

} // namespace clearway
