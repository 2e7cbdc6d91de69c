#include "ui/dock.h"

#include "plugin/layers/vector_input.h"
#include "plugin/processing/output.h"
#include "plugin/text.h"
#include "ui/result_group.h"
#include "ui/study_form.h"

#include <qgisinterface.h>
#include <qgsapplication.h>
#include <qgsfileutils.h>
#include <qgsmapcanvas.h>
#include <qgsmessagebar.h>
#include <qgsprocessingcontext.h>
#include <qgsproject.h>
#include <qgsscrollarea.h>
#include <qgsvectorlayer.h>

#include <QFileDialog>
#include <QGridLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace clearway {
namespace {

constexpr int kRefresh_ms = 100;
/// In widths of an x.
constexpr int kLeastWidth = 44;

QPushButton* makeButton(const char* name, const char* icon, const QString& text) {
    auto* button = new QPushButton(QgsApplication::getThemeIcon(icon), text);
    button->setObjectName(name);
    return button;
}

/// Plain, because it shows the names that users gave.
QLabel* makeLabel(const char* name) {
    auto* label = new QLabel;
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setMinimumWidth(1); // a long path must not widen the dock
    return label;
}

} // namespace

Dock::Dock(QgisInterface& desktop) : QgsDockWidget("Clearway"), desktop_(desktop), form_(new StudyForm) {
    setObjectName("ClearwayDock");
    auto* scroll = new QgsScrollArea;
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setWidgetResizable(true);
    scroll->setWidget(form_);
    scroll->setMinimumWidth(kLeastWidth * fontMetrics().horizontalAdvance('x'));

    auto* body = new QWidget;
    auto* column = new QVBoxLayout(body);
    column->addWidget(scroll, 1);
    column->addWidget(makeOutcome());
    column->addWidget(makeProgress());
    column->addLayout(makeButtons());
    setWidget(body);

    connect(&ticker_, &QTimer::timeout, this, &Dock::refresh);
    connect(QgsProject::instance(), &QgsProject::layersRemoved, this, &Dock::refresh, Qt::QueuedConnection);
    // A result belongs to the project that it was started in.
    connect(QgsProject::instance(), &QgsProject::aboutToBeCleared, this, [this] {
        run_.reset();
        outcome_->hide();
        refresh();
    });
    refresh();
}

QWidget* Dock::makeProgress() {
    stage_ = makeLabel("stage");
    bar_ = new QProgressBar;
    QPushButton* cancel = makeButton("cancel", "/mTaskCancel.svg", i18n("Cancel"));
    connect(cancel, &QPushButton::clicked, this, [this] {
        if (run_) {
            run_->cancel();
        }
    });
    progress_ = new QWidget;
    auto* grid = new QGridLayout(progress_);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->addWidget(stage_, 0, 0, 1, 2);
    grid->addWidget(bar_, 1, 0);
    grid->addWidget(cancel, 1, 1);
    return progress_;
}

QWidget* Dock::makeOutcome() {
    sign_ = new QLabel;
    sentence_ = makeLabel("outcome");
    warnings_ = new QLabel;
    warnings_->setObjectName("warnings");
    connect(warnings_, &QLabel::linkActivated, this, [this] { desktop_.openMessageLog(); });
    auto* frame = new QFrame;
    frame->setFrameShape(QFrame::StyledPanel);
    frame->setBackgroundRole(QPalette::Base);
    frame->setAutoFillBackground(true);
    auto* grid = new QGridLayout(frame);
    grid->addWidget(sign_, 0, 0, Qt::AlignTop);
    grid->addWidget(sentence_, 0, 1);
    grid->addWidget(warnings_, 1, 1);
    grid->setColumnStretch(1, 1);
    outcome_ = frame;
    outcome_->hide();
    return outcome_;
}

QLayout* Dock::makeButtons() {
    exportButton_ = makeButton("export", "/mActionSharingExport.svg", i18n("Export Hulls…"));
    exportButton_->setToolTip(i18n("Saves the last run's hulls as a shapefile."));
    connect(exportButton_, &QPushButton::clicked, this, &Dock::exportHulls);
    runButton_ = makeButton("run", "/mActionStart.svg", i18n("Run"));
    runButton_->setToolTip(i18n("Runs in the background, so you can keep working."));
    connect(runButton_, &QPushButton::clicked, this, &Dock::start);
    auto* row = new QHBoxLayout;
    row->addWidget(exportButton_);
    row->addStretch();
    row->addWidget(runButton_);
    return row;
}

