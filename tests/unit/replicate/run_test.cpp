#include "core/base/errors.h"
#include "tests/unit/support/runs.h"

#include <gtest/gtest.h>

#include <atomic>

namespace clearway {
namespace {

using namespace testing;

Trial shakenStreet(int people) {
    Trial trial = streetOfHouses(people);
    trial.scene.buildings[4].damage = Damage::Collapse;
    trial.scene.buildings[9].damage = Damage::Facade;
    trial.cars = {{box(20, 4, 24.4, 5.8)}, {box(40, -5.8, 44.4, -4)}};
    trial.settings.crowd.onArrival = OnArrival::Gather;
    return trial;
}

TEST(Run, ASeedGivesOneResultOnAnyNumberOfThreads) {
    Trial trial = shakenStreet(400);
    trial.settings.population.delay.range_s = {0, 5};
    trial.settings.crowd.duration_s = 30;
    const RunResult one = trial.run();
    trial.settings.threads = 2;
    EXPECT_TRUE(haveSameTracks(one, trial.run()));
    trial.settings.key.replicate = 1;
    EXPECT_FALSE(haveSameTracks(one, trial.run()));
}

TEST(Run, ACarThatNobodyComesNearChangesNothing) {
    Trial trial = shakenStreet(80);
    trial.scene.area = box(0, -19, 180, 19);
    const RunResult without = trial.run();
    trial.cars.push_back({box(170, 15, 174.4, 16.8)});
    EXPECT_TRUE(haveSameTracks(without, trial.run()));
}

TEST(Run, WhoeverIsStillWalkingAtTheEndIsEnRoute) {
    Trial trial = streetOfHouses(30);
    trial.settings.crowd.duration_s = 20;
    trial.settings.population.streetShare = 0;
    const RunResult result = trial.run();
    EXPECT_EQ(result.analysis.summary.enRoute, 30);
    EXPECT_DOUBLE_EQ(*result.analysis.summary["mean_s"], 20);
}

TEST(Run, EachStageNamesItselfAndCanBeCancelled) {
    const Trial trial = shakenStreet(20);
    for (const StageTime& stage : trial.run().times) {
        std::atomic<bool> reached = false;
        const Progress progress(
            {.report = [&](std::string_view name, double) { reached = reached || name == stage.stage; },
             .isCancelled = [&] { return reached.load(); }});
        EXPECT_THROW(std::ignore = trial.run(progress), Cancelled) << stage.stage;
    }
}

} // namespace
} // namespace clearway
