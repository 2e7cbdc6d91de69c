#include "plugin/report/printed_report.h"

#include "plugin/base/text.h"
#include "plugin/present/result_tree.h"
#include "plugin/report/chapters.h"
#include "plugin/write/files.h"

#include <qgslayertree.h>
#include <qgslayoutexporter.h>
#include <qgslayoutmanager.h>
#include <qgslayoutpagecollection.h>
#include <qgslayoutrendercontext.h>
#include <qgslayoutundostack.h>
#include <qgsprintlayout.h>
#include <qgsproject.h>
#include <qgsprojectviewsettings.h>
#include <qgsvectorlayer.h>
#include <qgsziputils.h>

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QTemporaryDir>
#include <QThread>

#include <atomic>
#include <future>

namespace clearway {
namespace {

constexpr int kDotsPerInch = 300;

/// QGIS saves a layout's maps with their layers' full paths, even in a project of relative ones. That would hand on the
/// names of the author's folders.
void makeMapSourcesRelative(const QgsProject& project) {
    const auto require = [&project](bool isDone) {
        if (!isDone) {
            refuse(i18n("The output could not be written: %1", QFileInfo(project.fileName()).fileName()));
        }
    };
    const QTemporaryDir unpacked;
    QStringList files;
    require(unpacked.isValid() && QgsZipUtils::unzip(project.fileName(), unpacked.path(), files));
    QFile saved(unpacked.filePath("project.qgs"));
    QDomDocument document;
    require(saved.open(QIODevice::ReadOnly) && document.setContent(saved.readAll()));
    saved.close();
    const QDomNodeList sets = document.elementsByTagName("LayerSet");
    for (int index = 0; index < sets.size(); ++index) {
        for (QDomElement layer = sets.at(index).firstChildElement(); !layer.isNull();
             layer = layer.nextSiblingElement()) {
            layer.setAttribute("source", project.writePath(layer.attribute("source")));
        }
    }
    writeFile(saved.fileName(), document.toByteArray());
    require(QFile::remove(project.fileName()) && QgsZipUtils::zip(project.fileName(), files) &&
            QFileInfo(project.fileName()).size() > 0);
}

/// Composes and prints the report, on the main thread. It has a project of its own, so nothing that the user does can
/// touch it.
class ReportPrinter final : public QObject {
public:
    explicit ReportPrinter(const QString& folder) : project_(nullptr, Qgis::ProjectCapabilities()) {
        project_.setFileName(QDir(folder).filePath("project.qgz"));
        project_.setFilePathStorage(Qgis::FilePathType::Relative);
    }

    void load(const Dossier& dossier) {
        QgsLayerTree& root = *project_.layerTreeRoot();
        QgsLayerTreeGroup* group = root.addGroup(dossier.title.simplified());
        group->setCustomProperty(kResultProperty, true);
        addResultLayers(project_, *group, dossier.result);
        if (const QgsReferencedRectangle ground = groundOf(root, dossier.result); !ground.isEmpty()) {
            project_.setCrs(ground.crs());
            project_.viewSettings()->setDefaultViewExtent({ground.scaled(1.04), ground.crs()});
        }
        QgsProjectMetadata metadata = project_.metadata();
        metadata.setTitle(dossier.title);
        metadata.setAuthor(dossier.author);
        metadata.setAbstract((dossier.result.sentences + creditsOf(dossier)).join('\n'));
        project_.setMetadata(metadata);
    }

    /// Returns the number of pages.
    int compose(const Dossier& dossier) {
        layout_ = new QgsPrintLayout(&project_);
        layout_->setName(i18n("Report"));
        project_.layoutManager()->addLayout(layout_);
        layout_->undoStack()->blockCommands(true);
        QgsLayoutRenderContext& context = layout_->renderContext();
        context.setDpi(kDotsPerInch);
        context.setFlags(QgsLayoutExporter::PdfExportSettings().flags);
        context.setTextRenderFormat(Qgis::TextRenderFormat::AlwaysText);
        QgsVectorSimplifyMethod simplify;
        simplify.setSimplifyHints(Qgis::VectorRenderingSimplificationFlag::GeometrySimplification);
        simplify.setSimplifyAlgorithm(Qgis::VectorSimplificationAlgorithm::SnappedToGridGlobal);
        simplify.setThreshold(1);
        context.setSimplifyMethod(simplify);

        Pages pages(*layout_, dossier.title, dossier.isUpright);
        addTitle(pages, dossier);
        if (dossier.isBrief) {
            addBrief(pages, dossier, project_);
        } else if (dossier.result.isSearch()) {
            addDecision(pages, dossier, project_);
        } else {
            addAnswer(pages, dossier);
            addMaps(pages, dossier, project_);
            if (dossier.result.hasCrowd()) {
                addPaperTables(pages, dossier.result);
            }
        }
        if (!dossier.isBrief) {
            addBasis(pages, dossier);
        }
        return layout_->pageCollection()->pageCount();
    }

