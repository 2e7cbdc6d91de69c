#include "core/crowd/first_goals.h"

#include "core/base/parallel.h"

namespace clearway {
namespace {

constexpr std::size_t kRoutesToATask = 8;

} // namespace

void FirstGoals::faceTheWay(CrowdState& state, std::span<const Slot> slots, const Progress& progress) {
    std::vector<MapIndex*> goals;
    std::vector<std::size_t> pioneers;
    for (const Slot slot : slots) {
        const Vec2 start = state.bodies[slot].position;
        const auto [entry, isNew] =
            byStart_.try_emplace({state.walkers[slot].follower.field().number(), start.x, start.y}, kNowhere);
        if (isNew) {
            pioneers.push_back(goals.size());
        }
        goals.push_back(&entry->second);
    }
    const auto find = [&](std::size_t pioneer) {
        progress.throwIfCancelled();
        const Slot slot = slots[pioneers[pioneer]];
        const RouteField& field = state.walkers[slot].follower.field();
        const Vec2 start = state.bodies[slot].position;
        *goals[pioneers[pioneer]] = field.bestFrom(start, field.passages().map().locate(start)).node;
    };
    parallelFor(pioneers.size(), find, kRoutesToATask);
    const auto face = [&](std::size_t index) {
        RouteFollower& follower = state.walkers[slots[index]].follower;
        Body& body = state.bodies[slots[index]];
        follower.switchTo(follower.field(), *goals[index], body.position);
        const Guidance guidance = follower.guide(body.position);
        body.heading = body.way = guidance.way;
        body.remaining_m = static_cast<float>(guidance.remaining_m);
        body.stream = follower.field().number();
        state.syncNext(slots[index]);
    };
    parallelFor(slots.size(), face, kRoutesToATask);
}

} // namespace clearway
