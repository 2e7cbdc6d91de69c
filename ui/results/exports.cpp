#include "ui/results/exports.h"

#include "plugin/write/output.h"
#include "ui/edits/project_layers.h"
#include "ui/form/settings_dialog.h"

#include <qgsfileutils.h>
#include <qgsprojectmetadata.h>

#include <QFileDialog>

namespace clearway {
namespace {

/// What was left as offered goes on following the project. The folder is left out, so that each report is a new one.
QVariantMap wordsTyped(const Settings& settings, const QVariantMap& offered) {
    QVariantMap words;
    for (const char* key : {"report/TITLE", "report/QUESTION", "report/AUTHOR", "report/CREDITS"}) {
        if (const QString text = settings.value(key).toString(); text != offered[key].toString()) {
            words[key] = text;
        }
    }
    return words;
}

} // namespace

void exportHulls(const Desk& desk, const ShownRun& run) {
    // Taken first, because a run may end and replace the result while the dialog is open.
    const QString package = run.result.path;
    const std::string table = run.table("hulls").toStdString();
    QDomDocument style;
    QString ignored;
    run.open("hulls")->exportNamedStyle(style, ignored, QgsReadWriteContext(), QgsMapLayer::Symbology);

    QgsProject* project = QgsProject::instance();
    const QString chosen = QFileDialog::getSaveFileName(
        &desk.runs, i18n("Export Hulls"), QDir(project->homePath()).filePath("hulls.shp"), i18n("Shapefile (*.shp)"));
    if (chosen.isEmpty()) {
        return;
    }
    const Output output(QgsFileUtils::ensureFileNameHasExtension(chosen, {"shp"}), {"shp"},
                        desk.form.settings().inputFiles(), project, "hulls");
    output.copy(package, table, style.toString().toStdString());
    output.reloadLayers(project);
    desk.runs.say(i18n("The hulls are saved as %1.", QDir::toNativeSeparators(output.path())));
}

void askForReport(const Desk& desk, const Result& result) {
    auto* dialog = new SettingsDialog(&desk.runs, i18n("Make a Report"), i18n("Make the Report"));
    const QgsProjectMetadata about = QgsProject::instance()->metadata();
    for (const QString& key : dialog->settings().keysOf("report")) {
        if (key != "report/INPUT") {
            dialog->addRow(key);
        }
    }
    const QVariantMap offered{{"report/TITLE", about.title()},
                              {"report/CREDITS", QgsProject::instance()->readEntry("CopyrightLabel", "/Label")}};
    QVariantMap words = offered;
    words["report/CONTENTS"] = "brief";
    words.insert(desk.form.reportWords());
    dialog->settings().restore(words);
    dialog->settings().wordChoices(
        "report/CONTENTS", {{"brief", i18n("A brief for the client")}, {"full", i18n("Every map, table and layer")}});
    QObject::connect(dialog, &QDialog::accepted, dialog, [desk, dialog, offered, package = result.path] {
        desk.runs.attempt([&] {
            desk.form.keepReportWords(wordsTyped(dialog->settings(), offered));
            QVariantMap values = dialog->settings().valuesFor("report");
            values["INPUT"] = package;
            if (!values.contains("OUTPUT")) {
                values["OUTPUT"] = freshPath("report", {}, desk.runs.outputs());
            }
            desk.runs.start(i18n("Report"), {{{"clearway:report", values}}}, [desk](const QVariantMap& results) {
                const QString folder = results["OUTPUT"].toString();
                desk.runs.say(i18n("The report is ready, with its shapefiles, drawings, tables and project."));
                desk.runs.offer(i18n("Open the PDF"), QUrl::fromLocalFile(results["PDF"].toString()));
                desk.runs.offer(i18n("Open the folder"), QUrl::fromLocalFile(folder));
            });
        });
    });
    dialog->open();
}

} // namespace clearway
