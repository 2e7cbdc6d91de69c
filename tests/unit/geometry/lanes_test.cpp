#include "core/geometry/lanes-inl.h"

#include <gtest/gtest.h>

namespace clearway::HWY_NAMESPACE {
namespace {

TEST(Lanes, KeepTheirOrder) {
    Lanes odd = lanesOf([](std::size_t lane) { return 2 * lane + 1; });
    EXPECT_EQ(odd.each()[2], 5);
    EXPECT_EQ((odd < 4.0).bits(), 0b0011U);
    EXPECT_EQ(firstLanes(3).bits(), 0b0111U);
    odd.set(1, -4);
    EXPECT_EQ(least(odd), -4);
    EXPECT_EQ(most(odd), 2 * kLanes - 1);
}

TEST(Lanes, DecayIsNearTheExponentialAndEnds) {
    EXPECT_EQ(decay(0.0).each()[0], 1);
    EXPECT_NEAR(decay(1.0).each()[0], std::exp(-1.0), 0.03);
    EXPECT_EQ(decay(9.0).each()[0], 0);
}

} // namespace
} // namespace clearway::HWY_NAMESPACE
