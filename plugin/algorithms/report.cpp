#include "plugin/processing/algorithm.h"
#include "plugin/report/brief_files.h"
#include "plugin/report/data_files.h"
#include "plugin/report/plan_files.h"
#include "plugin/report/plans.h"
#include "plugin/report/printed_report.h"
#include "plugin/report/report_folder.h"

#include <qgsproject.h>

namespace clearway {
namespace {

constexpr const char* kPackage = "data/result.gpkg";
constexpr const char* kSlimPackage = "data/maps.gpkg";

class Report final : public Algorithm {
public:
    Report()
        : Algorithm({.name = "report",
                     .title = i18n("Make a report"),
                     .help = i18n("Writes a folder that can be handed on: a PDF with the question, the answer, maps, "
                                  "charts, tables and assumptions; a QGIS project in which that report is a print "
                                  "layout to edit; shapefiles; a DXF drawing of each design; CSV tables; and a "
                                  "dictionary of their fields. That of a "
                                  "search for kerbs is short, and opens on the decision.\n\nIt "
                                  "replaces an earlier report in the folder, keeps one that has been edited, and "
                                  "touches no other file.")}) {}

private:
    void declare(Parameters& rows) override {
        rows.add(new QgsProcessingParameterFile("INPUT", i18n("Result of simulate, compare or kerbs"),
                                                Qgis::ProcessingFileParameterBehavior::File, {}, {}, false,
                                                i18n("GeoPackage (*.gpkg)")),
                 i18n("The GeoPackage. A copy of it, or for a brief of its maps, goes into the folder."));
        rows.text("TITLE", i18n("Title"), dossier_.title, i18n("On the first page, and at the foot of every page."));
        rows.text("QUESTION", i18n("Question"), dossier_.question,
                  i18n("What the study was to settle. By default it names the layouts."), true);
        rows.text("AUTHOR", i18n("Author"), dossier_.author, i18n("Under the title."));
        rows.text("CREDITS", i18n("Data credits"), dossier_.credits,
                  i18n("The sources and licences of your data, one to a line. Those in the input layers' metadata, "
                       "and OpenStreetMap's, are added."),
                  true);
        rows.choice("CONTENTS", i18n("Contents"), wantsBrief_, {{"full", false}, {"brief", true}},
                    i18n("full: every map, table and layer, with a copy of the result. brief: about a dozen pages that "
                         "open on a recommendation, and only the files that a client needs."));
        rows.add(new QgsProcessingParameterFolderDestination("OUTPUT", i18n("Folder of the report")));
        addOutput(new QgsProcessingOutputFile("PDF", i18n("The report")));
        addOutput(new QgsProcessingOutputFile("PROJECT", i18n("The project with the print layout")));
    }

    void take(const Arguments& arguments) override { input_ = arguments.text("INPUT").section("|layername=", 0, 0); }

    QVariantMap work(const Job& job) override {
        const QDir target(job.output.path());
        job.progress.part(0, 0.1, "Copying the result").advance(0);
        checkInput(target);
        const ReportFolder folder(target.path());
        folder.checkFree({"report.pdf", "project.qgz", "fields.csv", wantsBrief_ ? "README.txt" : kPackage});
        const QDir draft = folder.draft();
        // All else is made from the copy, so the parts agree even if a run replaces the input meanwhile.
        copyPackage(input_, draft.filePath(kPackage));
        dossier_.result = readResult(draft.filePath(kPackage));

        // The report of a search is short as it is.
        dossier_.isBrief = wantsBrief_ && !dossier_.result.isSearch();
        writeFiles(draft, job);
        writePrintedReport(dossier_, draft, job.progress.part(0.4, 0.95, "Printing the pages"));
        if (wantsBrief_) {
            writeReadme(dossier_, draft);
        }

        if (const QString kept = folder.publish(job.progress); !kept.isEmpty()) {
            job.log.warn(i18n("The earlier report in this folder had been edited, so it is kept in %1.", kept));
        }
        return {{"PDF", target.filePath("report.pdf")}, {"PROJECT", target.filePath("project.qgz")}};
    }

    void writeFiles(const QDir& draft, const Job& job) {
        const Plans plans = plansOf(dossier_.result);
        completeDossier(dossier_, plans, draft.path());
        const Progress shapes = job.progress.part(0.1, 0.35, "Writing shapefiles");
        shapes.advance(0);
        if (dossier_.isBrief) {
            writeSlimResult(dossier_.result, draft.filePath(kSlimPackage), shapes);
            dossier_.result = readResult(draft.filePath(kSlimPackage));
            QFile::remove(draft.filePath(kPackage));
            writeJoinedShapefiles(dossier_.result, draft, shapes);
        } else {
            writeShapefiles(dossier_.result, draft, job.log, shapes);
        }
        writePlansPackage(dossier_, plans, draft, shapes);
        writeBayShapefiles(draft, shapes);
        if (!dossier_.isBrief) {
            QFile::remove(draft.filePath(kPlansPackage));
        }
        writeDrawings(plans, draft, shapes);
        writeTables(dossier_.result, dossier_.isBrief, draft, job.progress.part(0.35, 0.4, "Writing tables"));
        writeDictionary(dossier_.result, draft);
    }

    void checkInput(const QDir& target) const {
        try {
            readResult(input_);
        } catch (const InputError& error) {
            refuse(i18n("INPUT: %1", error.what()));
        }
        for (const char* own : {kPackage, kSlimPackage}) {
            if (QFileInfo(input_) == QFileInfo(target.filePath(own))) {
                refuse(i18n("The output %1 is also an input. Choose another folder.", target.filePath(own)));
            }
        }
    }

    QString input_;
    bool wantsBrief_ = false;
    Dossier dossier_;
};

const Offer<Report> kOffer;

} // namespace
} // namespace clearway