    void print(int page) {
        if (page == 0) {
            buffer_.open(QIODevice::WriteOnly);
            pdf_ = std::make_unique<QPdfWriter>(&buffer_);
            pdf_->setTitle(project_.title());
            pdf_->setCreator("Clearway " CLEARWAY_VERSION);
            pdf_->setResolution(kDotsPerInch);
            const bool isUpright = layout_->pageCollection()->page(0)->orientation() == QgsLayoutItemPage::Portrait;
            pdf_->setPageLayout(
                {QPageSize(QPageSize::A4), isUpright ? QPageLayout::Portrait : QPageLayout::Landscape, QMarginsF()});
            painter_.begin(pdf_.get());
        } else {
            pdf_->newPage();
        }
        QgsLayoutExporter(layout_).renderPage(&painter_, page);
    }

    QByteArray finish() {
        painter_.end();
        if (!project_.write()) {
            refuse(i18n("The output could not be written: %1", project_.error()));
        }
        makeMapSourcesRelative(project_);
        return buffer_.data();
    }

private:
    QgsProject project_;
    QgsPrintLayout* layout_ = nullptr;
    /// In memory, because QPdfWriter does not say when a disk is full.
    QBuffer buffer_;
    std::unique_ptr<QPdfWriter> pdf_;
    QPainter painter_;
};

/// Runs a step on the main thread, waits for it, and passes on what it throws. A cancel ends the wait for a step that
/// has not begun, so a main thread that is itself waiting for this worker, as when QGIS quits, cannot hang.
void onMainThread(const Progress& progress, const std::function<void()>& step) {
    progress.throwIfCancelled();
    QCoreApplication* application = QCoreApplication::instance();
    if (QThread::currentThread() == application->thread()) {
        step();
        return;
    }
    struct SharedStep {
        std::packaged_task<void()> task;
        /// Set by whichever comes first: the main thread, to run the step, or the worker, to call it off.
        std::atomic<bool> isClaimed = false;
    };
    const auto shared = std::make_shared<SharedStep>();
    shared->task = std::packaged_task<void()>(std::cref(step));
    std::future<void> done = shared->task.get_future();
    const auto run = [shared] {
        if (!shared->isClaimed.exchange(true)) {
            shared->task();
        }
    };
    QMetaObject::invokeMethod(application, run, Qt::QueuedConnection);
    while (done.wait_for(std::chrono::milliseconds(50)) != std::future_status::ready) {
        if (progress.isCancelled() && !shared->isClaimed.exchange(true)) {
            throw Cancelled();
        }
    }
    done.get();
}

struct DeleteOnOwnThread {
    void operator()(QObject* object) const {
        if (object->thread() == QThread::currentThread()) {
            delete object;
        } else {
            object->deleteLater();
        }
    }
};

} // namespace

void writePrintedReport(const Dossier& dossier, const QDir& folder, const Progress& progress) {
    std::unique_ptr<ReportPrinter, DeleteOnOwnThread> printer;
    onMainThread(progress, [&] {
        printer.reset(new ReportPrinter(folder.path()));
        printer->load(dossier);
    });
    int pages = 0;
    onMainThread(progress, [&] { pages = printer->compose(dossier); });
    for (int page = 0; page < pages; ++page) {
        progress.advance(static_cast<double>(page + 1) / (pages + 1));
        onMainThread(progress, [&] { printer->print(page); });
    }
    QByteArray pdf;
    onMainThread(progress, [&] {
        pdf = printer->finish();
        printer.reset();
    });
    writeFile(folder.filePath("report.pdf"), pdf);
}

} // namespace clearway
