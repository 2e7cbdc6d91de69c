#include "core/study/record.h"

#include <algorithm>

namespace clearway {

const Summary& DesignRun::of(Group group) const {
    static const Summary kNobodys;
    const auto found = summaries.find(group);
    return found == summaries.end() ? kNobodys : found->second;
}

std::optional<std::uint64_t> StudyRecord::sharedReplicate(const StudyRecord& other) const {
    for (const ReplicateRecord& replicate : other.replicates) {
        if (std::ranges::binary_search(replicates, replicate.number, {}, &ReplicateRecord::number)) {
            return replicate.number;
        }
    }
    return std::nullopt;
}

void StudyRecord::add(const StudyRecord& other) {
    for (const ReplicateRecord& replicate : other.replicates) {
        replicates.insert(std::ranges::upper_bound(replicates, replicate.number, {}, &ReplicateRecord::number),
                          replicate);
    }
    places.resize(std::max(places.size(), other.places.size()));
    for (std::size_t design = 0; design < other.places.size(); ++design) {
        places[design] = added(places[design], other.places[design]);
    }
    reaches.resize(std::max(reaches.size(), other.reaches.size()));
    for (std::size_t design = 0; design < other.reaches.size(); ++design) {
        reaches[design].add(other.reaches[design]);
    }
}

} // namespace clearway
