// Compiled without instrumentation, as oneTBB's library is, so that the templates of its tasks go unseen too.
#include "tests/races/annotated_tbb.h"

#include <oneapi/tbb/parallel_for.h>

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming): ThreadSanitizer's own.
extern "C" void __tsan_acquire(void* address);
extern "C" void __tsan_release(void* address);
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)

namespace clearway::tbb {
namespace {

/// Lasts as long as a task runs.
class Running {
public:
    explicit Running(ForkAndJoin& order) : order_(order) { __tsan_acquire(&order_.fork); }
    ~Running() { __tsan_release(&order_.join); }

private:
    ForkAndJoin& order_;
};

/// Lasts until a loop's tasks have ended, whether or not one of them throws.
struct Forked : ForkAndJoin {
    Forked() { __tsan_release(&fork); }
    ~Forked() { __tsan_acquire(&join); }
};

} // namespace

void parallel_for(const blocked_range<std::size_t>& range,
                  const std::function<void(const blocked_range<std::size_t>&)>& work) {
    Forked order;
    ::tbb::parallel_for(range, [&](blocked_range<std::size_t> part) {
        const Running running(order);
        work(part);
    });
}

void parallel_for(std::size_t first, std::size_t last, const std::function<void(std::size_t)>& work,
                  const simple_partitioner& partitioner) {
    Forked order;
    const auto task = [&](std::size_t index) {
        const Running running(order);
        work(index);
    };
    ::tbb::parallel_for(first, last, task, partitioner);
}

task_group::task_group() = default;
task_group::~task_group() = default;

void task_group::run(std::function<void()> work) {
    const std::function<void()>& kept = works_.emplace_back(std::move(work));
    __tsan_release(&order_.fork);
    group_.run([this, &kept] {
        const Running running(order_);
        kept();
    });
}

void task_group::wait() {
    group_.wait();
    __tsan_acquire(&order_.join);
}

} // namespace clearway::tbb
