#pragma once

#include "core/study/record.h"

namespace clearway {

/// One place at which people queued, over all replicates.
struct NeckTally {
    /// Its head and its street are those of its worst queue, and its cause is the most frequent. Its time in the queue
    /// is a mean over all replicates, and its other figures over those with a queue.
    Neck neck;
    /// The replicates with a queue here, and those of them in which a car bounded its gap.
    int replicates = 1;
    int byCars = 0;
};

/// Of one design, with the most time in the queue first.
std::vector<NeckTally> tallyNecks(std::span<const ReplicateRecord> replicates, std::size_t design);

} // namespace clearway
