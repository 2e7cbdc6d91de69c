#include "core/study/access_confirmation.h"

#include "core/base/parallel.h"
#include "core/study/earthquake_access.h"

#include <numeric>

namespace clearway {
namespace {

/// For each step, whether it is taken.
using Steps = std::vector<bool>;

/// One fresh earthquake. Stage n has the first n steps taken.
class FreshEarthquake {
public:
    FreshEarthquake(Replicate& replicate, const KerbTask& task, Traffic traffic, std::span<const KerbStep> steps,
                    const Progress& progress)
        : access(replicate, task.design, traffic, progress), steps_(steps), stalls_(task.design.stalls.size()),
          stages_(steps.size() + 1) {
        noCars_pct = access.share_pct(access.tally(Presence(stalls_), progress));
        findStages(progress);
        findNeeded(progress);
    }

    [[nodiscard]] const ReachTally& asParked() const { return stages_.front(); }
    [[nodiscard]] double share_pct(std::size_t stage) const { return access.share_pct(stages_[stage]); }

    [[nodiscard]] ReachTally tally(const Steps& taken, std::size_t stage, const Progress& progress) const {
        Presence kept(stalls_, true);
        for (std::size_t step = 0; step < stage; ++step) {
            std::ranges::for_each(steps_[step].stalls, [&](std::uint32_t bay) { kept[bay] = !taken[step]; });
        }
        return access.tally(kept, progress);
    }

    EarthquakeAccess access;
    double noCars_pct = 0;
    /// With these alone, every stage reaches the same buildings.
    Steps needed;

private:
    /// To take a car away never narrows access, so between two stages that reach the same buildings none needs a
    /// search.
    void findStages(const Progress& progress) {
        const Steps all(steps_.size(), true);
        stages_.front() = tally(all, 0, progress);
        stages_.back() = tally(all, steps_.size(), progress);
        std::vector<std::pair<std::size_t, std::size_t>> open{{0, steps_.size()}};
        while (!open.empty()) {
            const auto [low, high] = open.back();
            open.pop_back();
            if (const std::size_t middle = std::midpoint(low, high); middle > low) {
                const bool isFlat = stages_[low].buildings == stages_[high].buildings;
                stages_[middle] = isFlat ? stages_[low] : tally(all, middle, progress);
                open.insert(open.end(), {{low, middle}, {middle, high}});
            }
        }
    }

    /// A step that adds nothing itself may clear the first of two pinches.
    void findNeeded(const Progress& progress) {
        needed.resize(steps_.size());
        for (std::size_t step = 0; step < steps_.size(); ++step) {
            needed[step] = stages_[step].buildings != stages_[step + 1].buildings;
            const auto suffice = [&](const Steps& taken) {
                return tally(taken, step + 1, progress).buildings == stages_[step + 1].buildings;
            };
            if (!needed[step] || suffice(needed)) {
                continue;
            }
            Steps taken(steps_.size(), true);
            for (std::size_t earlier = 0; earlier < step; ++earlier) {
                taken[earlier] = needed[earlier];
                taken[earlier] = needed[earlier] = needed[earlier] || !suffice(taken);
            }
        }
    }

    std::span<const KerbStep> steps_;
    std::size_t stalls_;
    /// Only their buildings are right, but for the first.
    std::vector<ReachTally> stages_;
};

} // namespace

void confirmAccess(const KerbTask& task, Traffic traffic, KerbFindings& findings, const Progress& progress) {
    const std::vector<KerbStep> tried = std::move(findings.steps);
    std::vector<std::optional<FreshEarthquake>> quakes(task.settings.replicates);
    task.forEachEarthquake(true, progress, [&](std::size_t index, Replicate& replicate, const Progress& own) {
        quakes[index].emplace(replicate.under(task.design, own), task, traffic, tried, own);
    });
    const auto gainOf = [&quakes](const auto& share_pct) {
        return estimateOf(transformed(quakes, [&](const auto& it) { return share_pct(*it) - it->share_pct(0); }), 1);
    };
    const bool gainsAny = gainOf([&tried](const FreshEarthquake& it) { return it.share_pct(tried.size()); }).mean > 0;
    Steps kept(tried.size());
    findings.steps.clear();
    for (std::size_t step = 0; step < tried.size(); ++step) {
        kept[step] =
            !gainsAny || std::ranges::any_of(quakes, [step](const auto& it) -> bool { return it->needed[step]; });
        if (kept[step]) {
            findings.steps.push_back(tried[step]);
            findings.steps.back().gain = gainOf([step](const FreshEarthquake& it) { return it.share_pct(step + 1); });
        }
    }
    findings.allCars = gainOf([](const FreshEarthquake& it) { return it.noCars_pct; });
    findings.asParked =
        sumOf(quakes, [](const auto& it) { return it->share_pct(0); }) / static_cast<double>(quakes.size());

    std::vector<ReachTally> after(quakes.size());
    parallelFor(quakes.size(),
                [&](std::size_t index) { after[index] = quakes[index]->tally(kept, tried.size(), progress); });
    findings.reachAsParked = {};
    for (std::size_t index = 0; index < quakes.size(); ++index) {
        findings.reachAsParked.add(quakes[index]->asParked());
        findings.reachAfterSteps.add(after[index]);
    }
}

} // namespace clearway
