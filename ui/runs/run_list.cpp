#include "ui/runs/run_list.h"

#include "core/base/ranges.h"
#include "plugin/base/text.h"
#include "ui/widgets.h"

#include <qgisinterface.h>
#include <qgsexception.h>
#include <qgsmessagelogviewer.h>
#include <qgsprocessing.h>
#include <qgsproject.h>

#include <QDesktopServices>
#include <QElapsedTimer>
#include <QGridLayout>
#include <QProgressBar>
#include <QTabWidget>
#include <QToolButton>

namespace clearway {
namespace {

constexpr int kRefresh_ms = 100;
constexpr const char* kLogLink = "clearway:log";

/// Only the latest releases of QGIS can be asked for a tab.
void openOwnLog(QgisInterface& desktop) {
    desktop.openMessageLog();
    const auto* viewer = desktop.mainWindow()->findChild<QgsMessageLogViewer*>();
    auto* tabs = viewer != nullptr ? viewer->findChild<QTabWidget*>() : nullptr;
    for (int tab = 0; tabs != nullptr && tab < tabs->count(); ++tab) {
        if (tabs->tabText(tab) == "Clearway") {
            tabs->setCurrentIndex(tab);
        }
    }
}

} // namespace

class RunList::Row final : public QWidget {
public:
    Row(QString title, QString file) : output(std::move(file)), title_(std::move(title)) {
        QPushButton* cancel = makeButton({"cancel", "/mTaskCancel.svg", i18n("Cancel"), i18n("Stops this run.")});
        connect(cancel, &QPushButton::clicked, this, [this] { run->cancel(); });
        auto* grid = new QGridLayout(this);
        grid->setContentsMargins(0, 0, 0, 0);
        grid->addWidget(stage_, 0, 0, 1, 2);
        grid->addWidget(bar_, 1, 0);
        grid->addWidget(cancel, 1, 1);
        clock_.start();
    }

    void refresh() {
        constexpr double kLeastPercentToForecast = 10;
        constexpr double kMinute_ms = 60'000;
        const double percent = run->percent();
        stage_->setText(i18n("%1: %2…", title_, run->stage()));
        bar_->setValue(static_cast<int>(percent));
        const double left_min = percent < kLeastPercentToForecast
                                    ? 0
                                    : static_cast<double>(clock_.elapsed()) / kMinute_ms * (100 - percent) / percent;
        bar_->setFormat(left_min < 1 ? "%p%" : "%p%, " + i18n("about %1 min left", std::lround(left_min)));
    }

    const QString output;
    std::unique_ptr<BackgroundRun> run;

private:
    QString title_;
    QLabel* stage_ = makeLabel("stage");
    QProgressBar* bar_ = new QProgressBar;
    QElapsedTimer clock_;
};

RunList::RunList(QgisInterface& desktop) : sign_(new QLabel), sentence_(makeLabel("outcome")), links_(new QLabel) {
    auto* frame = new QFrame;
    outcome_ = frame;
    frame->setFrameShape(QFrame::StyledPanel);
    frame->setBackgroundRole(QPalette::Base);
    frame->setAutoFillBackground(true);
    auto* dismiss = makeButton<QToolButton>({"dismiss", "/mIconClose.svg", {}, i18n("Closes this message.")});
    dismiss->setAutoRaise(true);
    connect(dismiss, &QToolButton::clicked, frame, &QWidget::hide);
    links_->setObjectName("links");
    links_->setTextFormat(Qt::RichText);
    connect(links_, &QLabel::linkActivated, this, [&desktop](const QString& link) {
        if (link == kLogLink) {
            openOwnLog(desktop);
        } else {
            QDesktopServices::openUrl(QUrl(link));
        }
    });
    auto* grid = new QGridLayout(frame);
    grid->addWidget(sign_, 0, 0, Qt::AlignTop);
    grid->addWidget(sentence_, 0, 1);
    grid->addWidget(dismiss, 0, 2, Qt::AlignTop);
    grid->addWidget(links_, 1, 1);
    grid->setColumnStretch(1, 1);
    withColumn(this, {frame}, 0);
    frame->hide();

    connect(&ticker_, &QTimer::timeout, this, [this] {
        std::ranges::for_each(rows_, &Row::refresh);
        if (rows_.isEmpty()) {
            ticker_.stop();
        }
    });
    // A result belongs to the project that it was started in.
    connect(QgsProject::instance(), &QgsProject::aboutToBeCleared, this, [this] {
        qDeleteAll(std::exchange(rows_, {}));
        outcome_->hide();
    });
}

void RunList::start(const QString& title, BackgroundRun::Plan plan, std::function<void(const QVariantMap&)> onSuccess) {
    const QString given = plan.steps.back().parameters["OUTPUT"].toString();
    const QString output = given == QgsProcessing::TEMPORARY_OUTPUT ? QString() : QFileInfo(given).absoluteFilePath();
    if (!output.isEmpty() && outputs().contains(output)) {
        refuse(i18n("Another run is writing %1. Wait for it, or choose another file.", output));
    }
    auto* row = new Row(title, output);
    layout()->addWidget(row);
    rows_.append(row);
    row->run = std::make_unique<BackgroundRun>(
        std::move(plan),
        [this, row, then = std::move(onSuccess)](const BackgroundRun::Ending& ending) { end(row, ending, then); });
    row->refresh();
    ticker_.start(kRefresh_ms);
    outcome_->hide();
}

void RunList::end(Row* row, const BackgroundRun::Ending& ending,
                  const std::function<void(const QVariantMap&)>& onSuccess) {
    rows_.removeOne(row);
    row->hide();
    row->deleteLater(); // its run is the caller
    if (ending.results.empty()) {
        const bool isCancelled = ending.error.isEmpty();
        say(isCancelled ? i18n("The run was cancelled.") : ending.error,
            isCancelled ? Qgis::MessageLevel::Info : Qgis::MessageLevel::Critical);
        return;
    }
    attempt([&] { onSuccess(ending.results.back()); });
    if (!ending.warnings.isEmpty()) {
        offer(i18n("Warnings: %1", ending.warnings.size()), QUrl(kLogLink));
        links_->setToolTip("<p>" + ending.warnings.mid(0, 8).join('\n').toHtmlEscaped().replace('\n', "</p><p>") +
                           "</p>");
    }
}

QStringList RunList::outputs() const {
    return transformedTo<QStringList>(rows_, &Row::output);
}

void RunList::attempt(const std::function<void()>& action) {
    try {
        action();
    } catch (const std::exception& error) {
        say(QString::fromUtf8(error.what()), Qgis::MessageLevel::Critical);
    } catch (const QgsException& error) {
        say(error.what(), Qgis::MessageLevel::Critical);
    }
}

void RunList::say(const QString& text, Qgis::MessageLevel level) {
    sign_->setPixmap(iconOf(level).pixmap(fontMetrics().height() * 5 / 4));
    sentence_->setText(text);
    links_->clear();
    links_->setToolTip({});
    links_->hide();
    outcome_->show();
}

void RunList::offer(const QString& text, const QUrl& target) {
    links_->setText(links_->text() +
                    QString("<a href=\"%1\">%2</a> &nbsp; ")
                        .arg(target.toString(QUrl::FullyEncoded).toHtmlEscaped(), text.toHtmlEscaped()));
    links_->show();
}

} // namespace clearway
