#include "plugin/base/versions.h"
#include "plugin/present/result_tree.h"
#include "ui/results/scenes.h"

#include <qgisinterface.h>
#include <qgsfillsymbol.h>
#include <qgsgeometrygeneratorsymbollayer.h>
#include <qgsmapcanvas.h>
#include <qgsmarkersymbol.h>
#include <qgsrulebasedrenderer.h>
#include <qgssinglesymbolrenderer.h>
#include <qgstemporalnavigationobject.h>
#include <qgsvectorlayertemporalproperties.h>

#include <QDockWidget>
#include <QMainWindow>
#include <QTimeZone>
#include <QTimer>

namespace clearway {
namespace {

constexpr double kFrame_s = 0.5;
constexpr double kFramesASecond = 5;
constexpr int kCollapseFrame_ms = 300;
constexpr int kPanelLines = 9;
constexpr const char* kStepperName = "clearwayCollapseStepper";
/// Midnight of 1 January 2000, so that the controller's clock reads as a stopwatch.
constexpr qint64 kZero_ms = 946'684'800'000;

QDateTime clockAt(double time_s) {
    return QDateTime::fromMSecsSinceEpoch(kZero_ms + std::llround(time_s * 1000), QTimeZone::utc());
}

/// Puts the seconds on the clock in place of NOW.
QString atFrame(QString expression) {
    return expression.replace("NOW", QString("coalesce((epoch(@map_start_time) - %1) / 1000, 0)").arg(kZero_ms));
}

double collapseTime_s(const QgsVectorLayer& debris) {
    return std::ceil(debris.maximumValue(debris.fields().lookupField("land_s")).toDouble()) + kFrame_s;
}

QgsVectorLayerTemporalProperties& clockOf(QgsVectorLayer& layer) {
    auto& clock = dynamic_cast<QgsVectorLayerTemporalProperties&>(*layer.temporalProperties());
    clock.setIsActive(true);
    clock.setMode(Qgis::VectorTemporalMode::RedrawLayerOnly);
    return clock;
}

template <typename Symbol>
QgsSymbol* simple(const QVariantMap& properties) {
    return released(Symbol::createSimple(properties));
}

QgsSymbol* dot(const char* colour, double size_mm, const char* shape = "circle") {
    return simple<QgsMarkerSymbol>(
        {{"name", shape}, {"color", colour}, {"size", size_mm}, {"outline_color", "white"}, {"outline_width", 0.15}});
}

/// Draws each feature with `look`, where the expression puts it.
void drawMoving(QgsVectorLayer& layer, const QString& place, QgsSymbol* look) {
    auto* generator = dynamic_cast<QgsGeometryGeneratorSymbolLayer*>(
        released(QgsGeometryGeneratorSymbolLayer::create({{"geometryModifier", atFrame(place)}})));
    generator->setSymbolType(look->type());
    generator->setSubSymbol(look);
    QgsSymbol* symbol = released(QgsSymbol::defaultSymbol(layer.geometryType()));
    symbol->changeSymbolLayer(0, generator);
    symbol->setClipFeaturesToExtent(false);
    layer.setRenderer(new QgsSingleSymbolRenderer(symbol));
    // Simplifying would drop the vertices' times.
    QgsVectorSimplifyMethod whole;
    whole.setSimplifyHints(Qgis::VectorRenderingSimplificationFlag::NoSimplification);
    layer.setSimplifyMethod(whole);
}

void drawStayers(QgsVectorLayer& people) {
    using Rule = QgsRuleBasedRenderer::Rule;
    auto* rules = new Rule(nullptr);
    rules->appendChild(
        new Rule(dot("#999999", 1.2), 0, 0,
                 atFrame("NOW >= 0 AND outcome IN ('arrived', 'en_route') AND coalesce(start_s > NOW, true)"),
                 i18n("Yet to set out")));
    rules->appendChild(
        new Rule(dot("#cc3399", 2, "diamond"), 0, 0, atFrame("NOW >= 0 AND outcome = 'cut_off'"), i18n("Cut off")));
    rules->appendChild(
        new Rule(dot("#000000", 1.6, "square"), 0, 0, atFrame("NOW >= 0 AND outcome = 'trapped'"), i18n("Trapped")));
    people.setRenderer(new QgsRuleBasedRenderer(rules));
}

QgsTemporalNavigationObject* controllerOf(QgisInterface& desktop) {
    // The canvas gives it out only as const, though it is the desktop's one controller.
    return qobject_cast<QgsTemporalNavigationObject*>(
        const_cast<QgsTemporalController*>(desktop.mapCanvas()->temporalController()));
}

/// Thousands of fragments take longer to draw than a frame lasts, and the controller would skip them all. So each
/// frame of the collapse waits for the map, and then the controller takes over, as it does if the user plays.
void stepThroughCollapse(QgsTemporalNavigationObject& controller, QgsMapCanvas& canvas) {
    auto* stepper = new QTimer(&controller);
    stepper->setObjectName(kStepperName);
    QObject::connect(stepper, &QTimer::timeout, stepper, [&controller, &canvas, stepper, expected = 0LL]() mutable {
        if (controller.animationState() != Qgis::AnimationState::Idle || controller.currentFrameNumber() != expected) {
            stepper->stop();
        } else if (controller.dateTimeRangeForFrameNumber(expected).begin() >= clockAt(0)) {
            stepper->stop();
            controller.playForward();
        } else if (!canvas.isDrawing()) {
            controller.setCurrentFrameNumber(++expected);
        }
    });
    stepper->start(kCollapseFrame_ms);
}

} // namespace

Layers playbackLayers(const ShownRun& run) {
    constexpr double kYear_s = 365 * 86'400;
    Layers layers;
    const auto add = [&](const char* name, const QString& title, const QString& filter = {}) -> QgsVectorLayer& {
        return *layers.emplace_back(run.open(name, title, filter));
    };
    const int stride = pathStride(run.layout);
    QgsVectorLayer& walkers = stride == 1 ? add("trajectories", i18n("People on the way"))
                                          : add("trajectories", i18n("People on the way, 1 in %1", stride),
                                                "person_id % " + textOf(stride) + " = 0");
    drawMoving(walkers, "line_interpolate_point_by_m($geometry, NOW)", dot("#0072b2", 1.8));
    clockOf(walkers);
    QgsVectorLayer& stayers = add("people", i18n("The others"));
    drawStayers(stayers);
    clockOf(stayers);

    QgsVectorLayer& debris = add("debris", i18n("Falling debris"));
    const double collapse_s = collapseTime_s(debris);
    drawMoving(debris,
               QString("with_variable('left', if(land_s > 0, clamp(0, 1 - (NOW + %1) / land_s, 1), 0), "
                       "translate($geometry, -east_m * @left, -north_m * @left))")
                   .arg(collapse_s),
               simple<QgsFillSymbol>({{"color", "#f0b775"}, {"outline_color", "#7f3b08"}, {"outline_width", 0.1}}));
    QgsVectorLayer& rubble = add("rubble", i18n("Rubble"));
    for (const auto& [layer, from_s, to_s] : {std::tuple{&debris, -kYear_s, 0.0}, {&rubble, 0.0, kYear_s}}) {
        QgsVectorLayerTemporalProperties& clock = clockOf(*layer);
        clock.setMode(Qgis::VectorTemporalMode::FixedTemporalRange);
        clock.setFixedTemporalRange({clockAt(from_s), clockAt(to_s - kFrame_s / 2)});
    }
    add("sites", i18n("Assembly sites"));
    add("buildings", i18n("Buildings"), "damage <> 'collapse'");
    add("barriers", i18n("Cars and obstacles"), "kind IN ('car', 'obstacle')");
    return layers;
}

void startPlayback(QgisInterface& desktop, const ShownRun& run) {
    QgsTemporalNavigationObject* controller = controllerOf(desktop);
    if (controller == nullptr) {
        refuse(i18n("The map has no Temporal Controller."));
    }
    const std::unique_ptr<QgsVectorLayer> paths = run.open("speed_paths");
    const double walk_s = std::ceil(paths->maximumValue(paths->fields().lookupField("end_s")).toDouble());
    if (auto* panel = desktop.mainWindow()->findChild<QDockWidget*>("Temporal Controller")) {
        panel->show();
        qobject_cast<QMainWindow*>(desktop.mainWindow())
            ->resizeDocks({panel}, {kPanelLines * panel->fontMetrics().height()}, Qt::Vertical);
    }
    controller->setNavigationMode(Qgis::TemporalNavigationMode::Animated);
    controller->setTemporalExtents({clockAt(-collapseTime_s(*run.open("debris"))), clockAt(walk_s + kFrame_s)});
    controller->setFrameDuration(QgsInterval(kFrame_s, Qgis::TemporalUnit::Seconds));
    controller->setFramesPerSecond(kFramesASecond);
    controller->setTemporalRangeCumulative(false);
    controller->pause();
    controller->rewindToStart();
    stepThroughCollapse(*controller, *desktop.mapCanvas());
}

void stopPlayback(QgisInterface& desktop) {
    if (QgsTemporalNavigationObject* controller = controllerOf(desktop)) {
        qDeleteAll(controller->findChildren<QTimer*>(kStepperName));
        controller->pause();
        controller->setNavigationMode(Qgis::TemporalNavigationMode::Disabled);
    }
    if (auto* panel = desktop.mainWindow()->findChild<QDockWidget*>("Temporal Controller")) {
        panel->hide();
    }
}

} // namespace clearway
