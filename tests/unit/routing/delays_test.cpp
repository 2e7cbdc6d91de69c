#include "core/routing/delays.h"

#include "core/base/random.h"

#include <gtest/gtest.h>

#include <map>

namespace clearway {
namespace {

TEST(Delays, AQueueCostsByTheMetresInIt) {
    const std::vector<Delays::Queue> queues{{{0, 0}, 4}, {{-1, 0}, 2}};
    const Delays delays(queues, {});
    EXPECT_NEAR(delays.along({{-30, 1}, {30, 1}}), 1.5 * 4 + 1.5 * 2, 1e-9);
    EXPECT_NEAR(delays.along({{1, 0.5}, {1, -9}}), 0.5 * 4, 1e-9);
    EXPECT_EQ(delays.along({{-30, 2}, {30, 2}}), 0);
    EXPECT_EQ(delays.along({{1, 1}, {1, 1}}), 0);
}

TEST(Delays, OnlyTheDearestBarOnAStretchCounts) {
    const Delays delays({}, {{{{0, -1}, {0, 1}}, 7}, {{{5, -1}, {5, 1}}, 20}});
    EXPECT_EQ(delays.along({{-1, 0}, {1, 0}}), 7);
    EXPECT_EQ(delays.along({{9, 0}, {-1, 0}}), 20);
    EXPECT_EQ(delays.along({{-1, 2}, {9, 2}}), 0);
}

TEST(Delays, AnyStretchCostsWhatFineProbesFind) {
    Random random({1}, "delays");
    const auto anywhere = [&] { return Vec2{random.uniform(-40, 40), random.uniform(-40, 40)}; };
    std::map<std::pair<int, int>, double> losses;
    std::vector<Delays::Queue> queues;
    for (int cell = 0; cell < 600; ++cell) {
        queues.push_back({Square::of(anywhere(), Delays::kCell_m), random.uniform(0, 3)});
        losses[{queues.back().cell.column, queues.back().cell.row}] = queues.back().loss;
    }
    const Delays delays(queues, {});
    constexpr int kProbes = 5000;
    for (int trial = 0; trial < 40; ++trial) {
        const Segment stretch{anywhere(), anywhere()};
        double sum = 0;
        for (int probe = 0; probe < kProbes; ++probe) {
            const Square cell = Square::of(stretch.at((probe + 0.5) / kProbes), Delays::kCell_m);
            sum += losses[{cell.column, cell.row}];
        }
        EXPECT_NEAR(delays.along(stretch), sum / kProbes * distance(stretch.from, stretch.to), 0.15);
    }
}

} // namespace
} // namespace clearway
