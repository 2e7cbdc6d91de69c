#include "core/base/jobs.h"

#include <oneapi/tbb/task_arena.h>
#include <oneapi/tbb/task_group.h>

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>

namespace clearway {
namespace {

/// Hands out the jobs, and adds up their progress.
class Queue {
public:
    Queue(std::size_t count, const Progress& progress, const std::function<void(std::size_t, const Progress&)>& work)
        : count_(count), progress_(progress), work_(work) {}

    std::size_t take() { return next_++; }

    /// No exception leaves it, for TBB would answer one by skipping parts of the other jobs' loops.
    void serveFrom(std::size_t index) {
        try {
            for (; index < count_ && !hasFailed_; index = take()) {
                double reached = 0;
                work_(index, Progress({.report = [&](std::string_view, double fraction) { advance(reached, fraction); },
                                       .isCancelled = [this] { return hasFailed_ || progress_.isCancelled(); }}));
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
    const std::function<void(std::size_t, const Progress&)>& work_;
    std::atomic<std::size_t> next_ = 0;
    std::atomic<bool> hasFailed_ = false;
    std::exception_ptr failure_;
    std::mutex mutex_;
    double done_ = 0;
};

} // namespace

void forEachJob(std::size_t count, const Progress& progress,
                const std::function<void(std::size_t, const Progress&)>& work) {
    if (count == 0) {
        return;
    }
    progress.advance(0);
    Queue queue(count, progress, work);
    const std::size_t first = queue.take();
    const std::size_t servers = std::min(count, static_cast<std::size_t>(tbb::this_task_arena::max_concurrency()));
    tbb::task_group others;
    for (std::size_t server = 1; server < servers; ++server) {
        others.run([&queue] { queue.serveFrom(queue.take()); });
    }
    queue.serveFrom(first);
    others.wait();
    queue.throwIfFailed();
}

void together(const std::vector<std::function<void(const Progress&)>>& jobs, const Progress& progress) {
    forEachJob(jobs.size(), progress, [&jobs](std::size_t index, const Progress& own) { jobs[index](own); });
}

void undisturbed(const std::function<void()>& work) {
    tbb::this_task_arena::isolate(work);
}

} // namespace clearway
