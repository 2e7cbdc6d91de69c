#include "plugin/present/result_tree.h"

#include "plugin/base/text.h"
#include "plugin/present/access_views.h"
#include "plugin/present/wording.h"
#include "plugin/read/vector_input.h"
#include "plugin/schema/layer_plan.h"
#include "plugin/write/styles.h"

#include <qgscategorizedsymbolrenderer.h>
#include <qgslayertree.h>
#include <qgsproject.h>
#include <qgsreferencedgeometry.h>
#include <qgsvectorlayer.h>

#include <QFileInfo>

namespace clearway {
namespace {

/// On a layer's node: its table without the layout's number.
constexpr const char* kKindProperty = "clearway/kind";
/// On the node of a view of access.
constexpr const char* kSubjectProperty = "clearway/subject";
/// On the node of a map of the walk: whether it is shown when access is not.
constexpr const char* kWalkProperty = "clearway/walk";

/// The kind of the layer that names the streets on a map of the walk or of the hulls. A view of access has its own.
constexpr const char* kStreetNames = "street_names";

/// Whether a layer belongs on a map of any subject.
bool isGround(const QString& kind) {
    return QStringList{"sites", "buildings", "rubble", "barriers", "walkable", "changes", "kerbs", "proposal"}.contains(
        kind);
}

/// Only a crowd shows whether a site is open, overfull or closed.
void forgetStates(QgsVectorLayer& sites) {
    if (auto* renderer = dynamic_cast<QgsCategorizedSymbolRenderer*>(sites.renderer())) {
        for (const char* state : {"overfull", "closed"}) {
            renderer->deleteCategory(renderer->categoryIndexForValue(state));
        }
        renderer->updateCategoryLabel(0, i18n("Assembly site"));
    }
}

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
    Loader(QgsProject& project, const Result& result)
        : project_(project), result_(result), reader_(result.path), styles_(reader_.styles()) {}

    /// Adds those of the layers that the result holds. A layer that all layouts share has no suffix.
    void addAll(QgsLayerTreeGroup& group, const std::vector<ResultLayer>& layers,
                const LayoutResult& layout = {}) const {
        for (ResultLayer layer : layers) {
            const QString table =
                layer.name + (result_.layers.contains(layer.name + layout.suffix) ? layout.suffix : "");
            if (!result_.layers.contains(table) || isIdle(layer.name, table)) {
                continue;
            }
            if (isAccessTable(layer.name)) {
                addViews(group, layer.name, layout);
                continue;
            }
            if (pathStride(layout) > 1 && (layer.name == "trajectories" || layer.name == "speed_paths")) {
                addThinned(group, layer, table, pathStride(layout));
                layer.isShown = false;
            }
            QgsLayerTreeLayer* node = add(group, layer, table, table, styles_[table]);
            if (node != nullptr && layer.name == kHullsSubject && result_.isComparison()) {
                node->setCustomProperty(kSubjectProperty, kHullsSubject);
            }
        }
    }

    void addTables(QgsLayerTreeGroup& parent, std::vector<ResultLayer> tables) const {
        tables.push_back({"run_info", i18n("Settings, repairs and assumptions")});
        QgsLayerTreeGroup* group = parent.addGroup(i18n("Tables"));
        addAll(*group, tables);
        group->setExpanded(false);
    }

private:
    /// A layer that is empty because the study had no call for it, and not as a finding.
    [[nodiscard]] bool isIdle(const QString& kind, const QString& table) const {
        const bool isOfTheCrowd = kind == "walkable" || kind == "group_verdict";
        return ((isOfTheCrowd && !result_.hasCrowd()) || kind == "changes" || isAccessTable(kind)) &&
               reader_.count(table) == 0;
    }

    void addViews(QgsLayerTreeGroup& group, const QString& table, const LayoutResult& layout) const {
        if (table == "street_access" && !result_.isSearch()) {
            add(group, {kStreetNames, i18n("Street names")}, table + layout.suffix, kStreetNames + layout.suffix,
                textOf(styleNamed(kStreetNames)));
        }
        for (const AccessView& view : accessViewsOf(result_, layout, table)) {
            const ResultLayer layer{view.kind(), view.title(result_), view.measure.isEmpty()};
            QgsLayerTreeLayer* node =
                add(group, layer, table + layout.suffix, view.kind() + layout.suffix, view.style());
            if (node != nullptr) {
                node->setCustomProperty(kSubjectProperty, view.subject());
            }
        }
    }

    void addThinned(QgsLayerTreeGroup& group, const ResultLayer& source, const QString& table, int stride) const {
        const ResultLayer view{"some_" + source.name, i18n("%1, 1 person in %2", source.title, stride), source.isShown};
        // In the source, because setting a filter later changes the file's journal under the layers that are open.
        add(group, view, table, "some_" + table, styles_[table],
            QStringLiteral("|subset=person_id % ") + textOf(stride) + " = 0");
    }

