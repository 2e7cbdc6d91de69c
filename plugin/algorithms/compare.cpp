#include "plugin/algorithms/algorithms.h"
#include "plugin/algorithms/study_result.h"
#include "plugin/comparison/names.h"
#include "plugin/read/layout_input.h"
#include "plugin/store/kept_replicates.h"
#include "plugin/store/spill_file.h"

namespace clearway {
namespace {

/// The default first.
constexpr std::array kHeadlines{Measure::MeanTime,      Measure::OnTime, Measure::CutOff,
                                Measure::NearlyAllTime, Measure::Facade, Measure::Road};
constexpr double kLargestFigure = 86'400;
constexpr double kReadingShare = 0.02;

class Compare final : public Algorithm {
public:
    Compare()
        : Algorithm({.name = "compare",
                     .title = i18n("Compare parking layouts"),
                     .help = i18n("Runs each layout on the same earthquakes and the same people, and says whether it "
                                  "is better than the first, worse, equivalent, or too close to call.\n\nThe result is "
                                  "one GeoPackage of tables and styled maps. A study that is stopped keeps its "
                                  "finished replicates beside the output, and goes on from them when it is run again "
                                  "to the same file.\n\nThe intervals cover chance, not the model's error."),
                     .make = makeCompare}) {}

private:
    void declare(Parameters& parameters) override {
        const StudyPlan standard;
        parameters
            .add(new QgsProcessingParameterMultipleLayers("LAYOUTS", i18n("Parking layouts, the baseline first"),
                                                          Qgis::ProcessingSourceType::VectorPolygon))
            .help(i18n("Layers of cars. Optional fields: height_m, and p_parked, with which each replicate draws anew "
                       "which cars are there."));
        StudyInput::declare(parameters, Runs::Many);
        declareReplicates(parameters, 30, 1, i18n("Each is another earthquake and another crowd, for every layout."));
        QStringList headlines;
        for (const Measure measure : kHeadlines) {
            headlines.append(nameIn(kMeasureNames, measure));
        }
        parameters.choice("HEADLINE", i18n("Measure that decides"), headlines)
            .help(i18n("Choose it before you see any result. mean_s: mean time to arrive. ontime_pct: share who arrive "
                       "by the deadline. cut_off: people with no route. t95_s: time until 95 % have arrived. facade_s, "
                       "road_s: mean time near a standing wall, and in the carriageway."));
        parameters.number("MARGIN", i18n("Least difference that matters"), standard.margin, {0, kLargestFigure})
            .help(i18n("In the unit of the measure that decides: seconds, percentage points or people."));
        parameters.number("DEADLINE", i18n("Deadline (s)"), standard.deadline_s, {1, kLargestFigure})
            .help(i18n("Whoever has arrived by then is on time."));
        parameters.flag("TWICE_THE_PEOPLE", i18n("Also try twice the people"))
            .help(i18n("Says whether each call holds in a fuller city. The study takes about three times as long."))
            .advanced();
        parameters.choice("OTHER_MODELS", i18n("Also try other models"), {"none", "routing", "steering", "all"})
            .help(i18n("Says whether each call holds under the two other routing models, the three other steering "
                       "models, or all five. Each adds at least the study's own time."))
            .advanced();
        declareStudyResult(parameters);
    }

    [[nodiscard]] std::vector<ResultLayer> resultLayers() const override { return studyLayers(names_); }

    void take(const Arguments& arguments) override {
        Log strict;
        input_.emplace(arguments, strict, Runs::Many);
        info_ = RunInfo(arguments);
        numbers_ = replicateNumbersOf(arguments);
        takeLayouts(withEach(arguments, "LAYOUTS"));
        plan_ = {.settings = input_->settings(),
                 .deadline_s = arguments.number("DEADLINE"),
                 .headline = kHeadlines.at(arguments.choice<std::size_t>("HEADLINE")),
                 .margin = arguments.number("MARGIN"),
                 .triesTwiceThePeople = arguments.flag("TWICE_THE_PEOPLE"),
                 .otherModels = arguments.choice<OtherModels>("OTHER_MODELS")};
        resources_ = {.threads = std::exchange(plan_.settings.threads, 0), .spill = makeSpillFile};
    }

