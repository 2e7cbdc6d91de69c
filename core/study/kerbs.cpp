#include "core/study/kerbs.h"

#include "core/base/errors.h"
#include "core/replicate/replicate.h"
#include "core/study/kerb_blame.h"

#include <atomic>

namespace clearway {
namespace {

double meanTime_s(const RunResult& run, double duration_s) {
    double sum_s = 0;
    for (const Journey& journey : run.record.journeys) {
        sum_s += timeTaken_s(journey, duration_s);
    }
    return sum_s / static_cast<double>(std::max<std::size_t>(1, run.people.size()));
}

std::ptrdiff_t cutOffIn(const RunResult& run) {
    return std::ranges::count(run.record.journeys, Outcome::CutOff, &Journey::outcome);
}

std::vector<Stall> without(std::span<const Stall> stalls, KerbStretch cleared) {
    std::ranges::sort(cleared);
    std::vector<Stall> kept;
    for (std::size_t stall = 0; stall < stalls.size(); ++stall) {
        if (!std::ranges::binary_search(cleared, stall)) {
            kept.push_back(stalls[stall]);
        }
    }
    return kept;
}

class KerbSearch {
public:
    KerbSearch(const Scene& scene, std::span<const Stall> stalls, const KerbSettings& settings,
               const Resources& resources, const Progress& progress)
        : scene_(scene), stalls_(stalls), settings_(settings), resources_(resources), city_(scene, progress),
          duration_s_(settings.run.crowd.duration_s), asParked_s_(settings.replicates) {}

    /// Ranks all stretches by their blame, from runs with all the cars and with none.
    void screen(const Progress& progress) {
        const std::vector<KerbStretch> stretches = kerbStretchesOf(stalls_);
        const KerbBlame blame(stalls_, stretches);
        std::vector<double> added_s(settings_.replicates);
        // In whole tally units, whose sum does not depend on the order in which replicates finish.
        std::vector<std::atomic<std::int64_t>> blames(stretches.size());
        forEachEarthquake(0, 2, progress, [&](std::size_t replicate, const Walk& walk) {
            const Walked parked = walk(stalls_);
            const Walked empty = walk({});
            asParked_s_[replicate] = meanTime_s(parked.run, duration_s_);
            added_s[replicate] = asParked_s_[replicate] - meanTime_s(empty.run, duration_s_);
            for (std::size_t stretch = 0;
                 const double blame_s : blame.of(parked.run, empty.run, duration_s_, progress)) {
                blames[stretch++] += std::llround(blame_s / kTallyUnit);
            }
        });
        findings.allCars_s = estimateOf(added_s, 1);
        for (std::size_t stretch = 0; stretch < stretches.size(); ++stretch) {
            const double sum_s = static_cast<double>(blames[stretch]) * kTallyUnit;
            findings.kerbs.push_back({stretches[stretch], sum_s / static_cast<double>(settings_.replicates)});
        }
        std::ranges::stable_sort(findings.kerbs, std::greater(), &RankedKerb::blame_s);
    }

    /// Clears each of the most suspect in turn, and ranks them by what that saves.
    void measure(const Progress& progress) {
        const std::span<RankedKerb> tried(findings.kerbs.data(), std::min(settings_.trials, findings.kerbs.size()));
        std::vector saved_s(tried.size(), std::vector<double>(settings_.replicates));
        forEachEarthquake(0, tried.size(), progress, [&](std::size_t replicate, const Walk& walk) {
            for (std::size_t trial = 0; trial < tried.size(); ++trial) {
                saved_s[trial][replicate] =
                    asParked_s_[replicate] - meanTime_s(walk(without(stalls_, tried[trial].stalls)).run, duration_s_);
            }
        });
        for (std::size_t trial = 0; trial < tried.size(); ++trial) {
            tried[trial].delay_s = estimateOf(saved_s[trial], static_cast<int>(tried.size()));
        }
        std::ranges::stable_sort(tried, std::greater(), [](const RankedKerb& kerb) { return kerb.delay_s->mean; });
    }

