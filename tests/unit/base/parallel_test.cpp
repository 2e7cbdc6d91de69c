#include "core/base/parallel.h"

#include "core/base/errors.h"

#include <gtest/gtest.h>

#include <thread>
#include <vector>

namespace clearway {
namespace {

TEST(Parallel, VisitsEachIndexOnce) {
    for (const std::size_t count : {0U, 1U, 7U, 1000U}) {
        std::vector<int> visits(count);
        parallelFor(count, [&](std::size_t index) { ++visits[index]; }, 7);
        EXPECT_EQ(visits, std::vector<int>(count, 1));
    }
}

TEST(Parallel, AnExceptionReachesTheCallerAsItself) {
    const auto work = [](std::size_t index) {
        if (index == 900) {
            throw Cancelled();
        }
    };
    EXPECT_THROW(withThreads(0, [&] { parallelFor(1000, work); }), Cancelled);
}

TEST(Parallel, OneThreadIsTheCallersOwn) {
    std::vector<std::thread::id> threads(1000);
    withThreads(1, [&] { parallelFor(1000, [&](std::size_t index) { threads[index] = std::this_thread::get_id(); }); });
    EXPECT_EQ(threads, std::vector(1000, std::this_thread::get_id()));
}

} // namespace
} // namespace clearway
