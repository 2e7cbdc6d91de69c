#include "ui/runs/background_run.h"

#include "core/base/ranges.h"
#include "plugin/base/text.h"
#include "plugin/present/plain_words.h"

#include <qgsapplication.h>
#include <qgsmessagelog.h>
#include <qgsprocessingalgrunnertask.h>
#include <qgsprocessingcontext.h>
#include <qgsprocessingfeedback.h>
#include <qgsprocessingregistry.h>
#include <qgsproject.h>

#include <QElapsedTimer>
#include <QThread>

#include <atomic>
#include <mutex>

namespace clearway {

QStringList namesOfLayers() {
    return transformedTo<QStringList>(QgsProject::instance()->mapLayers().values(), &QgsMapLayer::name);
}

/// Keeps what the worker says, in the panel's words, until the main thread asks.
class RunFeedback final : public QgsProcessingFeedback {
public:
    struct Said {
        QString stage;
        QString error;
        QStringList warnings;
    };

    explicit RunFeedback(bool quiet) : isQuiet(quiet) {}

    void setProgressText(const QString& text) override {
        const std::scoped_lock lock(mutex_);
        said_.stage = withLabels(text, names_);
    }

    void reportError(const QString& error, bool /*isFatal*/) override {
        const std::scoped_lock lock(mutex_);
        said_.error = withLabels(error, names_);
    }

    void pushWarning(const QString& warning) override {
        pushInfo(warning);
        const std::scoped_lock lock(mutex_);
        said_.warnings.append(withLabels(warning, names_));
        said_.warnings.removeDuplicates(); // the steps of a plan often share their inputs
    }

    void pushInfo(const QString& info) override {
        if (!isQuiet) {
            QgsMessageLog::logMessage(withLabels(info, names_), "Clearway", Qgis::MessageLevel::Info, false);
        }
    }

    Said said() const {
        const std::scoped_lock lock(mutex_);
        return said_;
    }

    const bool isQuiet;
    std::atomic<bool> isWorking = false;

private:
    const QStringList names_ = namesOfLayers();
    mutable std::mutex mutex_;
    Said said_;
};

namespace {

/// Shares the context and the feedback, because the task manager may keep it after the dock is gone.
class Task final : public QgsProcessingAlgRunnerTask {
public:
    Task(const QgsProcessingAlgorithm* algorithm, const QVariantMap& parameters,
         std::shared_ptr<QgsProcessingContext> context, std::shared_ptr<RunFeedback> feedback)
        : QgsProcessingAlgRunnerTask(algorithm, parameters, *context, feedback.get(),
                                     QgsTask::CanCancel | QgsTask::CancelWithoutPrompt |
                                         (feedback->isQuiet ? QgsTask::Hidden | QgsTask::Silent : QgsTask::Flags())),
          context_(std::move(context)), feedback_(std::move(feedback)) {}

protected:
    bool run() override {
        feedback_->isWorking = true;
        const bool succeeded = !feedback_->isCanceled() && QgsProcessingAlgRunnerTask::run();
        feedback_->isWorking = false;
        return succeeded;
    }

private:
    std::shared_ptr<QgsProcessingContext> context_;
    std::shared_ptr<RunFeedback> feedback_;
};

} // namespace

BackgroundRun::BackgroundRun(Plan plan, std::function<void(const Ending&)> onEnd)
    : plan_(std::move(plan)), feedback_(std::make_shared<RunFeedback>(plan_.isQuiet)), onEnd_(std::move(onEnd)) {
    if (!plan_.context) {
        plan_.context = std::make_shared<QgsProcessingContext>();
    }
    plan_.context->setProject(QgsProject::instance());
    startStep();
}

BackgroundRun::~BackgroundRun() {
    constexpr int kLongestWait_ms = 10'000;
    if (task_ != nullptr) {
        task_->disconnect(this);
    }
    cancel();
    // QGIS may be quitting, and must not pull GDAL from under the worker. No events are processed meanwhile.
    QElapsedTimer waited;
    waited.start();
    while (feedback_->isWorking && !waited.hasExpired(kLongestWait_ms)) {
        QThread::msleep(5);
    }
}

void BackgroundRun::cancel() {
    feedback_->cancel();
    if (task_ != nullptr) {
        task_->cancel();
    }
}

QString BackgroundRun::stage() const {
    const QString named = feedback_->said().stage;
    if (feedback_->isCanceled()) {
        return i18n("Cancelling");
    }
    return named.isEmpty() ? i18n("Starting") : named;
}

double BackgroundRun::percent() const {
    double done = 0;
    for (std::size_t step = 0; step < results_.size(); ++step) {
        done += 100 * plan_.steps[step].share;
    }
    return done + (task_ != nullptr ? task_->progress() * plan_.steps[results_.size()].share : 0);
}

void BackgroundRun::startStep() {
    Step& step = plan_.steps[results_.size()];
    if (!step.takesPrevious.isEmpty()) {
        step.parameters[step.takesPrevious] = results_.back()["OUTPUT"];
    }
    auto* task = new Task(QgsApplication::processingRegistry()->algorithmById(step.algorithm), step.parameters,
                          plan_.context, feedback_);
    task_ = task;
    connect(task, &Task::executed, this, &BackgroundRun::endStep, Qt::QueuedConnection);
    QgsApplication::taskManager()->addTask(task);
}

void BackgroundRun::endStep(bool succeeded, const QVariantMap& results) {
    task_ = nullptr;
    if (succeeded) {
        results_.push_back(results);
    }
    const bool isWhole = results_.size() == plan_.steps.size();
    if (succeeded && !isWhole && !feedback_->isCanceled()) {
        startStep();
        return;
    }
    const RunFeedback::Said said = feedback_->said();
    onEnd_({.results = isWhole ? results_ : std::vector<QVariantMap>(),
            .error = feedback_->isCanceled() ? QString() : said.error,
            .warnings = said.warnings});
}

} // namespace clearway
