#include "core/study/kerbs.h"
#include "tests/unit/support/runs.h"

#include <gtest/gtest.h>

namespace clearway {
namespace {

using namespace testing;

/// A street 8 m wide, with short rows of cars along both kerbs.
struct ParkedStreet {
    Trial trial{box(0, -4, 60, 4), {box(57, -4, 60, 4)}};
    std::vector<Stall> stalls;

    ParkedStreet() {
        trial.addCrowd(30, {{0, -2}, {8, 2}});
        trial.settings.crowd.duration_s = 150;
        for (const double x : {10.0, 15.2, 26.0, 44.0, 49.2}) {
            park(box(x, 2.2, x + 4.4, 4));
            park(box(x, -4, x + 4.4, -2.2));
        }
    }

    void park(Shape car) { stalls.push_back({{std::move(car)}, stalls.size()}); }

    [[nodiscard]] KerbFindings ranked(std::size_t mostStalls = 20) const {
        return rankKerbs(trial.scene, {.stalls = stalls},
                         {.run = trial.settings, .replicates = 8, .trials = 2, .mostStalls = mostStalls}, {}, {});
    }
};

TEST(Kerbs, RowsAreCutIntoStretches) {
    std::vector<Stall> stalls;
    stalls.reserve(11);
    for (int car = 0; car < 10; ++car) {
        stalls.push_back({{placed(box(5.2 * car, 0, 5.2 * car + 4.4, 1.8), 0.7)}});
    }
    stalls.push_back({{placed(box(0, 5, 4.4, 6.8), 0.7)}});
    EXPECT_EQ(kerbStretchesOf(kerbSidesOf({}, stalls), stalls),
              (std::vector<Bays>{{0, 1, 2, 3}, {4, 5, 6, 7}, {8, 9}, {10}}));
}

TEST(Kerbs, APlantedBottleneckComesFirstAndIsProposed) {
    ParkedStreet street;
    street.park(box(36, 0.3, 38, 4));
    street.park(box(36, -4, 38, -0.3));
    const KerbFindings findings = street.ranked();
    EXPECT_EQ(findings.kerbs.front().stalls, (Bays{10, 11}));
    ASSERT_TRUE(findings.proposal);
    EXPECT_EQ(findings.proposal->stalls.size(), 10);
    EXPECT_GT(findings.steps.back().gain.low(), 2);
}

TEST(Kerbs, CarsThatCutEverybodyOffComeFirstThoughNobodyQueues) {
    ParkedStreet street;
    street.park(box(36, 0, 38, 4));
    street.park(box(36, -4, 38, 0));
    const KerbFindings findings = street.ranked(1);
    EXPECT_EQ(findings.kerbs.front().stalls, (Bays{10, 11}));
    EXPECT_GT(findings.kerbs.front().delay_s->mean, 90);
    EXPECT_FALSE(findings.proposal) << "two bays are more than the one that may go";
}

TEST(Kerbs, TwoWallsOfCarsInARowAreClearedTogether) {
    ParkedStreet street;
    street.stalls.clear();
    street.park(box(20, -4, 22, 4));
    street.park(box(44, -4, 46, 4));
    const KerbFindings findings = street.ranked();
    ASSERT_EQ(findings.steps.size(), 1U);
    EXPECT_EQ(findings.steps[0].stalls, (Bays{0, 1}));
    EXPECT_TRUE(findings.proposal);
}

TEST(Kerbs, AStreetWithNoBottleneckGetsNoProposal) {
    const KerbFindings findings = ParkedStreet().ranked();
    EXPECT_EQ(findings.kerbs.size(), 6);
    EXPECT_FALSE(findings.proposal);
}

} // namespace
} // namespace clearway
