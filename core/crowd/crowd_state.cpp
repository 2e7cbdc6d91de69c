#include "core/crowd/crowd_state.h"

#include "core/base/parallel.h"

namespace clearway {
namespace {

constexpr double kPatch_m = 2;
constexpr std::size_t kCopiesToATask = 128;

/// The place of a point's patch along a Z-order curve, on which what is near is mostly near on the ground too.
std::uint64_t placeOnCurve(Vec2 point) {
    const auto spread = [](double at_m) {
        auto bits = static_cast<std::uint64_t>(at_m / kPatch_m + 0x1p24);
        bits = (bits | bits << 16U) & 0x0000FFFF0000FFFFU;
        bits = (bits | bits << 8U) & 0x00FF00FF00FF00FFU;
        bits = (bits | bits << 4U) & 0x0F0F0F0F0F0F0F0FU;
        bits = (bits | bits << 2U) & 0x3333333333333333U;
        return (bits | bits << 1U) & 0x5555555555555555U;
    };
    return spread(point.y) << 1U | spread(point.x);
}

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
    std::vector<std::pair<std::uint64_t, Slot>> order;
    for (Slot slot; bodies.has(slot); ++slot) {
        if (bodies[slot].position != kFarAway) {
            order.emplace_back(placeOnCurve(bodies[slot].position), slot);
        }
    }
    std::ranges::sort(order);
    spare.reserve(walkers.capacity());
    spare.resize(order.size());
    next.resize(order.size());
    const auto copy = [&](std::size_t index) {
        spare[Slot(index)] = std::move(walkers[order[index].second]);
        next[Slot(index)] = bodies[order[index].second];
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
