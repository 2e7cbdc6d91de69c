#pragma once

#include <cstddef>
#include <functional>

namespace clearway {

/// Calls `work(begin, end)` on stretches of about `grain` that cover 0 .. count. An exception reaches the caller.
void parallelRanges(std::size_t count, std::size_t grain, const std::function<void(std::size_t, std::size_t)>& work);

/// Calls `work(index)` for each of 0 .. count - 1, in no fixed order.
template <typename Work>
void parallelFor(std::size_t count, const Work& work, std::size_t grain = 1) {
    parallelRanges(count, grain, [&work](std::size_t begin, std::size_t end) {
        for (std::size_t index = begin; index < end; ++index) {
            work(index);
        }
    });
}

/// How many threads a setting gives; 0 is all.
int threadCount(int threads);

/// Runs `work` with at most so many threads for its parallel loops; 0 is all.
void withThreads(int threads, const std::function<void()>& work);

} // namespace clearway
