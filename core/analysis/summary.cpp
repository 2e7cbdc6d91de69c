#include "core/analysis/summary.h"

#include <numeric>

namespace clearway {
namespace {

constexpr std::size_t kNearlyAll_pct = 95;

int countOf(std::span<const Journey> journeys, Outcome outcome) {
    return static_cast<int>(std::ranges::count(journeys, outcome, &Journey::outcome));
}

std::optional<double> meanOf(const std::vector<double>& values) {
    if (values.empty()) {
        return std::nullopt;
    }
    return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

std::optional<double> whenNearlyAllHaveArrived(std::vector<double> arrivals_s, std::size_t untrapped) {
    const std::size_t needed = (untrapped * kNearlyAll_pct + 99) / 100;
    if (needed == 0 || needed > arrivals_s.size()) {
        return std::nullopt;
    }
    std::ranges::sort(arrivals_s);
    return arrivals_s[needed - 1];
}

} // namespace

Summary summarise(std::span<const Journey> journeys, std::span<const Exposure> exposures, double duration_s,
                  double deadline_s) {
    Summary summary{.people = static_cast<int>(journeys.size()),
                    .arrived = countOf(journeys, Outcome::Arrived),
                    .cutOff = countOf(journeys, Outcome::CutOff),
                    .trapped = countOf(journeys, Outcome::Trapped),
                    .enRoute = countOf(journeys, Outcome::EnRoute)};
    std::vector<double> arrivals_s;
    std::vector<double> facades_s;
    std::vector<double> roads_s;
    for (std::size_t person = 0; person < journeys.size(); ++person) {
        if (journeys[person].outcome == Outcome::Arrived) {
            arrivals_s.push_back(journeys[person].end_s.value_or(duration_s));
            facades_s.push_back(exposures[person].facade_s);
            if (const std::optional<double> road_s = exposures[person].road_s) {
                roads_s.push_back(*road_s);
            }
        }
    }
    summary.facade_s = meanOf(facades_s);
    summary.road_s = meanOf(roads_s);
    summary.t95_s = whenNearlyAllHaveArrived(arrivals_s, journeys.size() - static_cast<std::size_t>(summary.trapped));
    const auto onTime = std::ranges::count_if(arrivals_s, [&](double time_s) { return time_s <= deadline_s; });
    summary.onTime_pct = 100 * static_cast<double>(onTime) / std::max(1, summary.people);
    arrivals_s.resize(journeys.size(), duration_s);
    summary.mean_s = meanOf(arrivals_s).value_or(0);
    return summary;
}

} // namespace clearway
