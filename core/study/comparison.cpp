#include "core/study/comparison.h"

#include "core/study/unpaired_runs.h"

#include <algorithm>

namespace clearway {
namespace {

bool isOfKind(Mobility mobility, PeopleKind kind) {
    return kind == PeopleKind::Everybody ||
           mobility == (kind == PeopleKind::Slow ? Mobility::Slow : Mobility::Wheelchair);
}

} // namespace

bool hasSizedSite(const StudyPlan& plan) {
    const auto hasOne = [](const std::vector<AssemblySite>& sites) {
        return std::ranges::any_of(sites, &AssemblySite::hasKnownSize);
    };
    return hasOne(plan.scene.sites) ||
           std::ranges::any_of(plan.designs, [&hasOne](const Design& it) { return hasOne(it.works.sites); });
}

std::vector<Summary> pairedSummaries(std::span<const Fates> designs, std::span<const Mobility> mobilities,
                                     PeopleKind kind) {
    std::vector<Summary> summaries;
    for (const Fates& all : designs) {
        Fates chosen =
            kind == PeopleKind::Everybody ? all : Fates{.duration_s = all.duration_s, .deadline_s = all.deadline_s};
        chosen.people.clear();
        for (std::size_t person = 0; person < all.people.size(); ++person) {
            if (isOfKind(mobilities[person], kind)) {
                Fate& fate = chosen.people.emplace_back(all.people[person]);
                const auto arrives = [person](const Fates& fates) {
                    return fates.people[person].outcome == Outcome::Arrived;
                };
                fate.exposure = std::ranges::all_of(designs, arrives) ? fate.exposure : std::nullopt;
            }
        }
        summaries.push_back(summarise(chosen));
    }
    return summaries;
}

void runReplicates(const StudyPlan& plan, std::span<const std::uint64_t> numbers, const Resources& resources,
                   const Progress& progress, const std::function<void(const StudyRecord&)>& keep) {
    const auto nothing = [&plan](std::uint64_t number) {
        return ReplicateRuns{number, std::vector<UnpairedRun>(plan.designs.size())};
    };
    completeReplicates(plan, numbers, resources, progress, nothing,
                       [&](const ReplicateRuns& runs) { keep(pairedRecord(plan, runs)); });
}

} // namespace clearway
