#include "core/city/traits.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <vector>

namespace clearway {
namespace {

constexpr std::size_t kPeople = 4000;

template <typename Measure>
double meanOver(const PopulationSettings& settings, Profile profile, const Measure& measure) {
    double sum = 0;
    for (std::size_t person = 0; person < kPeople; ++person) {
        sum += static_cast<double>(std::invoke(measure, drawTraits(settings, profile, {}, person)));
    }
    return sum / kPeople;
}

TEST(Traits, SpeedFollowsTheMixAndTheProfile) {
    EXPECT_NEAR(meanOver({}, Profile::Measured, &Traits::speed_ms), 1.34, 0.01);
    EXPECT_NEAR(meanOver({}, Profile::Urgent, &Traits::speed_ms), 2.65, 0.01);
    // The mean of the speeds by age, from 20 to 80, by the trapezium rule.
    EXPECT_NEAR(meanOver({.mix = PopulationMix::Public}, Profile::Measured, &Traits::speed_ms), 1.336, 0.015);
}

TEST(Traits, SlowWalkersAndWheelchairUsersComeInTheirShares) {
    const PopulationSettings settings{.slowShare = 0.2, .wheelchairShare = 0.1};
    EXPECT_NEAR(meanOver(settings, Profile::Urgent, [](const Traits& it) { return it.speed_ms < 1.1; }), 0.3, 0.02);
    EXPECT_NEAR(meanOver(settings, Profile::Urgent, [](const Traits& it) { return it.radius_m == 0.4; }), 0.1, 0.015);
}

TEST(Traits, ARangeChangesItsOwnTraitAndNoOther) {
    const PopulationSettings settings{.ranges = {.sightRange_m = Range{20, 30}}};
    for (std::size_t person = 0; person < 50; ++person) {
        const Traits changed = drawTraits(settings, Profile::Measured, {}, person);
        const Traits usual = drawTraits({}, Profile::Measured, {}, person);
        EXPECT_NEAR(changed.sightRange_m, 25, 5);
        EXPECT_EQ(changed.speed_ms, usual.speed_ms);
        EXPECT_EQ(changed.tolerance_s, usual.tolerance_s);
    }
}

TEST(Traits, DelaysHaveTheQuantilesOfOfficeDrills) {
    const auto quantile = [](DelaySettings settings, double share) {
        std::vector<double> delays(kPeople);
        for (std::size_t person = 0; person < kPeople; ++person) {
            delays[person] = drawDelay(settings, {}, person);
        }
        std::ranges::sort(delays);
        return delays[static_cast<std::size_t>(share * kPeople)];
    };
    EXPECT_NEAR(quantile({}, 0.5), 30, 1.5);
    EXPECT_NEAR(quantile({DelayDistribution::LogNormal, {0, 481}}, 0.5), 98, 6);
    EXPECT_NEAR(quantile({DelayDistribution::Weibull, {0, 349}}, 0.5), 102, 6);
    EXPECT_NEAR(quantile({DelayDistribution::Weibull, {0, 349}}, 0.95), 349, 20);
}

} // namespace
} // namespace clearway
