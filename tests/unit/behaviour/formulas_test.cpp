#include "core/behaviour/stress.h"
#include "core/behaviour/ties.h"

#include <gtest/gtest.h>

namespace clearway {
namespace {

TEST(Stress, EachStressorHasItsIntensity) {
    EXPECT_EQ(timePressure(130, 100), 30);
    EXPECT_EQ(timePressure(70, 100), 0);
    EXPECT_EQ(positionalStress(0, 10), 1);
    EXPECT_NEAR(positionalStress(10, 10), 0.6065, 1e-4);
    EXPECT_EQ(interpersonalStress(7, 3), 4);
    EXPECT_EQ(interpersonalStress(2, 3), 0);
}

TEST(Stress, IsPerceivedByStevensLaw) {
    EXPECT_NEAR(perceivedStress({.time_s = 25}), 0.5, 1e-9);
    EXPECT_NEAR(perceivedStress({.area = 0.3}), 0.3, 1e-9);
    EXPECT_NEAR(perceivedStress({.positional = 0.5}), 0.25, 1e-9);
    EXPECT_NEAR(perceivedStress({.interpersonal = 4}), 0.4, 1e-9);
    EXPECT_NEAR(perceivedStress({25, 0.3, 0.5, 4}), 1.45, 1e-9);
}

TEST(Stress, TheResponseIsLimitedInRateAndSize) {
    const StressSettings settings{.ratePerSecond = 0.2, .cap = 0.8};
    EXPECT_NEAR(stressResponse(0.1, 5, 0.5, settings), 0.2, 1e-9);
    EXPECT_NEAR(stressResponse(0.5, 0, 0.5, settings), 0.4, 1e-9);
    EXPECT_NEAR(stressResponse(0.5, 0.53, 0.5, settings), 0.53, 1e-9);
    EXPECT_NEAR(stressResponse(0.75, 5, 0.5, settings), 0.8, 1e-9);
}

TEST(Ties, DependenceTakesSpeedAndDrawsAHelper) {
    EXPECT_NEAR(dependentSpeed(1.2, 0.75), 0.3, 1e-9);
    EXPECT_EQ(dependentSpeed(1.2, 0.95), 0);
    EXPECT_NEAR(altruismForce({.ties = {.altruism = 0.5}}, {.start = {30, 40}, .ties = {.dependence = 0.8}}, {}), 20,
                1e-9);
}

TEST(Ties, EachFamilyIsOfOneCohortAndHasOneDependant) {
    std::vector<Person> people(2000);
    for (std::size_t index = 0; index < people.size(); ++index) {
        people[index].cohort = static_cast<int>(index % 7);
    }
    drawTies(people, {.familyShare = 0.4, .aimlessShare = 0.5}, {});
    std::map<int, std::vector<Person>> families;
    for (const Person& person : people) {
        families[person.ties.family.value_or(0)].push_back(person);
    }
    const auto countAimless = [](const auto& all) {
        return std::ranges::count(all, true, [](const Person& it) { return it.ties.isAimless; });
    };
    EXPECT_NEAR(families[0].size(), 1200, 70);
    EXPECT_NEAR(countAimless(families[0]), 600, 70);
    families.erase(0);
    for (const auto& [number, members] : families) {
        EXPECT_TRUE(members.size() >= 2 && members.size() <= 4);
        EXPECT_EQ(std::ranges::count(members, members[0].cohort, &Person::cohort), std::ssize(members));
        EXPECT_EQ(std::ranges::count_if(members, [](const Person& it) { return it.ties.dependence >= 0.5; }), 1);
        EXPECT_EQ(countAimless(members), 0);
    }
}

} // namespace
} // namespace clearway
