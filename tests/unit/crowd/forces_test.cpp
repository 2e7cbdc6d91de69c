#include "core/crowd/steering/predictive.h"
#include "core/crowd/steering/reynolds.h"

#include <gtest/gtest.h>

namespace clearway {
namespace {

void expectNear(Vec2 found, Vec2 wanted) {
    EXPECT_NEAR(found.x, wanted.x, 1e-3);
    EXPECT_NEAR(found.y, wanted.y, 1e-3);
}

Body walking(Vec2 position, Vec2 velocity) {
    return {.position = position, .velocity = velocity, .radius_m = 0.2, .stream = 0};
}

/// The first body wants to go east at 1 m/s, and sees and feels the rest.
struct View {
    std::vector<Body> bodies;
    Percept percept;
    SteeringInput now;

    explicit View(std::vector<Body> all) : bodies(std::move(all)), now{bodies[0], percept, bodies, {1, 0}, 1} {
        for (Slot other(1); other.index() < bodies.size(); ++other) {
            percept.seen.people[percept.seen.count++] = percept.felt.people[percept.felt.count++] = other;
        }
    }

    [[nodiscard]] ForceInput input() const { return {.now = now, .step_s = 0.1}; }
};

TEST(Reynolds, SeekAndArriveAskForTheVelocityThatIsLacking) {
    expectNear(reynolds::seek({0, 1}, {1, 0}, 1.5), {1.5, -1});
    expectNear(reynolds::arrive({1, 0}, {1, 0}, 1.2, 0.5), {0.3 - 1, 0});
    expectNear(reynolds::arrive({1, 0}, {1, 0}, 1.2, 9), {0.2, 0});
}

TEST(Reynolds, AvoidTurnsFromACollisionAndNotFromAMiss) {
    const Body self = walking({}, {1, 0});
    expectNear(reynolds::avoid(self, walking({3, 0.2}, {-1, 0}), 1), {0, -0.8 * (1 - 1.5 / 3)});
    expectNear(reynolds::avoid(self, walking({3, -0.2}, {-1, 0}), 1), {0, 0.4});
    expectNear(reynolds::avoid(self, walking({3, 0.6}, {-1, 0}), 1), {});
    expectNear(reynolds::avoid(self, walking({3, 0}, {2, 0}), 1), {});
}

TEST(Reynolds, AWallIsFollowedAtItsOffset) {
    expectNear(reynolds::followWall({0.6, 0.8}, 1, {{0, 1}, 0.08}), {1, 0});
    expectNear(reynolds::followWall({0.6, 0.8}, 1, {{0, 1}, 0.38}), unit({0.6, 0.6}));
    expectNear(reynolds::followWall({0.6, -0.8}, 1, {{0, 1}, 0.08}), {0.6, -0.8});
}

TEST(Reynolds, TheThreeRulesOfBoids) {
    const View view({walking({}, {1, 0}), walking({0.5, 0}, {1, 1}), walking({1.5, 2}, {0, 0})});
    expectNear(reynolds::separation(view.input()), {-0.5 * (1 / 0.5 - 1), 0});
    expectNear(reynolds::cohesion(view.now), Vec2{1, 1} * 0.03);
    expectNear(reynolds::alignment(view.now), Vec2{-0.5, 0.5} * 0.2);
}

TEST(SocialForce, EachForceHasHelbingsSize) {
    expectNear(social_force::goal({0, 1}, {1.5, 0}), {3, -2});
    EXPECT_NEAR(social_force::proximity(0, 1), 25, 1e-9);
    EXPECT_NEAR(social_force::proximity(-0.16, 1), 3.383, 1e-3);
    EXPECT_NEAR(social_force::body(0.01), 15, 1e-9);
    EXPECT_NEAR(social_force::sliding(0.01, 0.5), 15, 1e-9);
    EXPECT_EQ(social_force::body(-0.01), 0);
    EXPECT_EQ(social_force::sliding(-0.01, 0.5), 0);
}

TEST(SocialForce, SomebodyComesToRestWhereTheGoalAndProximityBalance) {
    View view({walking({}, {}), walking({3, 0}, {})});
    double furthest = 0;
    for (int step = 0; step < 200; ++step) {
        view.bodies[0].velocity = social_force::velocity(view.input());
        view.bodies[0].position += view.bodies[0].velocity * 0.1;
        furthest = std::max(furthest, view.bodies[0].position.x);
    }
    const double balance = 3 - 0.43 - 0.08 * std::log(25 / 2.0);
    expectNear(view.bodies[0].position, {balance, 0});
    expectNear(view.bodies[0].velocity, {});
    EXPECT_LT(furthest, 3 - 0.4);
}

TEST(Predictive, ACollisionIsWithThePersonalSpace) {
    // A radius that a float holds exactly. With the personal space, two of them make 0.7 m.
    const auto timeTo = [](Vec2 position, Vec2 velocity) {
        return predictive::collisionTime({.radius_m = 0.25}, {1, 0}, {position, velocity, 0.25}, 1);
    };
    EXPECT_NEAR(timeTo({4.7, 0}, {-1, 0}), 2, 1e-9);
    EXPECT_NEAR(timeTo({3, 0.42}, {}), 3 - 0.56, 1e-9);
    EXPECT_EQ(timeTo({3, 0.8}, {}), kInfinity);
    EXPECT_EQ(timeTo({-3, 0}, {}), kInfinity);
}

TEST(Predictive, EvasionRisesAsTheCollisionNears) {
    for (const auto& [distance_m, force] : {std::pair{7.0, 0.0}, {5, 1}, {2, 2}, {0.25, 4}, {0, 20}}) {
        EXPECT_NEAR(predictive::evasion(distance_m), force, 1e-9) << distance_m;
    }
}

TEST(Predictive, TheForceLeadsFromWhereTheOtherWillBe) {
    const View view({walking({}, {1, 0}), walking({3, 0.36}, {})});
    expectNear(predictive::velocity(view.input()), Vec2{1, 0} + unit({-0.48, -0.37}) * 2 * 0.1);
}

} // namespace
} // namespace clearway
