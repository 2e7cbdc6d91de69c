#include "core/study/kerbs.h"

#include "core/base/errors.h"
#include "core/base/parallel.h"
#include "core/base/ranges.h"
#include "core/study/kerb_search.h"

#include <numeric>
#include <utility>

namespace clearway {

void KerbTask::forEachEarthquake(bool areFresh, const Progress& progress,
                                 const std::function<void(std::size_t, Replicate&, const Progress&)>& work) const {
    std::vector<std::uint64_t> numbers(settings.replicates);
    std::iota(numbers.begin(), numbers.end(), settings.run.key.replicate + (areFresh ? settings.replicates : 0));
    RunSettings run = settings.run;
    run.walks = settings.goal == kMeanTime;
    forEachReplicate(city, run, numbers, resources.threads, progress, work);
}

std::vector<KerbChange> changesOf(const KerbFindings& findings) {
    std::vector<double> weights;
    weights.reserve(findings.steps.size());
    for (double before = 0; const KerbStep& step : findings.steps) {
        weights.push_back(step.searchGain + std::max(0.0, step.gain.mean - std::exchange(before, step.gain.mean)));
    }
    std::vector<KerbChange> changes;
    for (std::size_t number = 0; number < findings.steps.size(); ++number) {
        const KerbStep& step = findings.steps[number];
        const double added = findings.steps.back().gain.mean * weights[number] / sumOf(weights);
        for (const KerbSide& side : findings.sides) {
            Bays stalls;
            std::ranges::set_intersection(step.stalls, side.stalls, std::back_inserter(stalls));
            const double share = static_cast<double>(stalls.size()) / static_cast<double>(step.stalls.size());
            if (!stalls.empty()) {
                changes.push_back({number, side, std::move(stalls), share * added});
            }
        }
    }
    return changes;
}

Design without(Design design, std::span<const Bays> cleared) {
    std::vector<bool> isCleared(design.stalls.size());
    for (const Bays& bays : cleared) {
        std::ranges::for_each(bays, [&isCleared](std::uint32_t stall) { isCleared[stall] = true; });
    }
    std::vector<Stall> kept;
    for (std::size_t stall = 0; stall < design.stalls.size(); ++stall) {
        if (!isCleared[stall]) {
            kept.push_back(std::move(design.stalls[stall]));
        }
    }
    design.stalls = std::move(kept);
    return design;
}

KerbFindings rankKerbs(const Scene& scene, const Design& design, const KerbSettings& settings,
                       const Resources& resources, const Progress& progress) {
    if (design.stalls.empty() || settings.replicates < 2) {
        throw InputError("Ranking kerbs needs a design with a car, and at least two earthquakes.");
    }
    IntactCity city(scene, progress.part(0, 0));
    KerbFindings findings{.sides = kerbSidesOf(scene, design.stalls)};
    const auto search = settings.goal == kMeanTime ? searchForTheWalk : searchForAccess;
    withThreads(resources.threads, [&] { search({city, design, settings, resources}, findings, progress); });
    if (!findings.steps.empty() && !findings.cutsOffMore &&
        callOf(findings.steps.back().gain, settings.margin, Goal::Higher) == Call::Better) {
        findings.proposal = without(design, transformed(findings.steps, &KerbStep::stalls));
    }
    return findings;
}

} // namespace clearway
