#include "core/base/random.h"
#include "core/crowd/stepping.h"
#include "core/geometry/disc_set.h"
#include "tests/unit/support/instruction_sets.h"
#include "tests/unit/support/shapes.h"

#include <numbers>
#include <set>

namespace clearway {
namespace {

constexpr double kRay_m = 3.5;
constexpr double kOthersReach_m = 0.8;

/// People of all heights among boxes of all heights, with a throng round a pillar in one corner. Each has had one look.
struct Yard {
    Shape area = testing::box(-2, -2, 42, 42);
    std::vector<Barrier> barriers;
    std::optional<Walls> index;
    IdVector<Slot, Body> bodies;
    IdVector<Slot, Walker> walkers;

    explicit Yard(std::uint64_t seed) {
        Random random({seed}, "yard");
        for (int box = 0; box < 12; ++box) {
            const Vec2 place{random.uniform(5, 35), random.uniform(5, 35)};
            barriers.push_back({testing::placed(testing::box(-2, -1, 2, 1), random.uniform(0, 3), place), Hazard::Car,
                                random.uniform(0.8, 2.2)});
        }
        Ring pillar;
        for (int corner = 0; corner < 40; ++corner) {
            pillar.push_back(Vec2{3, 3} + direction(corner * std::numbers::pi / 20) * 0.5);
        }
        barriers.push_back({{{pillar}}, Hazard::Building, 3});
        DiscSet taken(0.2);
        for (int attempt = 0; attempt < 400; ++attempt) {
            const double side_m = attempt % 2 == 0 ? 40 : 7;
            const Vec2 place{random.uniform(0, side_m), random.uniform(0, side_m)};
            if (!taken.overlaps(place, 0.2) &&
                std::ranges::none_of(barriers, [&](const Barrier& box) { return contains(box.shape, place); })) {
                taken.add(place, 0.2);
                add(place, random);
            }
        }
        look();
    }

    void add(Vec2 place, Random& random) {
        const Traits traits{.sightRange_m = random.uniform(3, 12), .sightAngle_deg = random.uniform(90, 300)};
        const Vec2 heading = direction(random.uniform(0, 7));
        bodies.push_back({.position = place,
                          .velocity = heading * 1.2,
                          .radius_m = 0.2,
                          .heading = heading,
                          .height_m = static_cast<float>(random.uniform(1.1, 1.9))});
        // Somebody who walks to a place in a site needs no route.
        walkers.push_back({.phase = Phase::Gathering,
                           .legs = Legs(traits, {}, 0.1),
                           .place = place + heading * 20,
                           .traits = traits,
                           .sector = Sector(traits)});
    }

    void look() {
        const Walls& walls = index.emplace(barriers, area, Walls::Senses{.ray_m = kRay_m, .lowestSightline_m = 1});
        const GroundCost ground;
        CrowdGrid grid(bodies.size());
        grid.rebuild(bodies);
        std::vector<Slot> slots;
        for (Slot slot; bodies.has(slot); ++slot) {
            slots.push_back(slot);
        }
        Perception perception({bodies, &grid, &walls, kOthersReach_m, 0.3});
        perceive({slots}, walkers, {bodies, &walls, &walls, &ground, {}, 0.1, 0.3, 0.1, SteeringModel::Reynolds},
                 perception);
    }

    [[nodiscard]] std::vector<Wall> walls() const {
        std::vector<Wall> all;
        forEachEdge(area, [&](const Segment& edge) { all.push_back({edge}); });
        for (const Barrier& barrier : barriers) {
            forEachEdge(barrier.shape, [&](const Segment& edge) { all.push_back({edge, barrier.height_m}); });
        }
        return all;
    }

    [[nodiscard]] bool sees(Slot slot, const Body& other, std::span<const Wall> all) const {
        const Body& self = bodies[slot];
        const Traits& traits = walkers[slot].traits;
        const Vec2 offset = other.position - self.position;
        const double angle_deg = std::acos(dot(unit(offset), self.heading)) * 180 / std::numbers::pi;
        return length(offset) <= traits.sightRange_m && angle_deg <= traits.sightAngle_deg / 2 &&
               std::ranges::none_of(all, [&](const Wall& wall) {
                   const double share = Segment{self.position, other.position}.crossing(wall.line);
                   return share <= 1 && wall.faces(self.position) &&
                          wall.height_m > std::lerp(kEyeShareOfHeight * self.height_m, other.height_m, share);
               });
    }

