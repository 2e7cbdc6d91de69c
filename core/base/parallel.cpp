#include "core/base/parallel.h"

#include <oneapi/tbb/blocked_range.h>
#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include <algorithm>

namespace clearway {

void parallelRanges(std::size_t count, std::size_t grain, const std::function<void(std::size_t, std::size_t)>& work) {
    if (count <= grain || tbb::this_task_arena::max_concurrency() == 1) {
        work(0, count);
        return;
    }
    tbb::parallel_for(tbb::blocked_range<std::size_t>(0, count, grain),
                      [&work](const tbb::blocked_range<std::size_t>& range) { work(range.begin(), range.end()); });
}

int threadCount(int threads) {
    // The number of cores, unless the program has told oneTBB to use more or fewer.
    const auto most = static_cast<int>(tbb::global_control::active_value(tbb::global_control::max_allowed_parallelism));
    return threads > 0 ? std::min(threads, most) : most;
}

void withThreads(int threads, const std::function<void()>& work) {
    tbb::task_arena(threadCount(threads)).execute(work);
}

} // namespace clearway
