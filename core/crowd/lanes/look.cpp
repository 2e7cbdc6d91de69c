#include "core/crowd/scout.h"
#include "core/crowd/stepping.h"
#include "core/crowd/wayfinding.h"
#include "core/geometry/lane_targets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/crowd/lanes/look.cpp"
#include <hwy/foreach_target.h>

#include "core/crowd/lanes/abreast-inl.h"
#include "core/crowd/lanes/flocking-inl.h"
#include "core/crowd/lanes/heeding-inl.h"
#include "core/crowd/lanes/rays-inl.h"
#include "core/crowd/lanes/sight-inl.h"
#include "core/crowd/lanes/threats-inl.h"

HWY_BEFORE_NAMESPACE();
namespace clearway::HWY_NAMESPACE {
namespace {

void lookTogether(const Group& group, const Scout& scout, const StepContext& context, Perception& perception) {
    group.forEach([&](std::size_t lane, Walker& walker, const Body& self) {
        if (scout.canGoAhead()) {
            scout.forLooks(group.first + lane);
        }
        walker.percept.threat = {};
        walker.odometer.takeOver(walker.lap);
        findTheWay(self, walker, context);
    });
    Sight(group, perception).findPeople();
    const Seen seen(group);
    keepAbreast(group, seen, context);
    if (perception.world().findsThreats) {
        findThreats(group, seen);
    }
    castRays(group, context, perception);
    group.forEach([&](std::size_t, Walker& walker, const Body& self) { formWish(self, walker, context); });
    if (context.steering == SteeringModel::Anticipation) {
        const Wishes wishes = Wishes::of(group.walkers);
        flock(group, seen, wishes);
        heed(group, seen, wishes, context.constants);
    }
}

void lookInLanes(const Turn& turn, IdSpan<Slot, Walker> walkers, const StepContext& context, Perception& perception) {
    for (std::size_t first = 0; first < turn.slots.size(); first += kLanes) {
        lookTogether(Group(turn, first, walkers, context.bodies), Scout(turn, walkers, context), context, perception);
    }
}

} // namespace
} // namespace clearway::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace clearway {

HWY_EXPORT(lookInLanes);

void perceive(const Turn& turn, IdSpan<Slot, Walker> walkers, const StepContext& context, Perception& perception) {
    HWY_DYNAMIC_DISPATCH(lookInLanes)(turn, walkers, context, perception);
}

} // namespace clearway
#endif
