#include "core/study/stopping.h"
#include "core/study/verdict.h"
#include "plugin/algorithms/shared_steps.h"
#include "plugin/read/layout_bays.h"
#include "plugin/schema/limits.h"
#include "plugin/schema/measure_texts.h"
#include "plugin/store/kept_replicates.h"
#include "plugin/store/reuse.h"
#include "plugin/store/spill_file.h"

namespace clearway {
namespace {

constexpr double kReadingShare = 0.02;

/// Where a study finds what it need not run.
struct Known {
    const KeptReplicates& kept;
    const Reuse& reuse;
};

void addReuse(Parameters& rows) {
    auto* file = new QgsProcessingParameterFile("REUSE", i18n("Earlier result to reuse"),
                                                Qgis::ProcessingFileParameterBehavior::File, "gpkg");
    // The result is read whole before it is replaced, and what it has in common with the study is written again.
    file->metadata()["may_be_output"] = true;
    rows.add(file, i18n("A result of compare or merge. The runs that it holds of this study are not run again, and "
                        "the outcome is the same to the last digit. It may be the output itself, and a script may "
                        "give several. The panel adds the project's comparisons by itself."))
        .optional()
        .inReport(Reported::Never);
}

class Compare final : public Algorithm {
public:
    Compare()
        : Algorithm({.name = "compare",
                     .title = i18n("Compare parking layouts"),
                     .help = i18n("Runs each layout on the same earthquakes and the same people, and says whether it "
                                  "is better than the first, worse, equivalent, or too close to call.\n\nThe result is "
                                  "one GeoPackage of tables and styled maps. A study that is stopped keeps its "
                                  "finished earthquakes beside the output, and goes on from them when it is run again "
                                  "to the same file.\n\nThe intervals cover chance, not the model's error.")}) {}

private:
    void declare(Parameters& rows) override {
        addComparison(rows, settings_);
        addReuse(rows);
        rows.packageOutput(i18n("Result"));
        addOutput(new QgsProcessingOutputString("SUMMARY", i18n("The verdict in words")));
    }

    [[nodiscard]] std::vector<ResultLayer> resultLayers() const override {
        return studyLayers(static_cast<int>(names_.size()));
    }

    void take(const Arguments& arguments) override {
        threads_ = std::exchange(settings_.plan.settings.threads, 0);
        input_.emplace(arguments, settings_.plan.settings, settings_.shaking, openingLog());
        info_ = RunInfo(arguments);
        takeLayouts(arguments.withEach("LAYOUTS"));
        for (const Arguments& one : arguments.withEach("REUSE")) {
            if (one.isGiven("REUSE")) {
                earlierResults_.append(one.text("REUSE").section("|layername=", 0, 0));
            }
        }
        if (!settings_.plan.settings.walks) {
            leaveOutTheCrowd(arguments);
        }
        takeMarginOfAccess(settings_.plan.headline, arguments, settings_.plan.margin, info_);
        if (const char* needed = measureText(settings_.plan.headline).needs;
            needed != nullptr && !arguments.isGiven(needed)) {
            refuse(i18n("HEADLINE is %1, which needs %2. Give them, or choose another measure.",
                        settings_.plan.headline, needed));
        }
    }

    void leaveOutTheCrowd(const Arguments& arguments) {
        StudyPlan& plan = settings_.plan;
        if (plan.triesTwiceThePeople || plan.otherModels != OtherModels::None) {
            refuse(i18n(
                "TWICE_THE_PEOPLE and OTHER_MODELS vary the crowd, which WALK leaves out. Turn WALK on, or them off."));
        }
        if (plan.headline == kMeanTime) {
            // It is the default, so the user has most likely chosen none.
            plan.headline = arguments.isGiven("STREETS") ? kEngineShare : kWheelShare;
            info_.set("HEADLINE", textOf(plan.headline));
            openingLog().assume(i18n("With no crowd, %1 decides.", plan.headline));
        } else if (measureNamed(plan.headline).needsCrowd) {
            refuse(i18n("HEADLINE is %1, which needs the crowd. Turn WALK on, or take engine_pct or wheel_pct.",
                        plan.headline));
        }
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
            bays_.push_back(baysBeside(one, "LAYOUTS"));
        }
    }

    QVariantMap work(const Job& job) override {
        LayoutStudy study = read(job.log, job.progress.part(0, kReadingShare, "Reading the layers"));
        const KeptReplicates kept(job.output.path(), fingerprintOf(study));
        Reuse reuse(study, settings_.firstReplicate, settings_.replicates);
        reuse.read(earlierResults_, job.output.path(), job.log, job.progress.part(kReadingShare, kReadingShare));
        // The maps cost about as much as three replicates.
        const double ran = std::lerp(1, kReadingShare, 3.0 / (3 + static_cast<double>(settings_.replicates)));
        try {
            run(study, {kept, reuse}, job.log, job.progress.part(kReadingShare, ran, "Running the earthquakes"));
            const QVariantMap results = finishStudy(study, threads_, job, job.progress.part(ran, 1), reuse.maps());
            kept.discard(study.record.replicates);
            return results;
        } catch (...) {
            if (hasKept_ && keepsAll_) {
                job.log.info(i18n("Finished earthquakes are kept in %1. Run the study again, to the same output, to go "
                                  "on from them.",
                                  kept.folder()));
            }
            throw;
        }
    }