void Dock::start() {
    auto context = std::make_shared<QgsProcessingContext>();
    context->setProject(QgsProject::instance());
    try {
        run_ = std::make_unique<BackgroundRun>(
            form_->steps(*context), context,
            [this, title = form_->title()](const BackgroundRun::Ending& ending) { end(ending, title); });
        outcome_->hide();
    } catch (const std::exception& error) {
        say(QString::fromUtf8(error.what()), Qgis::MessageLevel::Critical);
    }
    refresh();
}

void Dock::end(const BackgroundRun::Ending& ending, const QString& title) {
    run_.release()->deleteLater(); // it is the caller
    if (ending.results) {
        showResult(ending.results->value("OUTPUT").toString(), title);
        say(ending.results->value("SUMMARY").toString(), Qgis::MessageLevel::Success, ending.warnings);
    } else if (ending.error.isEmpty()) {
        say(i18n("The run was cancelled."), Qgis::MessageLevel::Info);
    } else {
        say(ending.error, Qgis::MessageLevel::Critical);
    }
    refresh();
}

void Dock::showResult(const QString& package, const QString& title) {
    hulls_ = addResultGroup(*QgsProject::instance(), package, title);
    if (hulls_ == nullptr) {
        return;
    }
    desktop_.setActiveLayer(hulls_);
    QgsMapCanvas* canvas = desktop_.mapCanvas();
    QgsRectangle answer = canvas->mapSettings().layerExtentToOutputExtent(hulls_, hulls_->extent());
    // Somebody who has zoomed in on a corner wants to stay there.
    if (!answer.isEmpty() && !canvas->extent().intersects(answer)) {
        canvas->zoomToFeatureExtent(answer);
    }
}

void Dock::exportHulls() {
    const QString suggested = QDir(QgsProject::instance()->homePath()).filePath("hulls.shp");
    const QString chosen =
        QFileDialog::getSaveFileName(this, i18n("Export Hulls"), suggested, i18n("Shapefile (*.shp)"));
    if (chosen.isEmpty() || hulls_ == nullptr) {
        return;
    }
    QDomDocument style;
    QString ignored;
    hulls_->exportNamedStyle(style, ignored, QgsReadWriteContext(), QgsMapLayer::Symbology);
    try {
        const Output output(QgsFileUtils::ensureFileNameHasExtension(chosen, {"shp"}), {"shp"}, form_->inputFiles(),
                            QgsProject::instance());
        output.copy(fileOf(*hulls_), "hulls", style.toString().toStdString());
        output.reloadLayers(QgsProject::instance());
        desktop_.messageBar()->pushSuccess(
            "Clearway", i18n("The hulls are saved as %1.", QDir::toNativeSeparators(output.path()).toHtmlEscaped()));
    } catch (const std::exception& error) {
        desktop_.messageBar()->pushCritical("Clearway", QString::fromUtf8(error.what()).toHtmlEscaped());
    }
}

void Dock::say(const QString& text, Qgis::MessageLevel level, const QStringList& warnings) {
    const char* icon = level == Qgis::MessageLevel::Success    ? "/mIconSuccess.svg"
                       : level == Qgis::MessageLevel::Critical ? "/mIconCritical.svg"
                                                               : "/mIconInfo.svg";
    sign_->setPixmap(QgsApplication::getThemeIcon(icon).pixmap(fontMetrics().height() * 5 / 4));
    sentence_->setText(text);
    warnings_->setVisible(!warnings.isEmpty());
    warnings_->setText(QString("<a href=\"log\">%1</a>").arg(i18n("Warnings: %1", warnings.size())));
    warnings_->setToolTip("<p>" + QStringList(warnings.mid(0, 8)).join('\n').toHtmlEscaped().replace('\n', "</p><p>") +
                          "</p>");
    outcome_->show();
}

void Dock::refresh() {
    progress_->setVisible(run_ != nullptr);
    runButton_->setEnabled(run_ == nullptr);
    exportButton_->setEnabled(hulls_ != nullptr);
    if (run_ == nullptr) {
        ticker_.stop();
        return;
    }
    ticker_.start(kRefresh_ms);
    stage_->setText(run_->stage() + "…");
    bar_->setValue(static_cast<int>(run_->percent()));
}

} // namespace clearway
