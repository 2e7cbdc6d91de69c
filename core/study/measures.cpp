#include "core/study/measures.h"

namespace clearway {
namespace {

Summary summaryOf(const Fates& fates, std::span<const std::size_t> people, double duration_s, double deadline_s) {
    std::vector<Journey> journeys;
    std::vector<Exposure> exposures;
    for (const std::size_t person : people) {
        journeys.push_back(fates.journeys[person]);
        exposures.push_back(fates.exposures[person]);
    }
    return summarise(journeys, exposures, duration_s, deadline_s);
}

} // namespace

Fates fatesOf(const RunResult& result) {
    Fates fates{.exposures = result.analysis.exposures, .hull_m2 = result.analysis.summary.hull_m2};
    for (std::size_t person = 0; person < result.people.size(); ++person) {
        const Journey& journey = result.record.journeys[person];
        fates.mobilities.push_back(result.people[person].traits.mobility);
        fates.journeys.push_back({.outcome = journey.outcome, .end_s = journey.end_s});
    }
    return fates;
}

std::vector<Scores> scoresOf(std::span<const Fates> layouts, std::optional<Mobility> mobility, double duration_s,
                             double deadline_s) {
    std::vector<std::size_t> members;
    std::vector<std::size_t> alwaysArrive;
    for (std::size_t person = 0; person < layouts.front().journeys.size(); ++person) {
        if (mobility && layouts.front().mobilities[person] != mobility) {
            continue;
        }
        members.push_back(person);
        const auto arrives = [person](const Fates& fates) {
            return fates.journeys[person].outcome == Outcome::Arrived;
        };
        if (std::ranges::all_of(layouts, arrives)) {
            alwaysArrive.push_back(person);
        }
    }
    std::vector<Scores> scores(layouts.size());
    for (std::size_t layout = 0; layout < layouts.size() && !members.empty(); ++layout) {
        const Summary all = summaryOf(layouts[layout], members, duration_s, deadline_s);
        const Summary common = summaryOf(layouts[layout], alwaysArrive, duration_s, deadline_s);
        scores[layout] = {.people = all.people,
                          .trapped = all.trapped,
                          .values = {all.onTime_pct, all.cutOff, all.mean_s, all.t95_s, common.facade_s, common.road_s,
                                     mobility ? std::nullopt : layouts[layout].hull_m2}};
    }
    return scores;
}

} // namespace clearway
