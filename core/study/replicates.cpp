#include "core/study/replicates.h"

#include "core/base/parallel.h"
#include "core/geometry/overlay.h"

#include <atomic>
#include <mutex>

namespace clearway {
namespace {

/// Hands out the replicates, and adds up their progress.
class Queue {
public:
    Queue(std::size_t count, const Progress& progress) : count_(count), progress_(progress) {}

    void serve(const std::function<void(std::size_t, const Progress&)>& work) {
        try {
            for (std::size_t index = next_++; index < count_ && !hasFailed_; index = next_++) {
                double reached = 0;
                const Progress own({.report = [&](std::string_view, double fraction) { advance(reached, fraction); },
                                    .isCancelled = [this] { return hasFailed_ || progress_.isCancelled(); }});
                const InterruptibleOverlay interruptible(own);
                work(index, own);
                advance(reached, 1);
            }
        } catch (...) {
            if (!hasFailed_.exchange(true)) {
                failure_ = std::current_exception();
            }
        }
    }

    void throwIfFailed() const {
        if (failure_) {
            std::rethrow_exception(failure_);
        }
    }

private:
    void advance(double& reached, double fraction) {
        const std::scoped_lock lock(mutex_);
        if (fraction > reached) {
            done_ += fraction - reached;
            reached = fraction;
            progress_.advance(done_ / static_cast<double>(count_));
        }
    }

    std::size_t count_;
    const Progress& progress_;
    std::atomic<std::size_t> next_ = 0;
    std::atomic<bool> hasFailed_ = false;
    std::exception_ptr failure_;
    std::mutex mutex_;
    double done_ = 0;
};

} // namespace

void forEachReplicate(std::size_t count, int threads, const Progress& progress,
                      const std::function<void(std::size_t, const Progress&)>& work) {
    if (count == 0) {
        return;
    }
    progress.advance(0);
    const int available = threadCount(threads);
    const std::size_t servers = std::min(count, static_cast<std::size_t>(available));
    Queue queue(count, progress);
    withThreads(available, [&] {
        // Each has threads of its own, so one that waits inside a replicate never starts on another.
        parallelFor(servers, [&](std::size_t) {
            withThreads(available / static_cast<int>(servers), [&] { queue.serve(work); });
        });
    });
    queue.throwIfFailed();
}

} // namespace clearway
