#pragma once

#include "core/replicate/replicate.h"

namespace clearway {

/// How a study uses its machine. No result depends on it.
struct Resources {
    /// 0 is all.
    int threads = 0;
    SpillMaker spill;
};

/// Makes the replicate of each number, and calls `work(index, replicate, progress)`. Each leaves out what only a map of
/// its runs would show. They start in order, and no more exist at once than there are threads. The first exception
/// stops the others, and reaches the caller. `knownRuins(index)` comes first, and may spare a replicate its collapse.
void forEachReplicate(IntactCity& city, const RunSettings& settings, std::span<const std::uint64_t> numbers,
                      int threads, const Progress& progress,
                      const std::function<void(std::size_t, Replicate&, const Progress&)>& work,
                      const std::function<std::optional<Ruins>(std::size_t)>& knownRuins = {});

} // namespace clearway
