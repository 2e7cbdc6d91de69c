#include "core/base/repeated_loop.h"

#include "core/base/parallel.h"
#include "core/base/random.h"

#include <gtest/gtest.h>

namespace clearway {
namespace {

constexpr std::size_t kBatch = 16;

void expectEachVisitedOnce(RepeatedLoop& loop, std::size_t count) {
    std::vector<int> visits(count);
    loop.run(count, [&](RepeatedLoop::Batches& batches) {
        while (const std::optional<RepeatedLoop::Batch> batch = batches.next()) {
            EXPECT_LE(batch->count, kBatch);
            for (std::size_t index = 0; index < batch->count; ++index) {
                ++visits.at(batch->first + index);
            }
        }
    });
    EXPECT_EQ(visits, std::vector<int>(count, 1));
}

TEST(RepeatedLoop, VisitsEachIndexOnceWhileItsCountAndItsSharesChange) {
    for (const int threads : {1, 0}) {
        withThreads(threads, [] {
            RepeatedLoop loop(kBatch);
            Random random({}, "counts", 0);
            expectEachVisitedOnce(loop, 0);
            for (int run = 0; run < 300; ++run) {
                expectEachVisitedOnce(loop, random.index(700));
            }
        });
    }
}

} // namespace
} // namespace clearway
