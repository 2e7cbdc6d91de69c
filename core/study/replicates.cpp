#include "core/study/replicates.h"

#include "core/base/jobs.h"
#include "core/base/parallel.h"
#include "core/geometry/overlay.h"

namespace clearway {

void forEachReplicate(std::size_t count, int threads, const Progress& progress,
                      const std::function<void(std::size_t, const Progress&)>& work) {
    const auto atOnce = static_cast<std::size_t>(threadCount(threads));
    const auto run = [&](std::size_t index, const Progress& own) {
        const InterruptibleOverlay interruptible(own);
        // Only the last can be helped, by threads that have run out of replicates.
        if (index + atOnce < count) {
            withThreads(1, [&] { work(index, own); });
        } else {
            undisturbed([&] { work(index, own); });
        }
    };
    withThreads(threads, [&] { forEachJob(count, progress, run); });
}

} // namespace clearway
