#include "core/crowd/outdoors.h"

#include <tuple>

namespace clearway {
namespace {

constexpr double kPatch_m = 16;
constexpr Vec2 kFarAway{1e7, 1e7};

} // namespace

std::vector<std::uint32_t> Outdoors::present() const {
    std::vector<std::uint32_t> slots;
    slots.reserve(bodies.size());
    for (std::uint32_t slot = 0; slot < bodies.size(); ++slot) {
        if (bodies[slot].position != kFarAway) {
            slots.push_back(slot);
        }
    }
    return slots;
}

void Outdoors::regroup() {
    std::vector<std::tuple<double, double, std::uint32_t>> order;
    for (const std::uint32_t slot : present()) {
        const Vec2 patch = bodies[slot].position / kPatch_m;
        order.emplace_back(std::floor(patch.y), std::floor(patch.x), slot);
    }
    std::ranges::sort(order);
    Outdoors sorted;
    sorted.walkers.reserve(walkers.capacity());
    sorted.bodies.reserve(bodies.capacity());
    for (const auto& [row, column, slot] : order) {
        sorted.walkers.push_back(walkers[slot]);
        sorted.bodies.push_back(bodies[slot]);
    }
    *this = std::move(sorted);
}

void Outdoors::remove(std::uint32_t slot) {
    walkers[slot].phase = Phase::Gone;
    bodies[slot] = {.position = kFarAway};
}

} // namespace clearway
