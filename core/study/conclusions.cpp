#include "core/study/conclusions.h"

#include "core/base/ranges.h"

#include <set>

namespace clearway {
namespace {

std::vector<NoticeTally> tallyNotices(std::span<const ReplicateRecord> replicates) {
    std::map<std::pair<NoticeCode, std::string>, NoticeTally> found;
    for (const ReplicateRecord& replicate : replicates) {
        for (std::size_t design = 0; design < replicate.designs.size(); ++design) {
            // Two sites may share a name.
            std::set<const NoticeTally*> counted;
            for (const Notice& notice : replicate.designs[design].notices) {
                const NoticeTally first{notice, false, std::vector<int>(replicate.designs.size())};
                // People stand in another street each time, and a line for each would bury the other warnings.
                const std::string subject = notice.code == NoticeCode::PeopleStood ? "" : notice.subject;
                NoticeTally& tally = found.try_emplace({notice.code, subject}, first).first->second;
                tally.replicates[design] += counted.insert(&tally).second ? 1 : 0;
                tally.figuresVary = tally.figuresVary || notice != tally.worst;
                tally.worst = std::ranges::max(tally.worst, notice, {}, &Notice::figures);
            }
        }
    }
    return transformed(found, [](auto& entry) { return std::move(entry.second); });
}

} // namespace

Conclusions concludeFrom(const StudyPlan& plan, std::span<const ReplicateRecord> replicates) {
    Conclusions conclusions{.notices = tallyNotices(replicates)};
    for (std::size_t design = 0; design < plan.designs.size(); ++design) {
        double cars = 0;
        for (const ReplicateRecord& replicate : replicates) {
            cars += replicate.designs[design].cars;
            for (const auto& [group, summary] : replicate.designs[design].summaries) {
                conclusions.verdicts.try_emplace(group, plan, replicates, group);
            }
        }
        conclusions.designs.push_back(
            {cars / static_cast<double>(replicates.size()), unfinished_pct(replicates, design),
             plan.settings.walks ? arrivalCurve(plan, replicates, design) : std::vector<ArrivalPoint>()});
    }
    return conclusions;
}

} // namespace clearway
