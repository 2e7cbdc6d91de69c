#include "plugin/algorithms/shared_steps.h"
#include "plugin/present/kerb_sentences.h"
#include "plugin/read/layout_bays.h"
#include "plugin/schema/limits.h"
#include "plugin/store/spill_file.h"

namespace clearway {
namespace {

/// A search for access keeps all its earthquakes in memory.
constexpr std::size_t kMostEarthquakesHeld = 200;

class Kerbs final : public Algorithm {
public:
    Kerbs()
        : Algorithm(
              {.name = "kerbs",
               .title = i18n("Find the kerbs that matter"),
               .help = i18n("Searches one parking layout for the few bays that keep a fire engine out, shut "
                            "wheelchairs in, or delay the walk. It lists the changes in order by street and side, "
                            "and tries them on fresh earthquakes. Only where that confirms a gain does it propose "
                            "a new layout.\n\nThe intervals cover chance, not the model's error.")}) {}

private:
    void declare(Parameters& rows) override {
        rows.basic(Part::Kerbs);
        rows.vector("LAYOUT", i18n("Parking layout"), {Qgis::ProcessingSourceType::VectorPolygon},
                    i18n("Cars, as for CARS of simulate. Whatever else it has stays."))
            .inPanel(1, {i18n("Layout"), {}, kCarsPattern});
        addRun(rows, settings_.run, shaking_, Runs::Many);
        rows.basic(Part::Kerbs);
        rows.choice(
                "GOAL", i18n("What to gain"), settings_.goal,
                {{"mean_s", "mean_s"}, {"engine_pct", "engine_pct"}, {"wheel_pct", "wheel_pct"}},
                i18n("mean_s: a quicker walk. engine_pct: floor area that the emergency vehicle reaches. wheel_pct: "
                     "floor area with a way out for wheelchairs. The last two search every bay, and need no crowd."))
            .inPanel(2, {i18n("For")});
        addReplicates(rows, Part::Kerbs, settings_.replicates, settings_.run.key.replicate, 2,
                      i18n("So many search, and as many again confirm a proposal, which takes at least eight."));
        rows.number("TRIALS", i18n("Stretches to try"), settings_.trials, {1, 1000},
                    i18n("For mean_s, the most suspect are cleared in turn. Each costs one run for each earthquake."));
        rows.number("MOST_BAYS", i18n("Most bays to remove"), settings_.mostStalls, {1, 1e6})
            .inPanel(3, {i18n("Remove at most"), i18n("bays")});
        rows.number("MARGIN", i18n("Least gain that matters"), settings_.margin, {0, kDay_s},
                    i18n("In the unit of the goal: seconds or percentage points. Where none is given, a goal of access "
                         "takes 1 point."));
        rows.packageOutput(i18n("Result"));
        addOutput(new QgsProcessingOutputString("SUMMARY", i18n("The findings in words")));
    }

    [[nodiscard]] std::vector<ResultLayer> resultLayers() const override { return kerbsLayers(); }

    void take(const Arguments& arguments) override {
        settings_.run.walks = settings_.goal == kMeanTime;
        if (!settings_.run.walks && settings_.replicates > kMostEarthquakesHeld) {
            refuse(i18n("REPLICATES is %1, and for a goal of access the limit is %2. Lower it, and test the proposal "
                        "with compare.",
                        settings_.replicates, kMostEarthquakesHeld));
        }
        input_.emplace(arguments, settings_.run, shaking_, openingLog());
        layout_ = arguments.vector("LAYOUT");
        bays_ = baysBeside(arguments, "LAYOUT");
        info_ = RunInfo(arguments);
        takeMarginOfAccess(settings_.goal, arguments, settings_.margin, info_);
    }

    QVariantMap work(const Job& job) override {
        const Progress reading = job.progress.part(0, 0.02, "Reading the layers");
        const Study city = readRecorded(*input_, info_, job.log, reading);
        Design layout = readDesign(*layout_, city, job.log, reading);
        if (bays_) {
            addEmptyBays(layout, *bays_, city.frame, job.log, reading);
        }
        // To clear a bay that is always empty gains nothing.
        const auto empty = std::ranges::stable_partition(layout.stalls, [](const Stall& it) { return it.chance > 0; });
        const std::vector<Stall> emptyBays(empty.begin(), empty.end());
        layout.stalls.erase(empty.begin(), empty.end());
        info_.addInput(*layout_, reading);
        if (layout.stalls.empty()) {
            refuse(i18n("%1 holds no car. Check its features, its filter and its selection.", layout_->label()));
        }
        if (!settings_.run.walks) {
            requireAccess(settings_.goal, "GOAL", city.scene);
        }
        const KerbFindings findings = rankKerbs(city.scene, layout, settings_, {settings_.run.threads, makeSpillFile},
                                                job.progress.part(0.02, 0.99));
        const KerbStudy study{city.scene, city.frame, layout, settings_, findings};
        const QString words = findingsInWords(study);
        job.output.write(city.frame, job.progress.part(0.99, 1, "Writing the result"), [&](GeoPackage& package) {
            writeKerbs(package, study, emptyBays, words);
            info_.write(package, job.log);
        });
        job.log.info(words);
        return {{"SUMMARY", words}};
    }

    std::optional<StudyInput> input_;
    std::optional<VectorInput> layout_;
    std::optional<VectorInput> bays_;
    KerbSettings settings_;
    Shaking shaking_;
    RunInfo info_;
};

const Offer<Kerbs> kOffer;

} // namespace
} // namespace clearway
