#include "core/base/ranges.h"
#include "core/study/kerb_blame.h"
#include "core/study/kerb_search.h"
#include "core/study/place_tally.h"

#include <atomic>

namespace clearway {
namespace {

/// A stretch that saves less than this share of the margin is not worth its bays.
constexpr double kLeastShareOfMargin = 0.25;

class WalkSearch {
public:
    WalkSearch(const KerbTask& task, KerbFindings& findings)
        : task_(task), settings_(task.settings), findings_(findings), asParked_s_(settings_.replicates) {}

    /// Ranks all stretches by their blame, from runs with all the cars and with none.
    void screen(const Progress& progress) {
        const Design& design = task_.design;
        const std::vector<Bays> stretches = kerbStretchesOf(findings_.sides, design.stalls);
        const KerbBlame blame(design.stalls, stretches);
        const Design carless = without(design, stretches);
        std::vector<double> added_s(settings_.replicates);
        // In whole tally units, whose sum does not depend on the order in which replicates finish.
        std::vector<std::atomic<std::int64_t>> blames(stretches.size());
        task_.forEachEarthquake(false, progress, [&](std::size_t index, Replicate& replicate, const Progress& own) {
            const RunResult parked = replicate.walk(design, task_.resources.spill, own.step(0, 2));
            const RunResult empty = replicate.walk(carless, task_.resources.spill, own.step(1, 2));
            asParked_s_[index] = meanTime_s(summaryOf(parked));
            added_s[index] = asParked_s_[index] - meanTime_s(summaryOf(empty));
            for (std::size_t stretch = 0; const double blame_s : blame.of(parked, empty, duration_s(), progress)) {
                blames[stretch++] += std::llround(blame_s / kTallyUnit);
            }
        });
        const auto replicates = static_cast<double>(settings_.replicates);
        findings_.allCars = estimateOf(added_s, 1);
        findings_.asParked = sumOf(asParked_s_) / replicates;
        for (std::size_t stretch = 0; stretch < stretches.size(); ++stretch) {
            findings_.kerbs.push_back(
                {stretches[stretch], static_cast<double>(blames[stretch]) * kTallyUnit / replicates});
        }
        std::ranges::stable_sort(findings_.kerbs, std::greater(), &RankedKerb::blame_s);
    }

    /// Clears each of the most suspect in turn, ranks them by what that saves, and chooses those that pay.
    void tryEachAlone(const Progress& progress) {
        const std::span<RankedKerb> tried = suspects();
        const auto saved_s =
            savings(transformed(tried, [](const RankedKerb& it) { return std::vector(1, it.stalls); }), progress);
        for (std::size_t trial = 0; trial < tried.size(); ++trial) {
            tried[trial].delay_s = estimateOf(saved_s[trial], static_cast<int>(tried.size()));
        }
        std::ranges::stable_sort(tried, std::greater(), [](const RankedKerb& kerb) { return kerb.delay_s->mean; });
        for (RankedKerb& kerb : tried) {
            if (pays(*kerb.delay_s) && kerb.stalls.size() <= stallsLeft()) {
                kerb.isChosen = true;
                findings_.steps.push_back({kerb.stalls, kerb.delay_s->mean});
            }
        }
    }

    /// Of two pinches in a row, neither saves anything alone. So where much of the delay is not yet explained, the
    /// other suspects are cleared together, and each is then put back to see whether it is needed.
    void tryTheRestTogether(const Progress& progress) {
        std::vector<Bays> all = transformed(findings_.steps, &KerbStep::stalls);
        std::vector<RankedKerb*> rest;
        double unexplained_s = findings_.allCars.mean;
        std::size_t left = stallsLeft();
        for (RankedKerb& kerb : suspects()) {
            unexplained_s -= kerb.isChosen ? kerb.delay_s->mean : 0;
        }
        std::vector<RankedKerb*> byBlame = transformed(suspects(), [](RankedKerb& kerb) { return &kerb; });
        std::ranges::stable_sort(byBlame, std::greater(), &RankedKerb::blame_s);
        for (RankedKerb* kerb : byBlame) {
            if (!kerb->isChosen && kerb->stalls.size() <= left) {
                left -= kerb->stalls.size();
                rest.push_back(kerb);
                all.push_back(kerb->stalls);
            }
        }
        if (rest.size() < 2 || unexplained_s <= std::max(settings_.margin, findings_.allCars.mean / 3)) {
            return;
        }
        std::vector<std::vector<Bays>> trials(rest.size() + 1, all);
        for (std::size_t kept = 0; kept < rest.size(); ++kept) {
            std::erase(trials[kept], rest[kept]->stalls);
        }
        auto saved_s = savings(trials, progress);
        KerbStep step;
        for (std::size_t kept = 0; kept < rest.size(); ++kept) {
            std::ranges::transform(saved_s.back(), saved_s[kept], saved_s[kept].begin(), std::minus());
            if (const Estimate needed_s = estimateOf(saved_s[kept], static_cast<int>(rest.size())); pays(needed_s)) {
                step.searchGain = std::max(step.searchGain, needed_s.mean);
                rest[kept]->isChosen = true;
                std::ranges::copy(rest[kept]->stalls, std::back_inserter(step.stalls));
            }
        }
        if (!step.stalls.empty()) {
            std::ranges::sort(step.stalls);
            findings_.steps.push_back(std::move(step));
        }
    }

