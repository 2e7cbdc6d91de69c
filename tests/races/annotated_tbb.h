#pragma once

// oneTBB's library is not instrumented, so ThreadSanitizer cannot see that a task starts after it was handed out and
// ends before it is waited for. This header goes before each source of core/base. There, `tbb::` then finds the
// wrappers below, which run the real oneTBB and state those two orders and no other.

#include <oneapi/tbb/blocked_range.h>
#include <oneapi/tbb/partitioner.h>
#include <oneapi/tbb/task_group.h>

#include <functional>
#include <list>

// NOLINTBEGIN(readability-identifier-naming): the names are oneTBB's.
namespace clearway::tbb {

using namespace ::tbb;

/// Two addresses, since one would also order the tasks among themselves.
struct ForkAndJoin {
    char fork = 0;
    char join = 0;
};

void parallel_for(const blocked_range<std::size_t>& range,
                  const std::function<void(const blocked_range<std::size_t>&)>& work);
void parallel_for(std::size_t first, std::size_t last, const std::function<void(std::size_t)>& work,
                  const simple_partitioner& partitioner);

class task_group {
public:
    task_group();
    ~task_group();
    void run(std::function<void()> work);
    void wait();

private:
    ForkAndJoin order_;
    std::list<std::function<void()>> works_;
    ::tbb::task_group group_;
};

} // namespace clearway::tbb
// NOLINTEND(readability-identifier-naming)
