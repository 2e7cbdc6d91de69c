// Some rules are written twice: for one person, and in lanes. These tests hold each pair equal.
#include "core/base/random.h"
#include "core/crowd/lanes/contacts-inl.h"
#include "core/crowd/lanes/heeding-inl.h"

#include <gtest/gtest.h>

namespace clearway::HWY_NAMESPACE {
namespace {

/// A person in each lane, who sees and feels one other, close by.
struct Pairs {
    IdVector<Slot, Body> bodies;
    IdVector<Slot, Walker> walkers;
    std::vector<Slot> slots;

    explicit Pairs(Random& random) : walkers(kLanes) {
        for (std::size_t index = 0; index < 2 * kLanes; ++index) {
            const Vec2 place = index < kLanes ? Vec2{} : anyWay(random) * random.uniform(0.4, 1);
            bodies.push_back({.position = place,
                              .velocity = anyWay(random) * random.uniform(0, 2),
                              .radius_m = 0.2,
                              .remaining_m = static_cast<float>(random.index(3)),
                              .way = anyWay(random),
                              .stream = random.chance(0.2) ? kNoGroup : static_cast<std::uint32_t>(random.index(2))});
        }
        for (Slot slot; walkers.has(slot); ++slot) {
            slots.push_back(slot);
            walkers[slot].percept.seen = {1, {Slot(kLanes + slot.index())}};
            walkers[slot].percept.felt = {1, {Slot(kLanes + slot.index())}};
        }
    }

    static Vec2 anyWay(Random& random) { return direction(random.uniform(0, 7)); }
    [[nodiscard]] const Body& otherOf(std::size_t lane) const { return bodies[Slot(kLanes + lane)]; }
};

bool holdsIn(Mask mask, std::size_t lane) {
    return (mask.bits() >> lane & 1U) != 0;
}

TEST(Twins, AgreeOnWhoQueuesTogetherAndWhoGoesFirst) {
    Random random({}, "queues");
    for (int trial = 0; trial < 300; ++trial) {
        Pairs pairs(random);
        const Group group({pairs.slots}, 0, pairs.walkers, pairs.bodies);
        const Seen seen(group);
        const Sighted& others = *seen.begin();
        group.forEach([&](std::size_t lane, const Walker&, const Body& self) {
            EXPECT_EQ(holdsIn(goTogether(group, others, others), lane), goTogether(self, pairs.otherOf(lane)));
            EXPECT_EQ(holdsIn(goBefore(others, group), lane), goesBefore(pairs.otherOf(lane), self));
        });
    }
}

TEST(Twins, LanesFindJustTheMovesThatTouchWouldStop) {
    Random random({}, "contacts");
    const StepContext context{.step_s = 0.1};
    int stopped = 0;
    for (int trial = 0; trial < 300; ++trial) {
        Pairs pairs(random);
        const Group group({pairs.slots}, 0, pairs.walkers, pairs.bodies);
        const Vec2 velocity = Pairs::anyWay(random) * random.uniform(0.1, 2);
        const Contacts contacts(group, Vec2Lanes(velocity), context);
        group.forEach([&](std::size_t lane, const Walker& walker, const Body& self) {
            Touch touch;
            touch.feelPeople({self, walker.percept, pairs.bodies}, velocity, context.step_s, context.constants);
            const bool isStopped = !touch.allows(velocity * context.step_s);
            EXPECT_EQ(holdsIn(contacts.mayBeStopped, lane), isStopped);
            stopped += isStopped ? 1 : 0;
        });
    }
    EXPECT_GT(stopped, 50);
}

} // namespace
} // namespace clearway::HWY_NAMESPACE
