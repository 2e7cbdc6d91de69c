#pragma once

#include "core/base/progress.h"

#include <cstddef>
#include <iosfwd>
#include <memory>

namespace clearway {

/// Makes a stream for the samples of one run, as for SampleStore. Any thread may call it. It may give null.
using SpillMaker = std::function<std::shared_ptr<std::iostream>()>;

/// For runs that keep all their samples in memory.
inline std::shared_ptr<std::iostream> noSpill() {
    return nullptr;
}

/// Calls `work(index, progress)` for each of 0 .. count - 1. They start in order, and no more run at once than there
/// are threads (0 is all). The first exception stops the others, and reaches the caller.
void forEachReplicate(std::size_t count, int threads, const Progress& progress,
                      const std::function<void(std::size_t, const Progress&)>& work);

} // namespace clearway