    /// The replicates that chose the stretches flatter them, so fresh ones judge the choice.
    void confirm(const Progress& progress) {
        const KerbStretch cleared = choose();
        if (cleared.empty()) {
            return;
        }
        std::vector<Stall> proposal = without(stalls_, cleared);
        std::vector<double> saved_s(settings_.replicates);
        std::atomic<std::ptrdiff_t> moreCutOff = 0;
        forEachEarthquake(settings_.replicates, 2, progress, [&](std::size_t replicate, const Walk& walk) {
            const Walked before = walk(stalls_);
            const Walked after = walk(proposal);
            saved_s[replicate] = meanTime_s(before.run, duration_s_) - meanTime_s(after.run, duration_s_);
            moreCutOff += cutOffIn(after.run) - cutOffIn(before.run);
        });
        findings.gain_s = estimateOf(saved_s, 1);
        findings.cutsOffMore = moreCutOff > 0;
        if (!findings.cutsOffMore && callOf(*findings.gain_s, settings_.margin_s, Goal::Higher) == Call::Better) {
            findings.proposal = std::move(proposal);
        }
    }

    KerbFindings findings;

private:
    /// A run, and the stream that holds its samples.
    struct Walked {
        std::shared_ptr<std::iostream> spill;
        RunResult run;
    };
    using Walk = std::function<Walked(std::span<const Stall>)>;

    /// The worst that fit. One that saves under this share of the margin is not worth its bays.
    KerbStretch choose() {
        constexpr double kLeastShareOfMargin = 0.25;
        KerbStretch cleared;
        for (RankedKerb& kerb : findings.kerbs) {
            kerb.isChosen = kerb.surelyDelays() && kerb.delay_s->mean >= kLeastShareOfMargin * settings_.margin_s &&
                            cleared.size() + kerb.stalls.size() <= settings_.mostStalls;
            if (kerb.isChosen) {
                cleared.insert(cleared.end(), kerb.stalls.begin(), kerb.stalls.end());
            }
        }
        return cleared;
    }

    /// Gives `work` each replicate's place in the series, and a way to walk so many layouts in its aftermath.
    void forEachEarthquake(std::size_t skipped, std::size_t walks, const Progress& progress,
                           const std::function<void(std::size_t, const Walk&)>& work) {
        const double step = 1 / static_cast<double>(walks + 1);
        forEachReplicate(
            settings_.replicates, resources_.threads, progress, [&](std::size_t index, const Progress& own) {
                const RunSettings run = leanSettings(settings_.run, settings_.run.key.replicate + skipped + index);
                Aftermath aftermath(scene_, run, city_.planTrips(run.population, run.profile, run.key),
                                    collapse(scene_.buildings, run.collapse, run.key, own.part(0, step)),
                                    own.part(0, 0));
                double done = 0;
                work(index, [&](std::span<const Stall> stalls) {
                    done += step;
                    Stages stages(own.part(done, done + step));
                    Walked walked{resources_.spill(), {}};
                    walked.run = aftermath.walkAmong(parkedCars(stalls, run.key), stages, walked.spill.get());
                    return walked;
                });
            });
    }

    const Scene& scene_;
    std::span<const Stall> stalls_;
    const KerbSettings& settings_;
    const Resources& resources_;
    IntactCity city_;
    double duration_s_;
    /// The mean time with all the cars, in each replicate that ranks.
    std::vector<double> asParked_s_;
};

} // namespace

KerbFindings rankKerbs(const Scene& scene, std::span<const Stall> stalls, const KerbSettings& settings,
                       const Resources& resources, const Progress& progress) {
    if (stalls.empty() || settings.replicates < 2) {
        throw InputError("Ranking kerbs needs a layout with a car, and at least two replicates.");
    }
    KerbSearch search(scene, stalls, settings, resources, progress.part(0, 0));
    search.screen(progress.part(0, 0.2, "Looking for suspect kerbs"));
    search.measure(progress.part(0.2, 0.8, "Clearing each suspect in turn"));
    search.confirm(progress.part(0.8, 1, "Confirming on fresh replicates"));
    return std::move(search.findings);
}

} // namespace clearway
