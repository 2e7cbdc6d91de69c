#include "ui/results/scenes.h"

#ifdef CLEARWAY_WITH_3D

#include "plugin/base/versions.h"
#include "ui/edits/project_layers.h"

#include <qgisinterface.h>
#include <qgs3dmapcanvas.h>
#include <qgscameracontroller.h>
#include <qgscategorizedsymbolrenderer.h>
#include <qgslinestring.h>
#include <qgsmapcanvas.h>
#include <qgsmapviewsmanager.h>
#include <qgsmultipolygon.h>
#include <qgsnullsymbolrenderer.h>
#include <qgsphongmaterialsettings.h>
#include <qgspolygon.h>
#include <qgspolygon3dsymbol.h>
#include <qgsprojectviewsettings.h>
#include <qgsrulebased3drenderer.h>
#include <qgssymbol.h>

#include <QDockWidget>

namespace clearway {
namespace {

constexpr const char* kViewName = "Clearway 3D";
/// A ribbon's height for each metre a second.
constexpr double kRibbonScale_s = 3;
/// More would hide one another.
constexpr std::size_t kMostRibbons = 60;
constexpr double kLeastPanel_m = 1;

using Rule = QgsRuleBased3DRenderer::Rule;

/// Opening or closing a 3D view makes QGIS show its empty panel of identify results, which would squeeze the dock.
void withPanelsKept(QgisInterface& desktop, const std::function<void()>& action) {
    const auto panel = [&desktop] { return desktop.mainWindow()->findChild<QDockWidget*>("IdentifyResultsDock"); };
    const bool wasShown = panel() != nullptr && !panel()->isHidden();
    action();
    if (panel() != nullptr && !wasShown) {
        panel()->hide();
    }
}

/// With no `height`, the faces stand as they are.
Rule* solid(const QColor& colour, const QString& filter, const QString& height = {}) {
    auto* material = new QgsPhongMaterialSettings;
    material->setDiffuse(colour.darker(230));
    material->setAmbient(colour.darker(150));
    material->setSpecular(Qt::black);
    auto* symbol = new QgsPolygon3DSymbol;
    symbol->setMaterialSettings(material);
    symbol->setAltitudeClamping(Qgis::AltitudeClamping::Relative);
    if (height.isEmpty()) {
        symbol->setAddBackFaces(true);
        cullBackFaces(*symbol);
    } else {
        symbol->dataDefinedProperties().setProperty(QgsAbstract3DSymbol::Property::ExtrusionHeight,
                                                    QgsProperty::fromField(height));
    }
    return new Rule(symbol, filter);
}

void raise(QgsVectorLayer& layer, const QList<Rule*>& rules) {
    auto* root = new Rule(nullptr);
    for (Rule* rule : rules) {
        root->appendChild(rule);
    }
    auto* renderer = new QgsRuleBased3DRenderer(root);
    renderer->setLayer(&layer);
    layer.setRenderer3D(renderer);
}

/// Upright panels from the ground to the path's speed.
QgsGeometry ribbonOf(const QgsGeometry& stretch) {
    auto panels = std::make_unique<QgsMultiPolygon>();
    QgsVertexIterator vertices = stretch.vertices();
    for (QgsPoint from = vertices.next(); vertices.hasNext();) {
        const QgsPoint to = vertices.next();
        if (from.distance(to) < (vertices.hasNext() ? kLeastPanel_m : kLeastPanel_m / 20)) {
            continue;
        }
        const auto at = [](const QgsPoint& foot, double share) {
            constexpr double kLowest_m = 0.05;
            return QgsPoint(foot.x(), foot.y(), share * std::max(kLowest_m, foot.z() * kRibbonScale_s));
        };
        panels->addGeometry(new QgsPolygon(
            new QgsLineString(QVector<QgsPoint>{at(from, 0), at(to, 0), at(to, 1), at(from, 1), at(from, 0)})));
        from = to;
    }
    return QgsGeometry(std::move(panels));
}

/// Of the people who pass through the extent, evenly by their numbers.
QSet<int> chosenPeople(const QgsVectorLayer& trajectories, const QgsRectangle& extent) {
    std::vector<int> all;
    QgsFeatureIterator inView =
        trajectories.getFeatures(QgsFeatureRequest(extent).setFlags(Qgis::FeatureRequestFlag::ExactIntersect));
    for (QgsFeature path; inView.nextFeature(path);) {
        all.push_back(path.attribute("person_id").toInt());
    }
    std::ranges::sort(all);
    QSet<int> chosen;
    const std::size_t count = std::min(kMostRibbons, all.size());
    for (std::size_t index = 0; index < count; ++index) {
        chosen.insert(all[index * all.size() / count]);
    }
    return chosen;
}

std::unique_ptr<QgsVectorLayer> ribbonsOf(const ShownRun& run, const QgsReferencedRectangle& view) {
    const std::unique_ptr<QgsVectorLayer> trajectories = run.open("trajectories");
    const QgsRectangle extent = moved(QgsGeometry::fromRect(view), view.crs(), trajectories->crs()).boundingBox();
    const QSet<int> people = chosenPeople(*trajectories, extent);
    std::unique_ptr<QgsVectorLayer> ribbons = makeDraft(
        "MultiPolygonZ?field=person_id:integer&field=cohort:integer&index=yes",
        i18n("Speed ribbons of %1 people (%2 m high at 1 m/s)", people.size(), kRibbonScale_s), trajectories->crs());
    const std::unique_ptr<QgsVectorLayer> paths = run.open("speed_paths");
    QgsFeatureIterator inView = paths->getFeatures(extent);
    for (QgsFeature stretch; inView.nextFeature(stretch);) {
        if (people.contains(stretch.attribute("person_id").toInt())) {
            QgsFeature ribbon;
            ribbon.setAttributes(QgsAttributes() << stretch.attribute("person_id") << stretch.attribute("cohort"));
            ribbon.setGeometry(ribbonOf(stretch.geometry()));
            if (!ribbon.geometry().isEmpty()) {
                ribbons->dataProvider()->addFeature(ribbon);
            }
        }
    }
    ribbons->updateExtents();
    ribbons->setRenderer(new QgsNullSymbolRenderer);
    ribbons->setCustomProperty("skipMemoryLayersCheck", 1); // they are quickly made again

    QList<Rule*> rules;
    if (const auto* cohorts = dynamic_cast<const QgsCategorizedSymbolRenderer*>(trajectories->renderer())) {
        for (const QgsRendererCategory& cohort : cohorts->categories()) {
            if (!cohort.value().toString().isEmpty()) {
                rules.append(solid(cohort.symbol()->color().rgb(), "cohort = " + textOf(cohort.value().toInt())));
            }
        }
    }
    rules.append(solid(QColor(0x0072B2), {}));
    rules.back()->setIsElse(true);
    raise(*ribbons, rules);
    return ribbons;
}

} // namespace

Layers solidLayers(const ShownRun& run, const QgsReferencedRectangle& extent) {
    Layers layers;
    const auto add = [&](const char* name, const QString& title, const QString& filter = {}) -> QgsVectorLayer& {
        return *layers.emplace_back(run.open(name, title, filter));
    };
    if (run.result.hasCrowd()) {
        layers.push_back(ribbonsOf(run, extent));
    }
    add("sites", i18n("Assembly sites"));
    raise(add("buildings", i18n("Buildings")), {solid(QColor(0xC9CCD1), "damage = 'none'", "height_m"),
                                                solid(QColor(0xC2BDB6), "damage = 'facade'", "height_m")});
    raise(add("rubble", i18n("Rubble")),
          {solid(QColor(0xDDCFB0), "passable = 1", "depth_m"), solid(QColor(0x9C7448), "passable = 0", "depth_m")});
    QgsVectorLayer& barriers = add("barriers", i18n("Cars and obstacles"), "kind IN ('car', 'obstacle')");
    raise(barriers, {solid(QColor(0x52658A), "kind = 'car'", "height_m"),
                     solid(QColor(0x9DB7CC), "kind = 'obstacle' AND height_m > 0", "height_m")});
    if (run.result.hasCrowd()) {
        add("hulls", i18n("Safe egress hulls"));
    }
    return layers;
}

void open3dView(QgisInterface& desktop, const QgsReferencedRectangle& extent) {
    constexpr float kTilt_deg = 42;
    constexpr float kStepBack = 1.25;
    constexpr float kTurn_deg = 25;
    close3dView(desktop);
    // A new view covers the project's full extent. Setting its own would take OpenGL's headers.
    QgsProjectViewSettings& views = *QgsProject::instance()->viewSettings();
    const QgsReferencedRectangle preset = views.presetFullExtent();
    views.setPresetFullExtent(extent);
    Qgs3DMapCanvas* canvas = nullptr;
    withPanelsKept(desktop, [&] { canvas = desktop.createNewMapCanvas3D(kViewName); });
    views.setPresetFullExtent(preset);
    if (canvas == nullptr || canvas->cameraController() == nullptr) {
        refuse(i18n("QGIS could not open a 3D view. See that the project has a projected CRS."));
    }
    QWindow* window = canvas;
    while (window->parent() != nullptr) {
        window = window->parent();
    }
    if (const QWidget* map = desktop.mapCanvas(); window != desktop.mainWindow()->windowHandle()) {
        window->setGeometry({map->mapToGlobal(QPoint()), map->size()});
    }
    QgsCameraController& camera = *canvas->cameraController();
    camera.setLookingAtPoint(camera.lookingAtPoint(), kStepBack * camera.distance(), kTilt_deg, kTurn_deg);
}

void close3dView(QgisInterface& desktop) {
    withPanelsKept(desktop, [&] { desktop.closeMapCanvas3D(kViewName); });
    QgsProject::instance()->viewsManager()->remove3DView(kViewName);
}

} // namespace clearway

#else

namespace clearway {

Layers solidLayers(const ShownRun& /*run*/, const QgsReferencedRectangle& /*extent*/) {
    refuse(i18n("Clearway was built against a QGIS that has no 3D view."));
}

void open3dView(QgisInterface& /*desktop*/, const QgsReferencedRectangle& /*extent*/) {}

void close3dView(QgisInterface& /*desktop*/) {}

} // namespace clearway

#endif