    template <typename Test>
    [[nodiscard]] std::set<Slot> nearest(Slot slot, std::size_t most, const Test& test) const {
        std::vector<std::pair<double, Slot>> found;
        for (Slot other; bodies.has(other); ++other) {
            if (other != slot && test(bodies[other])) {
                found.emplace_back(distance(bodies[other].position, bodies[slot].position), other);
            }
        }
        std::ranges::sort(found);
        std::set<Slot> kept;
        for (std::size_t index = 0; index < std::min(most, found.size()); ++index) {
            kept.insert(found[index].second);
        }
        return kept;
    }
};

template <typename Check>
void forEverybody(const Check& check) {
    testing::withEachInstructionSet([&] {
        for (std::uint64_t seed = 0; seed < 3; ++seed) {
            const Yard yard(seed);
            const std::vector<Wall> walls = yard.walls();
            for (Slot slot; yard.bodies.has(slot); ++slot) {
                check(yard, walls, slot);
            }
        }
    });
}

TEST(Senses, SightFindsTheNearestInTheSectorWhoAreNotHidden) {
    forEverybody([](const Yard& yard, std::span<const Wall> walls, Slot slot) {
        const auto& seen = yard.walkers[slot].percept.seen;
        EXPECT_EQ(std::set(seen.begin(), seen.end()),
                  yard.nearest(slot, kMostSeen, [&](const Body& other) { return yard.sees(slot, other, walls); }));
    });
}

TEST(Senses, TouchFindsTheNearestOnAnySideWhoCouldBeMetBeforeTheNextLook) {
    forEverybody([](const Yard& yard, std::span<const Wall> /*walls*/, Slot slot) {
        const double reach_m = 0.2 + 0.3 * topSpeed(yard.walkers[slot].traits) + kOthersReach_m + 0.005;
        const auto& felt = yard.walkers[slot].percept.felt;
        EXPECT_EQ(std::set(felt.begin(), felt.end()), yard.nearest(slot, kMostFelt, [&](const Body& other) {
            return distance(other.position, yard.bodies[slot].position) < reach_m;
        }));
    });
}

TEST(Senses, NoWallIsNearerThanTheClearance) {
    forEverybody([](const Yard& yard, std::span<const Wall> walls, Slot slot) {
        const Vec2 point = yard.bodies[slot].position;
        double nearest = kInfinity;
        for (const Wall& wall : walls) {
            nearest = std::min(nearest, distance(point, wall.line.nearestTo(point)));
        }
        EXPECT_LE(yard.walkers[slot].percept.wallFree_m, nearest);
        EXPECT_GE(yard.walkers[slot].percept.wallFree_m, std::min(nearest, kRay_m) - 0.02);
    });
}

TEST(Senses, ALookListsEachWallThatCouldBeFeltBeforeTheNext) {
    int overflows = 0;
    forEverybody([&](const Yard& yard, std::span<const Wall> walls, Slot slot) {
        const Vec2 point = yard.bodies[slot].position;
        const NearWalls& near = yard.walkers[slot].percept.walls;
        const std::span<const std::uint32_t> listed = near.listed(*yard.index, point);
        const double reach_m = 3 * 0.2 + 0.3 * topSpeed(yard.walkers[slot].traits);
        for (std::uint32_t number = 0; number < walls.size(); ++number) {
            if (distance(point, walls[number].line.nearestTo(point)) < reach_m) {
                EXPECT_EQ(std::ranges::count(listed, number), 1);
            }
        }
        EXPECT_TRUE(std::ranges::is_sorted(listed));
        overflows += near.count > near.numbers.size() ? 1 : 0;
    });
    EXPECT_GT(overflows, 0);
}

TEST(Senses, TheRayFindsAWallThatIsWalkedAtWithinItsReach) {
    forEverybody([](const Yard& yard, std::span<const Wall> walls, Slot slot) {
        const Body& body = yard.bodies[slot];
        const Segment ray{body.position, body.position + body.heading * (0.2 + 1.2 * kRayReach_s)};
        EXPECT_EQ(yard.walkers[slot].percept.sidestep.has_value(),
                  std::ranges::any_of(walls, [&](const Wall& wall) { return ray.crossing(wall.line) <= 1; }));
    });
}

} // namespace
} // namespace clearway