    /// `knownAs` is what findResultLayer takes. Returns null for a table that cannot be opened.
    QgsLayerTreeLayer* add(QgsLayerTreeGroup& group, const ResultLayer& source, const QString& table,
                           const QString& knownAs, const QString& style, const QString& filter = {}) const {
        // To look for a style, or to see whether it may write, QGIS opens the file anew, which is slow with many
        // tables.
        QgsVectorLayer::LayerOptions options(project_.transformContext(), false);
        options.forceReadOnly = table != "proposal";
        auto layer = std::make_unique<QgsVectorLayer>(sourceOf({table, {}}, result_.path) + filter, source.title, "ogr",
                                                      options);
        if (!layer->isValid()) {
            return nullptr;
        }
        applyStyle(*layer, style);
        layer->setCustomProperty(kResultProperty, true);
        layer->setCustomProperty(kTableProperty, knownAs);
        if (source.name == "barriers") {
            keepCarsAndObstacles(*layer);
        } else if (source.name == "sites" && !result_.hasCrowd()) {
            forgetStates(*layer);
        }
        auto* added = qobject_cast<QgsVectorLayer*>(project_.addMapLayer(layer.release(), false));
        QgsLayerTreeLayer* node = group.addLayer(added);
        node->setCustomProperty(kKindProperty, source.name);
        node->setItemVisibilityChecked(source.isShown);
        const bool isBackdrop =
            QStringList{"sites", "trajectories", "some_trajectories", "buildings", "barriers", kStreetNames}.contains(
                source.name);
        node->setExpanded(source.isShown && !isBackdrop && added->featureCount() != 0);
        if (added->isSpatial() && !isGround(source.name)) {
            node->setCustomProperty(kWalkProperty, source.isShown);
        }
        return node;
    }

    QgsProject& project_;
    const Result& result_;
    PackageReader reader_;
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

void showSubjectIn(const QgsLayerTreeGroup& layout, QString subject) {
    const QList<QgsLayerTreeLayer*> nodes = layout.findLayers();
    const auto isOfSubject = [&subject](const QgsLayerTreeLayer* node) {
        return node->customProperty(kSubjectProperty).toString() == subject;
    };
    if (std::ranges::none_of(nodes, isOfSubject)) {
        subject.remove("_change");
    }
    for (QgsLayerTreeLayer* node : nodes) {
        if (const QVariant ofTheWalk = node->customProperty(kWalkProperty); ofTheWalk.isValid()) {
            const bool namesHulls = subject == kHullsSubject && node->customProperty(kKindProperty) == kStreetNames;
            node->setItemVisibilityChecked(subject.isEmpty() ? ofTheWalk.toBool() : isOfSubject(node) || namesHulls);
            node->setExpanded(node->itemVisibilityChecked() &&
                              !node->customProperty(kKindProperty).toString().endsWith("trajectories"));
        }
    }
}

/// Of the buildings whose access is known, since a file of footprints may go far beyond the study area.
QgsRectangle extentOfKnown(const QgsVectorLayer& chances) {
    QgsRectangle extent;
    QgsFeatureIterator known =
        chances.getFeatures(QgsFeatureRequest().setFilterExpression("coalesce(engine_pct, wheel_pct) IS NOT NULL"));
    for (QgsFeature building; known.nextFeature(building);) {
        extent.combineExtentWith(building.geometry().boundingBox());
    }
    return extent;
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
    const Result result = readResult(path);
    putAwayEarlierRuns(project, path);
    QgsLayerTreeGroup* group = project.layerTreeRoot()->insertGroup(0, unusedTitle(*project.layerTreeRoot(), title));
    group->setCustomProperty(kResultProperty, true);
    addResultLayers(project, *group, result);
    return group;
}

void addResultLayers(QgsProject& project, QgsLayerTreeGroup& group, const Result& result) {
    const Loader loader(project, result);
    if (result.isComparison()) {
        addComparison(loader, group, result);
    } else if (result.isSearch()) {
        loader.addAll(group, kerbsLayers(), result.layouts.front());
        loader.addTables(group, {});
    } else {
        loader.addAll(group, runLayers(), result.layouts.front());
        loader.addTables(group, runTables());
    }
    if (isOfAccess(result.headline())) {
        showSubject(group, AccessView{{}, result.headline(), true}.subject());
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

void showSubject(QgsLayerTreeGroup& group, const QString& subject) {
    const QList<QgsLayerTreeGroup*> layouts = groupsWith(kLayoutProperty, group);
    for (const QgsLayerTreeGroup* layout : layouts.isEmpty() ? QList<QgsLayerTreeGroup*>{&group} : layouts) {
        showSubjectIn(*layout, subject);
    }
}

QString shownSubject(const QgsLayerTreeGroup& group) {
    const QList<QgsLayerTreeGroup*> layouts = groupsWith(kLayoutProperty, group);
    const auto shown = std::ranges::find_if(layouts, &QgsLayerTreeGroup::itemVisibilityChecked);
    for (const QgsLayerTreeLayer* node : (shown == layouts.end() ? group : **shown).findLayers()) {
        if (node->itemVisibilityChecked() && node->customProperty(kSubjectProperty).isValid()) {
            return node->customProperty(kSubjectProperty).toString();
        }
    }
    return {};
}

QgsReferencedRectangle groundOf(const QgsLayerTreeGroup& group, const Result& result) {
    constexpr double kAroundKerbs_m = 20;
    QgsRectangle ground;
    QgsCoordinateReferenceSystem crs;
    for (const QString& kind : QStringList{"walkable", "sites", "kerbs", "access_chance", "wheel_access_chance"}) {
        const QgsVectorLayer* layer = findResultLayer(group, kind + result.layouts.front().suffix);
        if (layer != nullptr && layer->featureCount() > 0) {
            crs = layer->crs();
            ground.combineExtentWith(kind.endsWith("chance")
                                         ? extentOfKnown(*layer)
                                         : layer->extent().buffered(kind == "kerbs" ? kAroundKerbs_m : 0));
        }
    }
    return {ground, crs};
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
