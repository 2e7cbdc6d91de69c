#pragma once

#include <QObject>
#include <QPointer>
#include <QVariantMap>

#include <functional>
#include <memory>
#include <optional>

class QgsProcessingContext;
class QgsTask;

namespace clearway {

class RunFeedback;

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

    struct Ending {
        /// Of the last step. Empty after an error or a cancel.
        std::optional<QVariantMap> results;
        /// Empty after a cancel.
        QString error;
        QStringList warnings;
    };

    /// `onEnd` is called once, on the main thread, unless this is deleted first.
    BackgroundRun(std::vector<Step> steps, std::shared_ptr<QgsProcessingContext> context,
                  std::function<void(const Ending&)> onEnd);
    /// Cancels, and waits for the worker.
    ~BackgroundRun() override;

    void cancel();
    [[nodiscard]] QString stage() const;
    [[nodiscard]] double percent() const;

private:
    void startStep(const QVariant& previousOutput);
    void endStep(bool succeeded, const QVariantMap& results);

    std::vector<Step> steps_;
    std::size_t current_ = 0;
    std::shared_ptr<QgsProcessingContext> context_;
    std::shared_ptr<RunFeedback> feedback_;
    std::function<void(const Ending&)> onEnd_;
    QPointer<QgsTask> task_;
};

} // namespace clearway
