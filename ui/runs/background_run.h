#pragma once

#include <QObject>
#include <QPointer>
#include <QVariantMap>

#include <functional>
#include <memory>
#include <vector>

class QgsProcessingContext;
class QgsTask;

namespace clearway {

class RunFeedback;

/// Of the project's layers, which a message must give as they were typed.
QStringList namesOfLayers();

/// Runs algorithms one after another, each as a task in QGIS's task manager.
class BackgroundRun final : public QObject {
public:
    struct Step {
        QString algorithm;
        QVariantMap parameters;
        /// The parameter, if any, that takes the `OUTPUT` of the step before.
        QString takesPrevious;
        /// Its share of the progress bar.
        double share = 1;
    };

    struct Plan {
        std::vector<Step> steps;
        /// Holds any layer that was made for the run. Without one, the run makes its own.
        std::shared_ptr<QgsProcessingContext> context;
        /// Keeps it out of the task manager's list and of the log.
        bool isQuiet = false;
    };

    struct Ending {
        /// One for each step. Empty after an error or a cancel.
        std::vector<QVariantMap> results;
        /// Empty after a cancel.
        QString error;
        QStringList warnings;
    };

    /// `onEnd` is called once, on the main thread, unless this is deleted first.
    BackgroundRun(Plan plan, std::function<void(const Ending&)> onEnd);
    /// Cancels, and waits for the worker.
    ~BackgroundRun() override;

    void cancel();
    [[nodiscard]] QString stage() const;
    [[nodiscard]] double percent() const;

private:
    void startStep();
    void endStep(bool succeeded, const QVariantMap& results);

    Plan plan_;
    /// Of the steps that are done.
    std::vector<QVariantMap> results_;
    std::shared_ptr<RunFeedback> feedback_;
    std::function<void(const Ending&)> onEnd_;
    QPointer<QgsTask> task_;
};

} // namespace clearway
