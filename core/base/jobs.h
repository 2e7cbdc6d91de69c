#pragma once

#include "core/base/progress.h"

#include <cstddef>
#include <vector>

namespace clearway {

/// Calls `work(index, progress)` for each of 0 .. count - 1, and adds up their progress, less the names of its stages.
/// They start in order, the first on the caller's thread. A thread that finds none left helps with the loops of the
/// others, and one that waits for a loop may take up another job, unless it is `undisturbed`. The first exception
/// cancels the rest, and reaches the caller.
void forEachJob(std::size_t count, const Progress& progress,
                const std::function<void(std::size_t, const Progress&)>& work);

/// The same for a few jobs that differ.
void together(const std::vector<std::function<void(const Progress&)>>& jobs, const Progress& progress);

/// Runs `work` so that its thread takes up nothing else while it waits for a parallel loop.
void undisturbed(const std::function<void()>& work);

} // namespace clearway
