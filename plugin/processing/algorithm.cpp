#include "plugin/processing/algorithm.h"

#include "core/geometry/overlay.h"
#include "plugin/processing/result_layers.h"

#include <QIcon>
#include <QThread>
#include <qgsapplication.h>
#include <qgsexception.h>
#include <qgsprocessingcontext.h>
#include <qgsprocessingfeedback.h>

#include <chrono>
#include <mutex>
#include <set>

namespace clearway {
namespace {

struct Instances {
    std::mutex mutex;
    std::set<Algorithm*> all;
};

/// Never destroyed, because QGIS may delete an algorithm while the process exits.
Instances& instances() {
    static auto* const kInstances = new Instances;
    return *kInstances;
}

/// What went wrong in `action`, if anything did.
std::optional<QString> failureOf(const std::function<void()>& action) {
    try {
        action();
        return std::nullopt;
    } catch (const InputError& error) {
        // The engine's messages are in English until here.
        return i18n(error.what());
    } catch (const Cancelled&) {
        return i18n("The run was cancelled, and nothing was written.");
    } catch (const std::bad_alloc&) {
        return i18n("The run needs more memory than there is. Take a smaller area, or fewer people.");
    } catch (const QgsException& error) {
        return error.what();
    } catch (const std::exception& error) {
        return i18n("Clearway failed, through no fault of the input: %1", error.what());
    } catch (...) {
        return i18n("Clearway failed, for an unknown reason.");
    }
}

/// Passes the engine's reports, which come from any thread and very often, on to Processing.
class ProgressRelay {
public:
    explicit ProgressRelay(QgsProcessingFeedback& feedback) : feedback_(feedback) {}

    void report(std::string_view stage, double fraction) {
        constexpr double kLeastStep = 0.002;
        const std::scoped_lock lock(mutex_);
        if (!stage.empty() && stage != stage_) {
            stage_ = stage;
            feedback_.setProgressText(i18n(stage_.c_str()));
        }
        if (fraction >= shown_ + kLeastStep) {
            shown_ = fraction;
            feedback_.setProgress(100 * fraction);
        }
    }

private:
    QgsProcessingFeedback& feedback_;
    std::mutex mutex_;
    std::string stage_;
    double shown_ = 0;
};

/// `qgis_process` runs an algorithm on its main thread, and hears of Ctrl-C only when that thread looks at its events.
void listenForInterrupt() {
    constexpr std::chrono::milliseconds kInterval(1);
    static const bool kIsCommandLine = QgsApplication::platform() == "qgis_process";
    static std::chrono::steady_clock::time_point next;
    if (kIsCommandLine && QThread::currentThread() == QCoreApplication::instance()->thread() &&
        std::chrono::steady_clock::now() >= next) {
        QCoreApplication::processEvents();
        next = std::chrono::steady_clock::now() + kInterval;
    }
}

Output outputOf(const Arguments& arguments, const QString& algorithm) {
    const QgsProcessingParameterDefinition* declared = arguments.definition("OUTPUT");
    QgsProcessingContext& context = arguments.context();
    const QVariant target =
        arguments.text("OUTPUT").startsWith("memory:") ? QgsProcessing::TEMPORARY_OUTPUT : arguments.values()["OUTPUT"];
    const bool isFolder = declared->type() == QgsProcessingParameterFolderDestination::typeName();
    if (isFolder || declared->type() == QgsProcessingParameterFileDestination::typeName()) {
        return {QgsProcessingParameters::parameterAsFileOutput(declared, target, context),
                isFolder ? QStringList() : QStringList{"gpkg"}, arguments.inputFiles(), context.project(), algorithm};
    }
    return {QgsProcessingParameters::parameterAsOutputLayer(declared, target, context), Output::layerFormats(),
            arguments.inputFiles(), context.project(), algorithm};
}

QString outputNameOf(const ResultLayer& layer) {
    return layer.name.toUpper() + "_LAYER";
}

} // namespace

Algorithm::Algorithm(About about) : about_(std::move(about)) {
    const std::scoped_lock lock(instances().mutex);
    instances().all.insert(this);
}

Algorithm::~Algorithm() {
    const std::scoped_lock lock(instances().mutex);
    instances().all.erase(this);
}

std::map<std::type_index, std::unique_ptr<Algorithm> (*)()>& algorithmFactories() {
    static std::map<std::type_index, std::unique_ptr<Algorithm> (*)()> factories;
    return factories;
}

void Algorithm::abandonAll() {
    const std::scoped_lock lock(instances().mutex);
    for (Algorithm* algorithm : instances().all) {
        algorithm->isAbandoned_ = true;
        algorithm->setProvider(nullptr);
    }
}

QIcon Algorithm::icon() const {
    return QIcon(kIconPath);
}

void Algorithm::initAlgorithm(const QVariantMap& /*configuration*/) {
    declare(table_);
    for (const Parameter& row : table_.rows) {
        addParameter(row.definition->clone());
    }
    for (const ResultLayer& layer : resultLayers()) {
        addOutput(new QgsProcessingOutputVectorLayer(outputNameOf(layer), layer.title));
    }
}

bool Algorithm::checkParameterValues(const QVariantMap& values, QgsProcessingContext& context, QString* message) const {
    // On a copy, because the values are written into the algorithm's members.
    const std::unique_ptr<Algorithm> copy(createInstance());
    copy->initAlgorithm({});
    const std::optional<QString> failure =
        failureOf([&] { Arguments(*copy, copy->table_, values, context).assign(copy->opening_); });
    if (failure && message != nullptr) {
        *message = *failure;
    }
    return !failure;
}

bool Algorithm::prepareAlgorithm(const QVariantMap& values, QgsProcessingContext& context,
                                 QgsProcessingFeedback* /*feedback*/) {
    refusal_ = failureOf([&] {
        const Arguments arguments(*this, table_, values, context);
        doubts_ = arguments.doubts();
        arguments.assign(opening_);
        output_ = outputOf(arguments, name());
        take(arguments);
    });
    return true;
}

QVariantMap Algorithm::processAlgorithm(const QVariantMap& /*values*/, QgsProcessingContext& /*context*/,
                                        QgsProcessingFeedback* feedback) {
    QgsProcessingFeedback silent;
    QgsProcessingFeedback& listener = feedback != nullptr ? *feedback : silent;
    Log log(&listener);
    for (const QString& doubt : std::as_const(doubts_)) {
        log.warn(doubt);
    }
    ProgressRelay relay(listener);
    const Progress progress({.report = std::bind_front(&ProgressRelay::report, &relay), .isCancelled = [&] {
                                 listenForInterrupt();
                                 return listener.isCanceled() || isAbandoned_;
                             }});
    const std::optional<QString> failure = refusal_ ? refusal_ : failureOf([&] {
        const InterruptibleOverlay interruptible(progress);
        results_ = work({log, progress, output_});
    });
    if (failure) {
        throw QgsProcessingException(*failure);
    }
    listener.setProgress(100);
    results_["OUTPUT"] = output_.path();
    for (const ResultLayer& layer : writtenOf(resultLayers(), output_.path())) {
        results_[outputNameOf(layer)] = sourceOf(layer, output_.path());
    }
    return results_;
}

QVariantMap Algorithm::postProcessAlgorithm(QgsProcessingContext& context, QgsProcessingFeedback* /*feedback*/) {
    output_.reloadLayers(context.project());
    loadOnCompletion(writtenOf(resultLayers(), output_.path()), output_.path(), context);
    return results_;
}

} // namespace clearway
