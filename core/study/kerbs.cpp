#include "core/study/kerbs.h"

#include "core/base/errors.h"
#include "core/study/kerb_blame.h"
#include "core/study/place_tally.h"

#include <atomic>
#include <numeric>

namespace clearway {
namespace {

Design without(const Design& design, KerbStretch cleared) {
    std::ranges::sort(cleared);
    Design kept = design;
    kept.stalls.clear();
    for (std::size_t stall = 0; stall < design.stalls.size(); ++stall) {
        if (!std::ranges::binary_search(cleared, stall)) {
            kept.stalls.push_back(design.stalls[stall]);
        }
    }
    return kept;
}

class KerbSearch {
public:
    KerbSearch(const Scene& scene, const Design& design, const KerbSettings& settings, const Resources& resources,
               const Progress& progress)
        : design_(design), settings_(settings), resources_(resources), city_(scene, progress),
          duration_s_(settings.run.crowd.duration_s), asParked_s_(settings.replicates) {}

    /// Ranks all stretches by their blame, from runs with all the cars and with none.
    void screen(const Progress& progress) {
        const std::vector<KerbStretch> stretches = kerbStretchesOf(design_.stalls);
        const KerbBlame blame(design_.stalls, stretches);
        std::vector<double> added_s(settings_.replicates);
        // In whole tally units, whose sum does not depend on the order in which replicates finish.
        std::vector<std::atomic<std::int64_t>> blames(stretches.size());
        forEachEarthquake(0, 2, progress, [&](std::size_t replicate, const Walk& walk) {
            const RunResult parked = walk(design_);
            const RunResult empty = walk({.obstacles = design_.obstacles});
            asParked_s_[replicate] = meanTime_s(parked);
            added_s[replicate] = asParked_s_[replicate] - meanTime_s(empty);
            for (std::size_t stretch = 0; const double blame_s : blame.of(parked, empty, duration_s_, progress)) {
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
                    asParked_s_[replicate] - meanTime_s(walk(without(design_, tried[trial].stalls)));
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
        Design proposal = without(design_, cleared);
        std::vector<double> saved_s(settings_.replicates);
        std::atomic<std::ptrdiff_t> moreCutOff = 0;
        forEachEarthquake(settings_.replicates, 2, progress, [&](std::size_t replicate, const Walk& walk) {
            const RunResult before = walk(design_);
            const RunResult after = walk(proposal);
            saved_s[replicate] = meanTime_s(before) - meanTime_s(after);
            moreCutOff += summaryOf(after).cutOff - summaryOf(before).cutOff;
        });
        findings.gain_s = estimateOf(saved_s, 1);
        findings.cutsOffMore = moreCutOff > 0;
        if (!findings.cutsOffMore && callOf(*findings.gain_s, settings_.margin_s, Goal::Higher) == Call::Better) {
            findings.proposal = std::move(proposal);
        }
    }

    KerbFindings findings;

private:
    using Walk = std::function<RunResult(const Design&)>;

    [[nodiscard]] Summary summaryOf(const RunResult& run) const {
        return summarise(fatesOf(run.record.journeys, {}, duration_s_));
    }
    [[nodiscard]] double meanTime_s(const RunResult& run) const { return summaryOf(run)[kMeanTime].value_or(0); }

    /// Chooses the worst stretches, up to the limit of stalls. One that saves too little of the margin is left.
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

    /// Gives `work` each replicate's place in the series, and a way to walk so many designs on it.
    void forEachEarthquake(std::size_t skipped, std::size_t walks, const Progress& progress,
                           const std::function<void(std::size_t, const Walk&)>& work) {
        std::vector<std::uint64_t> numbers(settings_.replicates);
        std::iota(numbers.begin(), numbers.end(), settings_.run.key.replicate + skipped);
        forEachReplicate(city_, settings_.run, numbers, resources_.threads, progress,
                         [&](std::size_t index, Replicate& replicate, const Progress& own) {
                             std::size_t done = 0;
                             work(index, [&](const Design& design) {
                                 return replicate.walk(design, resources_.spill, own.step(done++, walks));
                             });
                         });
    }

    const Design& design_;
    const KerbSettings& settings_;
    const Resources& resources_;
    IntactCity city_;
    double duration_s_;
    /// The mean time with all the cars, in each replicate that ranks.
    std::vector<double> asParked_s_;
};

} // namespace

KerbFindings rankKerbs(const Scene& scene, const Design& design, const KerbSettings& settings,
                       const Resources& resources, const Progress& progress) {
    if (design.stalls.empty() || settings.replicates < 2) {
        throw InputError("Ranking kerbs needs a design with a car, and at least two replicates.");
    }
    KerbSearch search(scene, design, settings, resources, progress.part(0, 0));
    search.screen(progress.part(0, 0.2, "Looking for suspect kerbs"));
    search.measure(progress.part(0.2, 0.8, "Clearing each suspect in turn"));
    search.confirm(progress.part(0.8, 1, "Confirming on fresh replicates"));
    return std::move(search.findings);
}

} // namespace clearway
