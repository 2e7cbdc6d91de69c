#include "core/base/ranges.h"
#include "tests/unit/support/runs.h"

#include <gtest/gtest.h>

namespace clearway {
namespace {

using namespace testing;

/// When and where somebody first passes x = 0.
struct Passing {
    double time_s = kInfinity;
    double y = 0;
};

Passing passingOf(const Journey& journey) {
    const std::vector<TrackPoint>& points = journey.track.points;
    const auto past = std::ranges::find_if(points, [](const TrackPoint& point) { return point.x > 0; });
    return past == points.end()
               ? Passing{}
               : Passing{journey.track.timeOf(static_cast<std::size_t>(past - points.begin())), past->y};
}

/// People a second, from the first tenth of them to the last.
double flowOf(const RunResult& result) {
    std::vector<double> times =
        transformed(result.record.journeys, [](const Journey& it) { return passingOf(it).time_s; });
    std::ranges::sort(times);
    const std::size_t first = times.size() / 10;
    const std::size_t last = times.size() * 9 / 10;
    return static_cast<double>(last - first) / (times[last] - times[first]);
}

std::ptrdiff_t passedNorthOf(double y, const RunResult& result) {
    return std::ranges::count_if(result.record.journeys, [y](const Journey& it) { return passingOf(it).y > y; });
}

/// A row of cars along x = 0, with a gap at y = 0 and an open end at `end`.
Trial carRow(double gap, double end) {
    Trial trial(box(-60, -10, 20, end + 2), {box(15, -1, 18, 1)});
    trial.cars = {{box(-0.9, -10, 0.9, -gap / 2)}, {box(-0.9, gap / 2, 0.9, end)}};
    return trial;
}

TEST(Queueing, OneLanePassesWhatRealPeopleDo) {
    for (const auto& [width, measured] : {std::pair{0.5, 1.2}, {0.7, 1.62}}) {
        Trial trial = twoRooms(width, 1);
        trial.addCrowd(75, {{-7, -3}, {-0.5, 3}}, {.site = SiteId(0)});
        EXPECT_NEAR(flowOf(trial.run()), measured, 0.15 * measured);
    }
}

TEST(Queueing, ThoseWhoWaitDoNotMillAbout) {
    Trial trial = twoRooms(0.5, 0.2);
    trial.addCrowd(100, {{-8, -4}, {-0.5, 4}}, {.site = SiteId(0)});
    const RunResult result = trial.run();
    const double straight_m = sumOf(result.people, [](const Person& person) { return length(person.start) + 9.2; });
    EXPECT_LT(sumOf(result.record.journeys, &Journey::path_m), 1.1 * straight_m);
}

TEST(Queueing, PeopleBoundForDifferentSitesPassANeckAsOneQueue) {
    const auto flow = [](bool isMixed) {
        Trial trial(unionOf({box(-10, -5, 0, 5), box(0, -0.75, 1, 0.75), box(1, -5, 60, 5)}),
                    {box(59, -5, 60, 5), box(20, 4, 22, 5)});
        trial.addCrowd(120, {{-9, -4}, {-0.5, 4}});
        for (std::size_t person = 0; person < 120; ++person) {
            trial.scene.origins[person].site = SiteId(isMixed ? person % 2 : 0);
        }
        return flowOf(trial.run());
    };
    EXPECT_GT(flow(true), 0.85 * flow(false));
}

TEST(Queueing, ASqueezeIsShunnedOnlyWhereTheWayRoundIsShort) {
    for (const auto& [end, goRound] : {std::pair{4.0, 1}, {20.0, 0}}) {
        Trial trial = carRow(0.5, end);
        trial.scene.origins = {{.position = {-15, 0}}};
        EXPECT_EQ(passedNorthOf(1, trial.run()), goRound);
    }
}

/// 150 people queue at the gap, and one comes up later from far behind.
Trial latecomerAtAQueue(double delay_s) {
    Trial trial = carRow(0.8, 25);
    trial.addCrowd(150, {{-10, -5}, {-1.5, 5}});
    trial.scene.origins.push_back({.position = {-55, 0}, .speed_ms = 1.3, .delay_s = delay_s});
    return trial;
}

TEST(Queueing, SomebodyWhoSeesAQueueGoesRoundWithoutJoiningIt) {
    Trial trial = latecomerAtAQueue(0);
    trial.addCrowd(250, {{-25, -5}, {-10.5, 5}});
    const Journey latecomer = trial.run().record.journeys[150];
    EXPECT_GE(latecomer.detours, 1);
    EXPECT_TRUE(
        std::ranges::none_of(latecomer.track.points, [](const TrackPoint& at) { return length(at.position()) < 10; }));
}

TEST(Queueing, SomebodyWhoComesAfterTheQueueTakesTheGap) {
    const Journey latecomer = latecomerAtAQueue(150).run().record.journeys.back();
    EXPECT_EQ(latecomer.detours, 0);
    EXPECT_NEAR(latecomer.path_m, 70, 1);
}

TEST(Queueing, AQueueSendsPeopleToAnotherSiteUnlessTheyWereToldTheirs) {
    const auto arrivedAtTheOther = [](std::optional<SiteId> told) {
        Trial trial(unionOf({box(-50, -5, 0, 5), box(0, -0.3, 1, 0.3), box(1, -5, 6, 5)}),
                    {box(4, -5, 6, 5), box(-50, -5, -48, 5)});
        trial.addCrowd(150, {{-12, -4}, {-1, 4}}, {.site = told});
        const RunResult result = trial.run();
        EXPECT_EQ(result.sites[0].arrived + result.sites[1].arrived, 150);
        for (std::size_t person = 0; person < 150; ++person) {
            EXPECT_EQ(result.people[person].site == SiteId(1),
                      result.record.journeys[person].track.points.back().x < -40);
        }
        return result.sites[1].arrived;
    };
    EXPECT_GT(arrivedAtTheOther(std::nullopt), 20);
    EXPECT_EQ(arrivedAtTheOther(SiteId(0)), 0);
}

/// The share of all seconds in which somebody walked at under a third of the usual speed.
double shareHeldUp(const RunResult& result) {
    double held = 0;
    double all = 0;
    for (const Journey& journey : result.record.journeys) {
        const std::vector<TrackPoint>& points = journey.track.points;
        for (std::size_t index = 10; index < points.size(); index += 10, ++all) {
            held += distance(points[index].position(), points[index - 10].position()) < 0.45 ? 1 : 0;
        }
    }
    return held / all;
}

TEST(Queueing, NoQueueFormsAtTheCornerOfAWideStreet) {
    Trial trial(unionOf({box(0, 0, 20, 70), box(0, 0, 50, 20)}), {box(45, 0, 50, 20)});
    trial.addCrowd(600, {{2, 32}, {18, 68}});
    EXPECT_LT(shareHeldUp(trial.run()), 0.01);
}

TEST(Queueing, ACrowdLeavesAFullPavementForTheCarriageway) {
    Trial trial(box(-50, 0, 45, 10), {box(40, 0, 45, 10)});
    trial.cars = {{box(-20, 1.5, 20, 3.3)}};
    trial.addCrowd(300, {{-49, 0}, {-25, 3.5}});
    EXPECT_GT(passedNorthOf(3, trial.run()), 150);
}

/// When the last of 100 has crossed a corridor of 2 m against 100 more. The seed also turns and shifts the scene.
double crossingTime(std::uint64_t seed) {
    Random random({seed}, "frame");
    const double turn = random.uniform(0, 6.28);
    const Vec2 shift{random.uniform(0, 3), random.uniform(0, 3)};
    const auto laid = [&](const Shape& shape) { return placed(shape, turn, shift); };
    Trial trial(laid(unionOf({box(-10, -5, 0, 5), box(-0.1, -1, 10.1, 1), box(10, -5, 20, 5)})),
                {laid(box(19.3, -5, 20, 5)), laid(box(-10, -5, -9.3, 5))});
    trial.addCrowd(100, {{-9, -4.5}, {-3, 4.5}}, {.site = SiteId(0)});
    trial.addCrowd(100, {{13, -4.5}, {19, 4.5}}, {.site = SiteId(1)});
    for (Origin& origin : trial.scene.origins) {
        origin.position = rotated(origin.position, direction(turn)) + shift;
    }
    trial.settings.key.seed = seed;
    return lastArrival(trial.run());
}

TEST(Queueing, NobodyGoesRoundAQueueByTheLaneOfTheOncoming) {
    for (std::uint64_t seed = 85; seed < 95; ++seed) {
        EXPECT_LT(crossingTime(seed), 210) << "seed " << seed;
    }
}

TEST(Queueing, TwoStreamsThatMeetAtACornerInTheOpenGoRoundEachOther) {
    Trial trial(difference(box(-60, -60, 20, 20), box(-60, -60, 0, 0)), {box(0, -60, 20, -57), box(-60, 0, -57, 20)});
    for (int bay = 0; bay < 8; ++bay) {
        trial.cars.push_back({box(-5.0 * bay, 9, 4.4 - 5.0 * bay, 10.8)});
        trial.cars.push_back({box(9, -5.0 * bay, 10.8, 4.4 - 5.0 * bay)});
    }
    trial.addCrowd(300, {{-45, 0.5}, {-8, 8}}, {.site = SiteId(0)});
    trial.addCrowd(300, {{0.5, -45}, {8, -8}}, {.site = SiteId(1)});
    // Pushing through the knot takes 340 to 420 s. About one seed in eight does that, so the median is judged.
    std::array<double, 5> last_s{};
    for (std::uint64_t seed = 1; double& each : last_s) {
        trial.settings.key.seed = seed++;
        each = lastArrival(trial.run());
    }
    std::ranges::sort(last_s);
    EXPECT_LT(last_s[2], 310);
}

TEST(Queueing, WheelchairsGetOutOfAQueueAtAGapThatTheyCannotPass) {
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
        Trial trial = carRow(0.75, 25);
        trial.settings.key.seed = seed;
        trial.settings.population.wheelchairShare = 0.1;
        trial.addCrowd(80, {{-9, -9}, {-1, 3}});
        EXPECT_LT(lastArrival(trial.run()), 240) << "seed " << seed;
    }
}

} // namespace
} // namespace clearway