    /// The replicates that chose the stretches flatter them, so fresh ones judge the choice.
    void confirm(const Progress& progress) {
        if (findings_.steps.empty()) {
            return;
        }
        std::vector<Design> designs{task_.design};
        std::vector<Bays> cleared;
        for (const KerbStep& step : findings_.steps) {
            cleared.push_back(step.stalls);
            designs.push_back(without(task_.design, cleared));
        }
        designs.push_back(without(task_.design, transformed(findings_.sides, &KerbSide::stalls)));
        const std::vector<std::vector<Summary>> found = walkAll(designs, true, progress);
        const auto changeIn = [&](std::size_t design, const auto& figureOf) {
            std::vector<double> changes(settings_.replicates);
            std::ranges::transform(found[design], found[0], changes.begin(), std::minus(), figureOf, figureOf);
            return estimateOf(changes, 1);
        };
        const auto quickness = [](const Summary& summary) { return -meanTime_s(summary); };
        for (std::size_t step = 0; step < findings_.steps.size(); ++step) {
            findings_.steps[step].gain = changeIn(step + 1, quickness);
        }
        findings_.allCars = changeIn(designs.size() - 1, quickness);
        findings_.asParked = sumOf(found[0], meanTime_s) / static_cast<double>(settings_.replicates);
        findings_.cutsOffMore = cutsOffMore(changeIn(designs.size() - 2, &Summary::cutOff));
    }

private:
    [[nodiscard]] double duration_s() const { return settings_.run.crowd.duration_s; }
    [[nodiscard]] Summary summaryOf(const RunResult& run) const {
        return summarise(fatesOf(run.record.journeys, {}, duration_s()));
    }
    static double meanTime_s(const Summary& summary) { return summary[kMeanTime].value_or(0); }

    std::span<RankedKerb> suspects() {
        return std::span(findings_.kerbs).first(std::min(settings_.trials, findings_.kerbs.size()));
    }
    [[nodiscard]] bool pays(const Estimate& saved_s) const {
        return saved_s.low() > 0 && saved_s.mean >= kLeastShareOfMargin * settings_.margin;
    }
    [[nodiscard]] std::size_t stallsLeft() const {
        const double taken =
            sumOf(findings_.steps, [](const KerbStep& it) { return static_cast<double>(it.stalls.size()); });
        return settings_.mostStalls - static_cast<std::size_t>(taken);
    }

    /// By design, then by replicate.
    std::vector<std::vector<Summary>> walkAll(std::span<const Design> designs, bool areFresh,
                                              const Progress& progress) {
        std::vector found(designs.size(), std::vector<Summary>(settings_.replicates));
        task_.forEachEarthquake(areFresh, progress, [&](std::size_t index, Replicate& replicate, const Progress& own) {
            for (std::size_t design = 0; design < designs.size(); ++design) {
                found[design][index] =
                    summaryOf(replicate.walk(designs[design], task_.resources.spill, own.step(design, designs.size())));
            }
        });
        return found;
    }

    /// What each set of stretches saves when it is cleared, in each replicate that searches.
    std::vector<std::vector<double>> savings(std::span<const std::vector<Bays>> trials, const Progress& progress) {
        const auto designs =
            transformed(trials, [this](const auto& cleared) { return without(task_.design, cleared); });
        const auto found = walkAll(designs, false, progress);
        return transformed(found, [this](const std::vector<Summary>& summaries) {
            std::vector<double> saved_s(summaries.size());
            std::ranges::transform(asParked_s_, summaries, saved_s.begin(), std::minus(), {}, meanTime_s);
            return saved_s;
        });
    }

    const KerbTask& task_;
    const KerbSettings& settings_;
    KerbFindings& findings_;
    /// The mean time with all the cars, in each replicate that searches.
    std::vector<double> asParked_s_;
};

} // namespace

void searchForTheWalk(const KerbTask& task, KerbFindings& findings, const Progress& progress) {
    WalkSearch search(task, findings);
    search.screen(progress.part(0, 0.15, "Looking for suspect kerbs"));
    search.tryEachAlone(progress.part(0.15, 0.6, "Clearing each suspect in turn"));
    search.tryTheRestTogether(progress.part(0.6, 0.8, "Clearing suspects together"));
    search.confirm(progress.part(0.8, 1, "Confirming on fresh earthquakes"));
}

} // namespace clearway