    LayoutStudy read(Log& log, const Progress& progress) {
        Study city = readRecorded(*input_, info_, log, progress.part(0, 0.7));
        StudyPlan plan = settings_.plan;
        for (const VectorInput& layout : layouts_) {
            plan.designs.push_back(readDesign(layout, city, log, progress.part(0.7, 1)));
            if (const std::optional<VectorInput>& bays = bays_.at(plan.designs.size() - 1)) {
                addEmptyBays(plan.designs.back(), *bays, city.frame, log, progress.part(0.7, 1));
            }
            plan.designs.back().name = names_.at(static_cast<int>(plan.designs.size()) - 1).toStdString();
            info_.addInput(layout, progress.part(0.7, 1), '.' + textOf(plan.designs.size()));
        }
        plan.scene = std::move(city.scene);
        if (!measureNamed(plan.headline).needsCrowd) {
            requireAccess(plan.headline, "HEADLINE", plan.scene);
        }

        if (plan.headline == kNoRoom && !hasSizedSite(plan)) {
            refuse(i18n("HEADLINE is no_room, but every assembly site is a point, which has no size. Draw them as "
                        "polygons, give them a field capacity, or choose another measure."));
        }
        if (plan.triesTwiceThePeople) {
            checkRunSize(2 * peopleIn(plan.scene, plan.settings.population), plan.settings);
        }
        if (plan.deadline_s > plan.settings.crowd.duration_s) {
            log.warn(i18n("DEADLINE is later than DURATION, so only those who arrive by DURATION are on time."));
        }
        return {std::move(plan), {}, city.frame, std::move(city.buildingSources), std::move(info_)};
    }

    void run(LayoutStudy& study, const Known& known, Log& log, const Progress& progress) {
        const std::size_t most = settings_.replicates;
        if (!study.plan.stopping.isOn) {
            runUpTo(most, study, known, log, progress);
            return;
        }
        // Set after `kept` took its fingerprint, so that a study goes on from them under another REPLICATES too.
        study.plan.stopping.mostReplicates = most;
        const std::vector<StudyLook> looks = looksUpTo(most);
        if (looks.size() == 1) {
            log.warn(
                i18n("REPLICATES is %1, which leaves UNTIL_SETTLED no room to stop early: it first looks after %2. "
                     "Raise REPLICATES to the most that you can afford.",
                     most, kFirstLook));
        }
        for (const StudyLook& look : looks) {
            runUpTo(look.replicates, study, known, log, progress);
            if (isSettled(study.plan, study.record.replicates)) {
                return;
            }
        }
    }

    /// Takes no replicate beyond the first `count`, even a kept one, so that a look always judges the same ones.
    void runUpTo(std::size_t count, LayoutStudy& study, const Known& known, Log& log, const Progress& progress) {
        const std::vector<std::uint64_t> missing = addKnown(count, study, known, log, progress);
        if (missing.empty()) {
            return;
        }
        const auto most = static_cast<double>(settings_.replicates);
        const Progress rest =
            progress.part(static_cast<double>(count - missing.size()) / most, static_cast<double>(count) / most);
        const auto keep = [&](const ReplicateRuns& runs) {
            add(runs, study, known);
            if (!known.kept.keep(runs) && std::exchange(keepsAll_, false)) {
                log.warn(i18n("Finished earthquakes cannot be kept in %1, so a study that is stopped must start again. "
                              "See that the disk has room.",
                              known.kept.folder()));
            }
            hasKept_ = true;
            log.info(i18n("Earthquakes finished: %1 of %2.", study.record.replicates.size(), settings_.replicates));
        };
        completeReplicates(study.plan, missing, {threads_, makeSpillFile}, rest,
                           std::bind_front(&Reuse::runsOf, &known.reuse), keep);
    }

    /// Adds the replicates that need no run, and returns the numbers of the others.
    std::vector<std::uint64_t> addKnown(std::size_t count, LayoutStudy& study, const Known& known, const Log& log,
                                        const Progress& progress) {
        std::vector<std::uint64_t> missing;
        bool goesOn = false;
        for (std::uint64_t number = settings_.firstReplicate + study.record.replicates.size();
             number < settings_.firstReplicate + count; ++number) {
            progress.throwIfCancelled();
            if (const std::optional<ReplicateRuns> runs = known.kept.find(number)) {
                add(*runs, study, known);
                hasKept_ = goesOn = true;
            } else if (known.reuse.hasAllOf(number)) {
                add(known.reuse.runsOf(number), study, known);
            } else {
                missing.push_back(number);
            }
        }
        if (goesOn) {
            log.info(i18n("Going on from %1 of %2 earthquakes, kept in %3.", study.record.replicates.size(),
                          settings_.replicates, known.kept.folder()));
        }
        return missing;
    }

    static void add(const ReplicateRuns& runs, LayoutStudy& study, const Known& known) {
        study.record.add(pairedRecord(study.plan, runs));
        store(runs, known.reuse.designKeys(), study.runs);
    }

    std::optional<StudyInput> input_;
    std::vector<VectorInput> layouts_;
    std::vector<std::optional<VectorInput>> bays_;
    QStringList names_;
    QStringList earlierResults_;
    ComparisonSettings settings_;
    int threads_ = 0;
    RunInfo info_;
    bool hasKept_ = false;
    bool keepsAll_ = true;
};

const Offer<Compare> kOffer;

} // namespace
} // namespace clearway
