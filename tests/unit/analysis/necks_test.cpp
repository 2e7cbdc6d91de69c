#include "core/analysis/necks.h"
#include "core/geometry/overlay.h"
#include "tests/unit/support/shapes.h"

#include <gtest/gtest.h>

namespace clearway {
namespace {

using namespace testing;

constexpr int kPeople = 20;
using Course = std::function<Vec2(int person, double time_s)>;

HoldUps holdUpsOf(const Course& course, double duration_s, double wanted_ms = 1.3) {
    SampleStore samples;
    for (int tick = 0; tick * kAnalysisInterval_s < duration_s; ++tick) {
        const double time_s = tick * kAnalysisInterval_s;
        for (int person = 0; person < kPeople; ++person) {
            const Vec2 at = course(person, time_s);
            samples.add({PersonId(static_cast<std::size_t>(person)), static_cast<float>(at.x), static_cast<float>(at.y),
                         static_cast<float>(time_s)});
        }
    }
    return findHoldUps(samples, std::vector(kPeople, 1.3), [wanted_ms](const Sample&) { return wanted_ms; }, {});
}

/// A file with 0.4 m to each creeps east to x = 0, which lets one through every 4 s.
Vec2 inFile(int person, double time_s) {
    const double since_s = time_s - 4.0 * (person + 1);
    return {since_s * (since_s < 0 ? 0.1 : 1.3), 0.3};
}

/// The necks of that file where two barriers leave it a gap of 0.8 m.
std::vector<Neck> necksBetween(Hazard north, Hazard south) {
    const std::vector<Barrier> barriers{{box(0, 0.7, 1, 10), north}, {box(0, -10, 1, -0.1), south}};
    const Shape walkable = difference(difference(box(-50, -10, 200, 10), barriers[0].shape), barriers[1].shape);
    const std::vector<NamedStreet> streets{{"", {{{{-50, 0}, {50, 0}}, 6}}},
                                           {"Far Street", {{{{-50, 25}, {50, 25}}, 6}}},
                                           {"Near Street", {{{{-50, -9}, {50, -9}}, 6}}}};
    return necksOf(holdUpsOf(inFile, 100).queues, {walkable, barriers, streets}, {});
}

TEST(Necks, AQueueHasItsHeadInTheGapAndItsSizeAndItsStreet) {
    const std::vector<Neck> necks = necksBetween(Hazard::Building, Hazard::Car);
    ASSERT_EQ(necks.size(), 1U);
    const Neck& neck = necks.front();
    EXPECT_NEAR(neck.gap_m.value(), 0.8, 1e-6);
    EXPECT_LT(distance(neck.head, {0.5, 0.3}), 0.6);
    EXPECT_EQ(neck.street, "Near Street");
    EXPECT_NEAR(neck.mostAtOnce, kPeople, 1);
    EXPECT_NEAR(neck.length_m, 8, 1);
    EXPECT_NEAR(neck.lasted_s, 4 * (kPeople - 3), 6) << "the last three are no queue";
    EXPECT_NEAR(neck.queued_s, 4 * kPeople * (kPeople + 1) / 2.0, 100);
}

TEST(Necks, ACarOnEitherSideIsTheCauseAndThenRubble) {
    EXPECT_EQ(necksBetween(Hazard::Car, Hazard::Rubble).at(0).cause, NeckCause::Car);
    EXPECT_EQ(necksBetween(Hazard::Building, Hazard::Car).at(0).cause, NeckCause::Car);
    EXPECT_EQ(necksBetween(Hazard::Building, Hazard::Rubble).at(0).cause, NeckCause::Rubble);
    EXPECT_EQ(necksBetween(Hazard::Building, Hazard::Obstacle).at(0).cause, NeckCause::Wall);
}

TEST(Necks, ACarBesideAQueueInTheOpenIsNotItsCauseButRubbleUnderfootIs) {
    const std::vector<Barrier> car{{box(-2, 0.7, 2.4, 2.5), Hazard::Car}};
    const Shape walkable = difference(box(-50, -10, 200, 10), car[0].shape);
    const Neck neck = necksOf(holdUpsOf(inFile, 100).queues, {walkable, car, {}}, {}).at(0);
    EXPECT_EQ(neck.cause, NeckCause::Crowd);
    EXPECT_FALSE(neck.gap_m);
    const NeckGround strewn{walkable, car, {}, [](Vec2 point) { return point.x < 0; }};
    EXPECT_EQ(necksOf(holdUpsOf(inFile, 100).queues, strewn, {}).at(0).cause, NeckCause::Rubble);
}

TEST(Necks, ADenseCrowdThatWalksAndSlowPeopleFarApartAreNoQueue) {
    EXPECT_TRUE(holdUpsOf([](int person, double time_s) { return Vec2{0.4 * person + time_s, 0}; }, 60).queues.empty());
    EXPECT_TRUE(holdUpsOf([](int person, double) { return Vec2{2.0 * person, 0}; }, 60).queues.empty());
}

TEST(Standstills, AreOfThoseWhoGainUnderAMetreInTwoMinutesUnlessTheyWantToStand) {
    const auto threeBarelyMove = [](int person, double time_s) {
        return Vec2{time_s * (person < 3 ? 0.9 : 1.1) / 120, person == 0 ? -100 : 2.0 * person};
    };
    const std::vector<Vec2> places = holdUpsOf(threeBarelyMove, 300).standstills;
    ASSERT_EQ(places.size(), 3U);
    EXPECT_EQ(largestKnot(places).count, 2);
    EXPECT_TRUE(holdUpsOf(threeBarelyMove, 110).standstills.empty());
    EXPECT_TRUE(holdUpsOf(threeBarelyMove, 300, 0).standstills.empty());
}

} // namespace
} // namespace clearway
