#include "plugin/base/text.h"
#include "plugin/present/result_tree.h"
#include "ui/edits/project_layers.h"
#include "ui/edits/tools.h"
#include "ui/form/settings_dialog.h"

#include <qgsextentwidget.h>
#include <qgsfilewidget.h>
#include <qgslayertree.h>
#include <qgsprocessingoutputs.h>
#include <qgsprocessingregistry.h>
#include <qgsproject.h>
#include <qgsreferencedgeometry.h>
#include <qgsvectorlayer.h>

namespace clearway {
namespace {

/// On the group of a site: whether it is off the map only to make way for a result.
constexpr const char* kAsideProperty = "clearway/aside";

/// Loads each layer that `osm` names as an output into one group, and chooses those that a study takes.
void loadSite(const Desk& desk, const QString& title, const QVariantMap& results) {
    const QMap<QString, QString> inputs{{"BUILDINGS_LAYER", "BUILDINGS"}, {"STREETS_LAYER", "STREETS"},
                                        {"OBSTACLES_LAYER", "OBSTACLES"}, {"OPEN_SPACES_LAYER", "ASSEMBLY"},
                                        {"GROUND_LAYER", "GROUND"},       {"AREA_LAYER", "AREA"}};
    QgsProject& project = *QgsProject::instance();
    QgsLayerTreeGroup* group = project.layerTreeRoot()->insertGroup(0, title);
    group->setCustomProperty(kAsideProperty, false);
    for (const QgsProcessingOutputDefinition* output :
         QgsApplication::processingRegistry()->algorithmById("clearway:osm")->outputDefinitions()) {
        if (output->type() != QgsProcessingOutputVectorLayer::typeName() || !results.contains(output->name())) {
            continue;
        }
        auto* layer =
            project.addMapLayer(new QgsVectorLayer(results[output->name()].toString(), output->description(), "ogr",
                                                   QgsVectorLayer::LayerOptions(project.transformContext())),
                                false);
        if (layer == nullptr) {
            continue;
        }
        group->addLayer(layer)->setExpanded(false);
        if (inputs.contains(output->name())) {
            desk.form.choose(inputs[output->name()], layer);
        }
    }
    if (const QgsVectorLayer* area = desk.form.layer("AREA")) {
        if (!project.crs().isValid() || project.count() == group->children().size()) {
            project.setCrs(area->crs());
        }
        QgsMapCanvas& canvas = *desk.qgis.mapCanvas();
        canvas.setReferencedExtent({area->extent().scaled(1.05), area->crs()});
        canvas.refresh();
    }
}

void askForExtract(const Desk& desk, const std::function<void()>& onLoaded) {
    auto* dialog = new SettingsDialog(&desk.runs, i18n("Start from OpenStreetMap"), i18n("Make the Site"));
    auto* file = new QgsFileWidget;
    file->setObjectName("extract");
    const auto* input =
        QgsApplication::processingRegistry()->algorithmById("clearway:osm")->parameterDefinition("INPUT");
    file->setFilter(dynamic_cast<const QgsProcessingParameterFile&>(*input).fileFilter());
    dialog->form().addRow(i18n("Extract"), file);
    auto* extent = new QgsExtentWidget(nullptr, QgsExtentWidget::CondensedStyle);
    extent->setObjectName("rectangle");
    extent->setToolTip(i18n("Its menu takes what the map shows, or lets you draw a rectangle on it."));
    extent->setMapCanvas(desk.qgis.mapCanvas());
    extent->setNullValueAllowed(true, i18n("The whole extract"));
    extent->clear();
    QObject::connect(extent, &QgsExtentWidget::toggleDialogVisibility, dialog, &QDialog::setVisible);
    dialog->form().addRow(i18n("Study area"), extent);
    if (desk.qgis.mapCanvas()->layerCount() == 0) {
        dialog->form().addRow(makeLabel("noMap", i18n("To draw the study area, first add any map of the place, such as "
                                                      "OpenStreetMap under XYZ Tiles in the Browser.")));
    }
    dialog->setAcceptable(false);
    QObject::connect(file, &QgsFileWidget::fileChanged, dialog,
                     [dialog](const QString& path) { dialog->setAcceptable(!path.isEmpty()); });
    QObject::connect(dialog, &QDialog::accepted, dialog, [=] {
        desk.runs.attempt([&] {
            const QString title = QFileInfo(file->filePath()).baseName();
            QVariantMap values{{"INPUT", file->filePath()},
                               {"OUTPUT", freshPath("site", ".gpkg", desk.runs.outputs())}};
            if (extent->isValid()) {
                values["EXTENT"] = QgsReferencedRectangle(extent->outputExtent(), extent->outputCrs());
            }
            desk.runs.start(title, {{{"clearway:osm", values}}}, [desk, title, onLoaded](const QVariantMap& results) {
                loadSite(desk, title, results);
                desk.runs.say(
                    i18n("The site is ready. Its parks and squares are the assembly sites, so look them over."));
                onLoaded();
                askForLayout(desk);
            });
        });
    });
    dialog->open();
}

} // namespace

void setSiteAside(bool isAside) {
    for (QgsLayerTreeGroup* site : groupsWith(kAsideProperty, *QgsProject::instance()->layerTreeRoot())) {
        if (isAside ? site->itemVisibilityChecked() : site->customProperty(kAsideProperty).toBool()) {
            site->setCustomProperty(kAsideProperty, isAside);
            site->setItemVisibilityChecked(!isAside);
        }
    }
}

QWidget* makeExtractButton(const Desk& desk, std::function<void()> onLoaded) {
    return desk.button({"fromExtract", "/mActionAddOgrLayer.svg", i18n("Start from OpenStreetMap…"),
                        i18n("Makes all these layers from an extract, and then the layout of today.")},
                       std::bind_front(askForExtract, desk, std::move(onLoaded)));
}

} // namespace clearway
