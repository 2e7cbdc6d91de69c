#include "plugin/base/text.h"
#include "plugin/present/result_tree.h"
#include "ui/edits/project_layers.h"
#include "ui/edits/tools.h"
#include "ui/form/settings_dialog.h"

#include <qgsextentwidget.h>
#include <qgsfileutils.h>
#include <qgsfilewidget.h>
#include <qgslayertree.h>
#include <qgsprocessingoutputs.h>
#include <qgsprocessingregistry.h>
#include <qgsproject.h>
#include <qgsreferencedgeometry.h>
#include <qgsvectorlayer.h>

#include <QStandardPaths>

namespace clearway {
namespace {

/// On the group of a site: whether it is off the map only to make way for a result.
constexpr const char* kAsideProperty = "clearway/aside";
constexpr const char* kShaking = "simulate/PGA";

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

/// In a folder of its own among the user's documents, since all that the panel makes is kept beside it.
QString freshProject(const QString& name) {
    const QDir studies(QDir(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)).filePath("Clearway"));
    QString folder = name;
    for (int number = 2; studies.exists(folder); ++number) {
        folder = name + '_' + textOf(number);
    }
    return studies.filePath(folder + '/' + name + ".qgz");
}

/// It follows the extract's name until the user gives another. Null for a project that has its file.
QgsFileWidget* addProjectRow(SettingsDialog& dialog, const QgsFileWidget& extract) {
    if (!QgsProject::instance()->fileName().isEmpty()) {
        return nullptr;
    }
    auto* file = new QgsFileWidget;
    file->setObjectName("projectFile");
    file->setToolTip(i18n("Layouts, results and reports are kept beside it. With none, they are temporary."));
    file->setStorageMode(QgsFileWidget::SaveFile);
    file->setFilter(i18n("QGIS projects (*.qgz)"));
    dialog.form().addRow(i18n("Save the project as"), file);
    QObject::connect(&extract, &QgsFileWidget::fileChanged, file,
                     [file, offered = QString()](const QString& path) mutable {
                         if (file->filePath() == offered && !path.isEmpty()) {
                             offered = freshProject(QFileInfo(path).baseName());
                             file->setFilePath(offered);
                         }
                     });
    return file;
}

void saveNewProject(const QString& named) {
    const QFileInfo file(QgsFileUtils::ensureFileNameHasExtension(named, {"qgz", "qgs"}));
    if (file.exists()) {
        refuse(i18n("%1 is there already. Give the new project another name.", file.filePath()));
    }
    QgsProject& project = *QgsProject::instance();
    if (!file.dir().mkpath(".") || !project.write(file.absoluteFilePath())) {
        project.setFileName({});
        refuse(i18n("The project cannot be saved as %1. Choose a folder in which you may write.", file.filePath()));
    }
}

void makeSite(const Desk& desk, const QString& extract, const QgsExtentWidget& extent,
              const std::function<void()>& onLoaded) {
    const QString title = QFileInfo(extract).baseName();
    QVariantMap values{{"INPUT", extract}, {"OUTPUT", freshPath("site", ".gpkg", desk.runs.outputs())}};
    if (extent.isValid()) {
        values["EXTENT"] = QgsReferencedRectangle(extent.outputExtent(), extent.outputCrs());
    }
    desk.runs.start(title, {{{"clearway:osm", values}}}, [desk, title, onLoaded](const QVariantMap& results) {
        loadSite(desk, title, results);
        desk.runs.say(i18n("The site is ready. Its parks and squares are the assembly sites, so look them over."));
        onLoaded();
    });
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
    // Asked here, because the path goes on to the layouts, past the page on the earthquake.
    dialog->addRow(kShaking, dialog->settings().rowOf(kShaking).look);
    dialog->settings().set(kShaking, desk.form.settings().value(kShaking));
    QgsFileWidget* project = addProjectRow(*dialog, *file);
    dialog->setAcceptable(false);
    QObject::connect(file, &QgsFileWidget::fileChanged, dialog,
                     [dialog](const QString& path) { dialog->setAcceptable(!path.isEmpty()); });
    QObject::connect(dialog, &QDialog::accepted, dialog, [=] {
        desk.runs.attempt([&] {
            desk.form.set(kShaking, dialog->settings().value(kShaking));
            if (project != nullptr && !project->filePath().isEmpty()) {
                saveNewProject(project->filePath());
            }
            makeSite(desk, file->filePath(), *extent, onLoaded);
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
