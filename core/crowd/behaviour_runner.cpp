#include "core/crowd/behaviour_runner.h"

#include <utility>

namespace clearway {

BehaviourRunner::BehaviourRunner(std::span<const std::unique_ptr<Behaviour>> behaviours, People people, Router& router)
    : behaviours_(behaviours), router_(router) {
    for (const Person& person : people.first(behaviours.empty() ? 0 : people.size())) {
        influences_.push_back({.route = routeOf(person)});
        experiences_.push_back({.site = person.site});
    }
}

void BehaviourRunner::apply(CrowdState& state, std::span<const Slot> starting, const CrowdGrid& grid,
                            const StepContext& context, double time_s) {
    if (behaviours_.empty()) {
        return;
    }
    slots_.assign(influences_.size(), std::nullopt);
    for (Slot slot; state.walkers.has(slot); ++slot) {
        if (state.walkers[slot].phase != Phase::Gone) {
            slots_[state.walkers[slot].person] = slot;
        }
    }
    const CrowdSnapshot now{time_s, context.lookInterval_s, state, grid, *context.walls, slots_};
    for (const Slot slot : starting) {
        Body& body = state.bodies[slot];
        applyTo(state.walkers[slot], body, now);
        if (const std::optional<Guidance>& goal = influences_[state.walkers[slot].person].goal) {
            body.heading = goal->way;
            body.remaining_m = static_cast<float>(goal->remaining_m);
        }
        state.syncNext(slot);
    }
    for (const Slot slot : state.afoot) {
        applyTo(state.walkers[slot], state.bodies[slot], now);
    }
}

void BehaviourRunner::applyTo(Walker& walker, Body& body, const CrowdSnapshot& now) {
    Influence& influence = influences_[walker.person];
    const Influence before = std::exchange(influence, {.route = influence.route});
    if (walker.phase != Phase::Gathering) {
        Experience& experience = experiences_[walker.person];
        for (const std::unique_ptr<Behaviour>& behaviour : behaviours_) {
            behaviour->influence({walker, body, influence, experience}, now);
        }
        // A follower that has been idle would make for a corner that is long past.
        if (influence.route != before.route || influence.goal.has_value() != before.goal.has_value()) {
            walker.follower.switchTo(router_.field(influence.route));
            walker.guidance.holdsFor_m = 0;
        }
        experience.site = influence.route.site;
        walker.site = *influence.route.site;
        body.stream = influence.stream.value_or(walker.follower.field().number());
    }
    influence.speedShare = std::min(influence.speedShare, walker.traits.hurry);
    walker.sector.range_m = static_cast<float>(std::min(walker.traits.sightRange_m, influence.sight_m));
}

} // namespace clearway
