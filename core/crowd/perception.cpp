#include "core/crowd/perception.h"

#include <numbers>

namespace clearway {
namespace {

constexpr double kSidestepBerth_m = 0.1;
constexpr double kDegrees = 180 / std::numbers::pi;

} // namespace

Threat threatAt(const Body& self, Vec2 offset, Vec2 velocity, double time_s) {
    return {.time_s = static_cast<float>(time_s),
            .angle_deg =
                static_cast<float>(kDegrees * std::atan2(cross(self.heading, offset), dot(self.heading, offset))),
            .closingSpeed_ms = static_cast<float>(-dot(unit(offset), velocity))};
}

Sector::Sector(const Traits& traits)
    : range_m(static_cast<float>(traits.sightRange_m)), halfAngle(direction(traits.sightAngle_deg / 2 / kDegrees)) {}

void Candidates::resize(std::size_t people) {
    slots.resize(people);
    for (std::vector<float>* figures : {&squaredRanges, &east, &north, &heights}) {
        figures->resize(people);
    }
}

void Perception::noticeWall(const Body& self, const Walls::Hit& hit, Vec2 way, double reach_m, Percept& percept) const {
    const Vec2 foot = hit.wall->line.nearestTo(self.position);
    const double time = std::max(0.0, hit.range_m - self.radius_m) / length(self.velocity);
    if (world_.findsThreats && (percept.threat.with == Hazard::None || time < percept.threat.time_s)) {
        percept.threat = threatAt(self, foot - self.position, -self.velocity, time);
        percept.threat.with = hit.wall->kind;
    }
    // Somebody who is already turning clear of the wall needs no other goal.
    if (const double ahead = Segment{self.position, self.position + way * reach_m}.crossing(hit.wall->line);
        ahead <= 1) {
        const Vec2 along = unit(hit.wall->line.to - hit.wall->line.from);
        const Vec2 off = cross(along, self.position - foot) > 0 ? leftOf(along) : -leftOf(along);
        percept.sidestep = self.position + way * (ahead * reach_m) + off * (self.radius_m + kSidestepBerth_m);
    }
}

} // namespace clearway
