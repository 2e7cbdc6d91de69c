#include "core/study/neck_tally.h"

#include <gtest/gtest.h>

namespace clearway {
namespace {

Neck neckAt(double x, NeckCause cause, double gap_m, double people) {
    return {.head = {x, 0}, .cause = cause, .gap_m = gap_m, .people = people, .queued_s = 10 * people};
}

TEST(NeckTally, CountsEachEarthquakeOnceAtEachPlace) {
    using enum NeckCause;
    const std::vector<ReplicateRecord> replicates{{0, {{.necks = {neckAt(0, Car, 1, 30), neckAt(8, Wall, 3, 10)}}}},
                                                  {1, {{.necks = {neckAt(2, Rubble, 2, 60), neckAt(100, Wall, 3, 8)}}}},
                                                  {2, {{.necks = {neckAt(-3, Car, 0.5, 20)}}}},
                                                  {3, {DesignRun()}}};
    const std::vector<NeckTally> tallies = tallyNecks(replicates, 0);
    ASSERT_EQ(tallies.size(), 2U);
    EXPECT_EQ(tallies[0].replicates, 3);
    EXPECT_EQ(tallies[0].byCars, 2);
    EXPECT_EQ(tallies[0].neck,
              (Neck{.head = {2, 0}, .cause = Car, .gap_m = 0.75, .people = 40, .queued_s = 1200.0 / 4}));
    EXPECT_EQ(tallies[1].replicates, 1);
    EXPECT_EQ(tallies[1].byCars, 0);
}

} // namespace
} // namespace clearway
