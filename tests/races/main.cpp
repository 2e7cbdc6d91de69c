#include "core/base/parallel.h"

#include <gtest/gtest.h>
#include <oneapi/tbb/global_control.h>

/// Runs the tests on more threads than most machines have cores.
int main(int count, char** arguments) {
    constexpr int kThreads = 16;
    testing::InitGoogleTest(&count, arguments);
    const tbb::global_control threads(tbb::global_control::max_allowed_parallelism, kThreads);
    int status = 1;
    clearway::withThreads(kThreads, [&status] { status = RUN_ALL_TESTS(); });
    return status;
}
