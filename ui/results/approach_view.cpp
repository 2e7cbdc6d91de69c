#include "ui/results/approach_view.h"

#include "plugin/present/result_tree.h"
#include "plugin/write/styles.h"
#include "ui/edits/project_layers.h"

#include <qgslayertree.h>
#include <qgsprocessing.h>

#include <QGroupBox>

namespace clearway {
namespace {

/// On the layer. A saved project keeps the layer without its features, and this finds it again.
constexpr const char* kApproachProperty = "clearway/approach";
constexpr double kAroundTheEnd_m = 30;
constexpr int kLayoutPause_ms = 50;

/// The pinch may lie streets away from the building that was clicked.
void bringIntoView(const QgsVectorLayer& approach, QgsMapCanvas& canvas) {
    QgsFeature end;
    if (!approach.getFeatures(QgsFeatureRequest().setFilterExpression("kind IN ('pinch', 'vehicle')"))
             .nextFeature(end)) {
        return;
    }
    const QgsRectangle place = canvas.mapSettings().layerExtentToOutputExtent(
        &approach, end.geometry().boundingBox().buffered(kAroundTheEnd_m));
    if (QgsRectangle view = canvas.extent(); !view.contains(place.center())) {
        view.combineExtentWith(place);
        canvas.setExtent(view);
        canvas.refresh();
    }
}

} // namespace

ApproachView::ApproachView(const Desk& desk, std::function<void()> onShown)
    : desk_(desk), onShown_(std::move(onShown)) {
    withColumn(this, {withColumn(new QGroupBox(i18n("The vehicle's way")), {sentence_})}, 0);
}

void ApproachView::trace(const ShownRun& run, const QgsPointXY& point) {
    const std::optional<QgsFeature> building = featureAt(*run.open("buildings"), point, *desk_.qgis.mapCanvas());
    if (!building) {
        refuse(i18n("There is no building there."));
    }
    const int number = building->attribute("bldg_id").toInt();
    const QVariantMap values{{"INPUT", run.result.path},
                             {"BUILDING", number},
                             {"LAYOUT", run.layout.about.value("number", 1)},
                             {"OUTPUT", QgsProcessing::TEMPORARY_OUTPUT}};
    const QString title = i18n("The way to building %1", number);
    const QString circumstance =
        run.result.isComparison() ? i18n("That is under \"%1\", in one earthquake: the typical one.", run.layout.name)
                                  : QString();
    desk_.runs.start(title, {{{"clearway:approach", values}}},
                     [this, title, circumstance, asked = ++asked_](const QVariantMap& results) {
                         if (asked == asked_) {
                             present(results, title, circumstance);
                         }
                     });
}

void ApproachView::present(const QVariantMap& results, const QString& title, const QString& circumstance) {
    forget();
    QgsVectorLayer written(results["OUTPUT"].toString());
    // The temporary file would be missing when a saved project is next opened.
    std::unique_ptr<QgsVectorLayer> layer(written.isValid() ? written.materialize({}) : nullptr);
    if (layer == nullptr) {
        refuse(i18n("%1 cannot be opened.", results["OUTPUT"].toString()));
    }
    applyStyle(*layer, textOf(styleNamed("approach")));
    layer->setName(title);
    layer->setCustomProperty(kApproachProperty, true);
    layer->setCustomProperty(kResultProperty, true);
    layer->setCustomProperty("skipMemoryLayersCheck", 1); // it is quickly made again
    bringIntoView(*layer, *desk_.qgis.mapCanvas());
    QgsProject& project = *QgsProject::instance();
    project.layerTreeRoot()->insertLayer(0, project.addMapLayer(layer.release(), false));
    sentence_->setText((results["SUMMARY"].toString() + ' ' + circumstance).trimmed());
    show();
    // Later, because the page has yet to make room for it.
    QTimer::singleShot(kLayoutPause_ms, this, onShown_);
}

void ApproachView::forget() {
    ++asked_;
    for (QgsMapLayer* layer : QgsProject::instance()->mapLayers()) {
        if (layer->customProperty(kApproachProperty).isValid()) {
            QgsProject::instance()->removeMapLayer(layer);
        }
    }
    hide();
}

bool canTraceVehicle(const Result& result) {
    return result.hasMeasure(kByVehicle) && result.layers.contains("study_data");
}

} // namespace clearway
