#include "core/crowd/detours.h"

namespace clearway {
namespace {

constexpr double kRetryAfter_s = 5;
constexpr double kJamRange_m = 25;

bool isBarred(Vec2 way, const Walker& walker, const Body& self, Bodies bodies) {
    return std::ranges::any_of(walker.percept.felt, [&](Slot slot) {
        const Vec2 offset = bodies[slot].position - self.position;
        return dot(offset, way) > 0 && std::abs(cross(way, offset)) < self.radius_m + bodies[slot].radius_m;
    });
}

const RouteField* findDetour(const Walker& walker, const Body& self, Bodies bodies, Router& router) {
    const std::optional<Portal> gap = walker.follower.gapAhead(self.position, kJamRange_m);
    const RouteField* detour = gap ? router.avoiding(walker.follower.field(), *gap) : nullptr;
    if (detour == nullptr) {
        return nullptr;
    }
    const RouteField::Choice choice = detour->bestFrom(self.position, router.map().locate(self.position));
    if ((choice.cost - self.remaining_m) / walker.traits.speed_ms >= walker.lost_s ||
        isBarred(unit(detour->position(choice.node) - self.position), walker, self, bodies)) {
        return nullptr;
    }
    return detour;
}

} // namespace

bool takesDetour(Walker& walker, const Body& self, Bodies bodies, Router& router) {
    if (walker.lost_s <= walker.patience_s) {
        return false;
    }
    walker.patience_s = walker.lost_s + kRetryAfter_s;
    const RouteField* detour = findDetour(walker, self, bodies, router);
    if (detour != nullptr) {
        walker.follower.switchTo(*detour);
        walker.lost_s = walker.guidance.holdsFor_m = 0;
    }
    return detour != nullptr;
}

} // namespace clearway
