#include "core/base/jobs.h"

#include "core/base/errors.h"
#include "core/base/parallel.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <atomic>
#include <thread>

namespace clearway {
namespace {

TEST(Jobs, EachRunsOnceAndTheFirstOnTheCallersThread) {
    std::vector<int> runs(50);
    std::thread::id first;
    withThreads(0, [&] {
        forEachJob(runs.size(), {}, [&](std::size_t index, const Progress&) {
            ++runs[index];
            if (index == 0) {
                first = std::this_thread::get_id();
            }
        });
    });
    EXPECT_EQ(runs, std::vector<int>(runs.size(), 1));
    EXPECT_EQ(first, std::this_thread::get_id());
}

TEST(Jobs, TheirProgressAddsUpAndNeverFalls) {
    std::vector<double> shown;
    const Progress progress({.report = [&](std::string_view, double fraction) { shown.push_back(fraction); }});
    forEachJob(2, progress, [](std::size_t, const Progress& own) {
        own.advance(0.5);
        own.advance(0.25);
    });
    EXPECT_EQ(shown, (std::vector{0.0, 0.25, 0.5, 0.75, 1.0}));
}

TEST(Jobs, AFailureCancelsTheOthersAndReachesTheCallerAsItself) {
    const auto fail = [](const Progress&) { throw InputError("The disk is full."); };
    const auto runUntilCancelled = [](const Progress& own) {
        while (true) {
            own.throwIfCancelled();
        }
    };
    EXPECT_THROW(together({fail, runUntilCancelled, runUntilCancelled}, {}), InputError);
}

TEST(Jobs, AFailureLeavesTheLoopsOfTheOthersWhole) {
    constexpr std::size_t kCount = 200'000;
    std::atomic<std::size_t> visited = 0;
    const auto loop = [&](const Progress&) { parallelFor(kCount, [&](std::size_t) { ++visited; }); };
    EXPECT_THROW(together({loop, [](const Progress&) { throw Cancelled(); }}, {}), Cancelled);
    EXPECT_TRUE(visited == 0 || visited == kCount) << visited;
}

} // namespace
} // namespace clearway
