#pragma once

#include "plugin/base/text.h"
#include "plugin/read/arguments.h"
#include "plugin/schema/layer_plan.h"
#include "plugin/schema/parameters.h"
#include "plugin/write/output.h"

#include <qgsprocessingalgorithm.h>

#include <atomic>
#include <typeindex>

namespace clearway {

inline constexpr const char* kIconPath = ":/clearway/icons/clearway.svg";

class Algorithm;

/// What makes each kind of algorithm that the provider offers.
std::map<std::type_index, std::unique_ptr<Algorithm> (*)()>& algorithmFactories();

/// An algorithm's file has one of these, and needs to be listed nowhere.
template <typename Kind>
struct Offer {
    Offer() {
        algorithmFactories()[typeid(Kind)] = [] { return std::unique_ptr<Algorithm>(std::make_unique<Kind>()); };
    }
};

/// What a worker has to hand.
struct Job {
    Log& log;
    const Progress& progress;
    const Output& output;
};

/// The base of every algorithm. It lets no exception out but Processing's own, makes an InputError the run's last
/// error, guards `OUTPUT` and reports it, and shows the stage that the engine names.
class Algorithm : public QgsProcessingAlgorithm {
public:
    struct About {
        QString name;
        QString title;
        QString help;
    };

    explicit Algorithm(About about);
    ~Algorithm() override;
    Algorithm(const Algorithm&) = delete;
    Algorithm& operator=(const Algorithm&) = delete;

    /// Cancels every run, and lets go of the provider, which is about to be deleted.
    static void abandonAll();

    [[nodiscard]] QString name() const final { return about_.name; }
    [[nodiscard]] QString displayName() const final { return about_.title; }
    [[nodiscard]] QString shortHelpString() const final { return about_.help; }
    [[nodiscard]] QIcon icon() const final;
    bool checkParameterValues(const QVariantMap& values, QgsProcessingContext& context, QString* message) const final;
    [[nodiscard]] const Parameters& rows() const { return table_; }

protected:
    /// Adds its rows, bound to members of its own. They hold the user's values by the time of `take`.
    virtual void declare(Parameters& rows) = 0;
    /// On the main thread: keeps all that `work` needs, and no pointer to a layer or the project.
    virtual void take(const Arguments& arguments) = 0;
    /// On a worker. Returns any results beside `OUTPUT`.
    virtual QVariantMap work(const Job& job) = 0;
    /// Of a GeoPackage of several layers, from the top of the legend down. Each is also an output for the Modeler,
    /// under its name in capitals and `_LAYER`. Those that a run wrote are loaded as one group.
    [[nodiscard]] virtual std::vector<ResultLayer> resultLayers() const { return {}; }
    /// For what is found on the main thread. It refuses at the first error, unless it is told to collect them.
    Log& openingLog() { return opening_; }

private:
    [[nodiscard]] Algorithm* createInstance() const final { return algorithmFactories().at(typeid(*this))().release(); }
    void initAlgorithm(const QVariantMap& configuration) final;
    bool prepareAlgorithm(const QVariantMap& values, QgsProcessingContext& context,
                          QgsProcessingFeedback* feedback) final;
    QVariantMap processAlgorithm(const QVariantMap& values, QgsProcessingContext& context,
                                 QgsProcessingFeedback* feedback) final;
    QVariantMap postProcessAlgorithm(QgsProcessingContext& context, QgsProcessingFeedback* feedback) final;

    About about_;
    Parameters table_;
    Log opening_;
    Output output_;
    QStringList doubts_;
    /// Thrown by the worker, because Processing hides from scripts an error that is thrown while it prepares.
    std::optional<QString> refusal_;
    QVariantMap results_;
    std::atomic<bool> isAbandoned_ = false;
};

} // namespace clearway