    void takeLayouts(const std::vector<Arguments>& each) {
        if (each.size() < 2 || each.size() > kMostLayouts) {
            refuse(i18n("LAYOUTS must be from 2 layers, the baseline first, up to a limit of %1. It has %2.",
                        kMostLayouts, each.size()));
        }
        for (const Arguments& one : each) {
            const QString own = layouts_.emplace_back(one.vector("LAYOUTS")).name();
            // Processing gives this name to every temporary file, and in a model the user cannot change it.
            const QString name = own == "OUTPUT" ? i18n("Layout %1", layouts_.size()) : own;
            if (names_.contains(name)) {
                refuse(i18n("Two LAYOUTS have the name \"%1\". Rename one of the layers or files.", name));
            }
            names_.append(name);
        }
    }

    QVariantMap work(const Job& job) override {
        LayoutStudy study = read(job.log, job.progress.part(0, kReadingShare, "Reading the layers"));
        const KeptReplicates kept(job.output.path(), fingerprintOf(study));
        // The maps cost about as much as three replicates.
        const double ran = std::lerp(1, kReadingShare, 3.0 / (3 + static_cast<double>(numbers_.size())));
        try {
            run(study, kept, job.log, job.progress.part(kReadingShare, ran, "Running the replicates"));
            const QVariantMap results = writeStudy(study, resources_, job, job.progress.part(ran, 1));
            kept.discard(study.record.replicates);
            return results;
        } catch (...) {
            if (!study.record.replicates.empty() && keepsAll_) {
                job.log.info(i18n("Finished replicates are kept in %1. Run the study again, to the same output, to go "
                                  "on from them.",
                                  kept.folder()));
            }
            throw;
        }
    }

    LayoutStudy read(Log& log, const Progress& progress) {
        ReadCity city = readCity(*input_, info_, log, progress.part(0, 0.7));
        for (const VectorInput& layout : layouts_) {
            plan_.layouts.push_back(readLayout(layout, city, log, progress.part(0.7, 1)));
            plan_.layouts.back().name = names_.at(static_cast<int>(plan_.layouts.size()) - 1).toStdString();
            info_.addInput(layout, progress.part(0.7, 1), '.' + textOf(plan_.layouts.size()));
        }
        plan_.scene = std::move(city.study.scene);
        if (plan_.headline == Measure::Road && plan_.scene.carriageway.empty()) {
            refuse(i18n("HEADLINE is road_s, which needs STREETS. Give them, or choose another measure."));
        }
        if (plan_.triesTwiceThePeople) {
            checkRunSize(2 * peopleIn(plan_.scene, plan_.settings.population), plan_.settings);
        }
        if (plan_.deadline_s > plan_.settings.crowd.duration_s) {
            log.warn(i18n("DEADLINE is later than DURATION, so only those who arrive by DURATION are on time."));
        }
        return {std::move(plan_), {}, city.frame, std::move(city.study.buildingSources), std::move(info_)};
    }

    void run(LayoutStudy& study, const KeptReplicates& kept, Log& log, const Progress& progress) {
        std::vector<std::uint64_t> missing;
        for (const std::uint64_t number : numbers_) {
            progress.throwIfCancelled();
            if (const std::optional<StudyRecord> record = kept.find(number)) {
                study.record.add(*record);
            } else {
                missing.push_back(number);
            }
        }
        const std::size_t found = study.record.replicates.size();
        if (found > 0) {
            log.info(i18n("Going on from %1 of %2 replicates, kept in %3.", found, numbers_.size(), kept.folder()));
        }
        const Progress rest = progress.part(static_cast<double>(found) / static_cast<double>(numbers_.size()), 1);
        runReplicates(study.plan, missing, resources_, rest, [&](const StudyRecord& record) {
            if (!kept.keep(record) && std::exchange(keepsAll_, false)) {
                log.warn(i18n("Finished replicates cannot be kept in %1, so a study that is stopped must start again. "
                              "See that the disk has room.",
                              kept.folder()));
            }
            study.record.add(record);
            log.info(i18n("Replicates finished: %1 of %2.", study.record.replicates.size(), numbers_.size()));
        });
    }

    std::optional<StudyInput> input_;
    std::vector<VectorInput> layouts_;
    QStringList names_;
    std::vector<std::uint64_t> numbers_;
    StudyPlan plan_;
    Resources resources_;
    RunInfo info_;
    bool keepsAll_ = true;
};

} // namespace

std::unique_ptr<Algorithm> makeCompare() {
    return std::make_unique<Compare>();
}

} // namespace clearway
