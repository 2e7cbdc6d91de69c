#include "core/crowd/crowd_state.h"

#include "core/base/parallel.h"

#include <tuple>

namespace clearway {
namespace {

constexpr double kPatch_m = 16;
constexpr std::size_t kCopiesToATask = 128;

} // namespace

void CrowdState::add(const Walker& walker, const Body& body) {
    const Slot slot(walkers.size());
    walkers.push_back(walker);
    bodies.push_back(body);
    next.push_back(body);
    enlist(slot);
}

void CrowdState::enlist(Slot slot) {
    if (const Walker& walker = walkers[slot]; walker.isAfoot()) {
        afoot.push_back(slot);
    } else if (walker.phase == Phase::Waiting) {
        waiting.emplace_back(walker.delay_s, slot);
        std::ranges::push_heap(waiting, std::greater());
    }
}

std::vector<Slot> CrowdState::dueBefore(double time_s) {
    std::vector<Slot> due;
    for (; !waiting.empty() && waiting.front().first < time_s; waiting.pop_back()) {
        due.push_back(waiting.front().second);
        std::ranges::pop_heap(waiting, std::greater());
    }
    return due;
}

void CrowdState::setAfoot(std::span<const Slot> slots) {
    if (!slots.empty()) {
        const auto added = afoot.insert(afoot.end(), slots.begin(), slots.end());
        std::sort(added, afoot.end());
        std::inplace_merge(afoot.begin(), added, afoot.end());
    }
}

void CrowdState::setStill(std::span<const Slot> slots) {
    if (!slots.empty()) {
        std::ranges::for_each(slots, [&](Slot slot) { syncNext(slot); });
        std::vector<Slot> rest;
        rest.reserve(afoot.size());
        std::ranges::set_difference(afoot, slots, std::back_inserter(rest));
        afoot = std::move(rest);
    }
}

void CrowdState::regroup() {
    std::vector<std::tuple<double, double, Slot>> order;
    for (Slot slot; bodies.has(slot); ++slot) {
        if (const Vec2 patch = bodies[slot].position / kPatch_m; bodies[slot].position != kFarAway) {
            order.emplace_back(std::floor(patch.y), std::floor(patch.x), slot);
        }
    }
    std::ranges::sort(order);
    spare.reserve(walkers.capacity());
    spare.resize(order.size());
    next.resize(order.size());
    const auto copy = [&](std::size_t index) {
        spare[Slot(index)] = walkers[std::get<2>(order[index])];
        next[Slot(index)] = bodies[std::get<2>(order[index])];
    };
    parallelFor(order.size(), copy, kCopiesToATask);
    std::swap(walkers, spare);
    bodies = next;
    afoot.clear();
    waiting.clear();
    for (Slot slot; walkers.has(slot); ++slot) {
        enlist(slot);
    }
}

void CrowdState::remove(Slot slot) {
    walkers[slot].phase = Phase::Gone;
    bodies[slot] = {.position = kFarAway};
}

} // namespace clearway
