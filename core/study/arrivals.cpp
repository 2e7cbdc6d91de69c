#include "core/study/arrivals.h"

#include "core/base/quantile.h"
#include "core/base/ranges.h"

namespace clearway {
namespace {

/// Bounds what a replicate keeps, however long a run may last.
constexpr double kMostSteps = 900;
constexpr double kTailShare = 0.05;

double stepOf(double duration_s) {
    return std::ceil(duration_s / kMostSteps);
}

std::size_t stepAt(double time_s, double duration_s) {
    return static_cast<std::size_t>(std::ceil(std::min(time_s, duration_s) / stepOf(duration_s)));
}

std::size_t stepsToShow(const StudyPlan& plan, std::span<const ReplicateRecord> replicates) {
    std::size_t steps = stepAt(plan.deadline_s, plan.settings.crowd.duration_s) + 1;
    for (const ReplicateRecord& replicate : replicates) {
        for (const DesignRun& run : replicate.designs) {
            steps = std::max(steps, run.arrivals.size());
        }
    }
    return steps;
}

} // namespace

std::vector<int> arrivalsByStep(std::span<const Journey> journeys, double duration_s) {
    std::vector<int> arrivals;
    for (const Journey& journey : journeys) {
        if (journey.end_s) {
            const std::size_t step = stepAt(*journey.end_s, duration_s);
            arrivals.resize(std::max(arrivals.size(), step + 1));
            ++arrivals[step];
        }
    }
    return arrivals;
}

std::vector<ArrivalPoint> arrivalCurve(const StudyPlan& plan, std::span<const ReplicateRecord> replicates,
                                       std::size_t design) {
    const double duration_s = plan.settings.crowd.duration_s;
    std::vector<ArrivalPoint> curve(stepsToShow(plan, replicates));
    std::vector<int> arrived(replicates.size());
    std::vector<double> shares_pct(replicates.size());
    for (std::size_t step = 0; step < curve.size(); ++step) {
        for (std::size_t index = 0; index < replicates.size(); ++index) {
            const DesignRun& run = replicates[index].designs[design];
            arrived[index] += step < run.arrivals.size() ? run.arrivals[step] : 0;
            shares_pct[index] = 100.0 * arrived[index] / std::max(1, run.of().people);
        }
        curve[step] = {.time_s = std::min(duration_s, static_cast<double>(step) * stepOf(duration_s)),
                       .mean_pct = sumOf(shares_pct) / static_cast<double>(shares_pct.size()),
                       .low_pct = nearestRank(shares_pct, kTailShare),
                       .high_pct = nearestRank(shares_pct, 1 - kTailShare)};
    }
    return curve;
}

double unfinished_pct(std::span<const ReplicateRecord> replicates, std::size_t design) {
    double people = 0;
    double finished = 0;
    for (const ReplicateRecord& replicate : replicates) {
        const DesignRun& run = replicate.designs[design];
        const Summary& all = run.of();
        people += all.people;
        finished += all.trapped + all[kCutOff].value_or(0) + sumOf(run.arrivals);
    }
    return 100 * (people - finished) / std::max(1.0, people);
}

} // namespace clearway
