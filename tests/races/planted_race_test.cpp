// Each test holds a real data race, which ThreadSanitizer must report. CMakeLists.txt looks for the report.
#include "core/base/jobs.h"
#include "core/base/parallel.h"
#include "core/base/repeated_loop.h"

#include <gtest/gtest.h>

#include <atomic>
#include <thread>

namespace clearway {
namespace {

class PlantedRace : public testing::Test {
protected:
    /// Waits for a second thread, so that one cannot take all the work. A relaxed atomic orders nothing.
    void race() {
        const int arrival = arrivals_.fetch_add(1, std::memory_order_relaxed);
        while (arrivals_.load(std::memory_order_relaxed) < 2) {
            std::this_thread::yield();
        }
        unguarded_ += arrival + 1;
    }

    void TearDown() override { EXPECT_GT(unguarded_, 0); }

private:
    std::atomic<int> arrivals_ = 0;
    int unguarded_ = 0;
};

TEST_F(PlantedRace, InAParallelFor) {
    parallelFor(100, [this](std::size_t) { race(); });
}

TEST_F(PlantedRace, InARepeatedLoop) {
    RepeatedLoop(1).run(100, [this](RepeatedLoop::Batches&) { race(); });
}

TEST_F(PlantedRace, InJobs) {
    forEachJob(100, {}, [this](std::size_t, const Progress&) { race(); });
}

} // namespace
} // namespace clearway
