#include "core/base/random.h"

#include <gtest/gtest.h>

#include <array>
#include <cmath>
#include <set>

namespace clearway {
namespace {

constexpr int kDraws = 100'000;

TEST(Random, OneKeyGivesOneStream) {
    Random first({7, 3}, "doors", 11);
    Random second({7, 3}, "doors", 11);
    for (int draw = 0; draw < 100; ++draw) {
        EXPECT_EQ(first.bits(), second.bits());
    }
}

TEST(Random, StreamsOfDifferentKeysShareNoDraw) {
    std::set<std::uint64_t> seen;
    for (std::uint64_t key = 0; key < 1000; ++key) {
        for (const char* purpose : {"", "ab", "ba"}) {
            Random random({key % 10, key / 10 % 10}, purpose, key / 100);
            seen.insert({random.bits(), random.bits(), random.bits()});
        }
    }
    EXPECT_EQ(seen.size(), 9000U);
}

TEST(Random, NeighbouringEntitiesAreUncorrelated) {
    double covariance = 0;
    for (std::uint64_t entity = 0; entity < kDraws; ++entity) {
        covariance += Random({}, "speed", entity).uniform(-1, 1) * Random({}, "speed", entity + 1).uniform(-1, 1);
    }
    EXPECT_NEAR(3 * covariance / kDraws, 0, 0.015);
}

TEST(Random, UniformDrawsFillTheirRangeEvenly) {
    Random random({}, "uniform");
    std::array<int, 10> values{};
    std::array<int, 10> indexes{};
    for (int draw = 0; draw < kDraws; ++draw) {
        ++values.at(static_cast<std::size_t>(std::floor(random.uniform(-4, 6) + 4)));
        ++indexes.at(random.index(10));
    }
    for (std::size_t bin = 0; bin < 10; ++bin) {
        EXPECT_NEAR(values.at(bin), kDraws / 10.0, 400);
        EXPECT_NEAR(indexes.at(bin), kDraws / 10.0, 400);
    }
}

TEST(Random, ChanceComesAsOftenAsAsked) {
    Random random({}, "chance");
    int hits = 0;
    for (int draw = 0; draw < kDraws; ++draw) {
        ASSERT_FALSE(random.chance(0));
        ASSERT_TRUE(random.chance(1));
        hits += random.chance(0.2) ? 1 : 0;
    }
    EXPECT_NEAR(hits, 0.2 * kDraws, 500);
}

TEST(Random, NormalDrawsHaveTheirMeanSpreadAndTails) {
    Random random({}, "normal");
    double sum = 0;
    double squares = 0;
    double inTails = 0;
    for (int draw = 0; draw < kDraws; ++draw) {
        const double off = random.normal(10, 2) - 10;
        sum += off;
        squares += off * off;
        inTails += std::abs(off) > 2 * 1.96 ? 1 : 0;
    }
    EXPECT_NEAR(sum / kDraws, 0, 0.03);
    EXPECT_NEAR(std::sqrt(squares / kDraws), 2, 0.02);
    EXPECT_NEAR(inTails / kDraws, 0.05, 0.003);
}

} // namespace
} // namespace clearway
