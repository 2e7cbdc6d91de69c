#include "core/geometry/lanes.h"

#include "core/base/random.h"
#include "core/geometry/lanes_plain.h"

#include <gtest/gtest.h>

namespace clearway {
namespace {

/// Uses every operation, on numbers that a seed decides.
template <typename Kind>
std::vector<double> exercise(std::uint64_t seed) {
    Random random({}, "lanes", seed);
    const auto point = [&] { return Vec2{random.uniform(-9, 9), random.uniform(-9, 9)}; };
    const std::array points{point(), point(), point(), point()};
    const auto [x, y] = Kind::unzipped(points[0], points[1], points[2], points[3]);
    const auto mask = (x < y) | ((x <= Kind(0.0)) & (Kind(1.0) < y));
    std::vector<double> found{sum(x), least(y), static_cast<double>(mask.bits())};
    for (const Kind& result :
         {x + y, x - y, x * y, x / y, min(x, y), max(x, y), sqrt(abs(x)), choose(mask, x, y), onlyWhere(mask, x)}) {
        std::ranges::copy(result.each(), std::back_inserter(found));
    }
    return found;
}

TEST(Lanes, EveryProcessorGivesTheSameBits) {
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        EXPECT_EQ(exercise<Lanes>(seed), exercise<plain::Lanes>(seed));
    }
}

TEST(Lanes, KeepTheirOrder) {
    const Vec2Lanes points({1, 2}, {3, 4}, {5, 6}, {7, 8});
    EXPECT_EQ(dot(points, Vec2{1, 10}).each(), (std::array<float, 4>{21, 43, 65, 87}));
    EXPECT_EQ(firstLanes(3).bits(), 0b0111U);
    EXPECT_EQ(sum(points.x), 16);
    EXPECT_EQ(least(points.y), 2);
}

TEST(Lanes, DecayIsNearTheExponentialAndEnds) {
    EXPECT_EQ(decay(0.0), 1);
    EXPECT_NEAR(decay(1.0), std::exp(-1.0), 0.03);
    EXPECT_EQ(decay(9.0), 0);
}

} // namespace
} // namespace clearway
