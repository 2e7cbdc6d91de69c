#include "core/crowd/perception.h"

#include "core/crowd/locomotion.h"

#include <numbers>

namespace clearway {
namespace {

/// A look starts this many times as far out as the furthest of those who were last seen.
constexpr double kAttentionBeyond = 1.15;
/// To pass closer than this counts as a collision.
constexpr double kBrushing_m = 0.15;
/// Slower than this, two people are keeping their distance.
constexpr double kLeastClosing_ms = 0.1;
constexpr double kToleranceForOwnCohort = 0.5;
/// The ray reaches as far as one walks in this time.
constexpr double kRayReach_s = 1.5;
constexpr double kSidestepBerth_m = 0.1;
/// The grid holds places as floats.
constexpr double kRounding_m = 0.005;
constexpr double kDegrees = 180 / std::numbers::pi;

/// When others who are nearing come close enough to brush past, or infinity.
Lanes timeToCollision(const NeighbourLanes& others, Vec2 ownVelocity) {
    const Vec2Lanes velocity = others.velocity - ownVelocity;
    const Lanes nearing = 0.0 - dot(others.offset, velocity);
    const Lanes reach = others.width + kBrushing_m;
    const Lanes apart = others.range * others.range - reach * reach;
    const Lanes root = nearing * nearing - squaredLength(velocity) * apart;
    return choose((nearing > others.range * kLeastClosing_ms) & (root > 0.0),
                  positivePart(apart / (nearing + sqrt(positivePart(root)))), kInfinity);
}

Threat threatAt(const Body& self, Vec2 offset, Vec2 velocity, double time_s) {
    return {.time_s = static_cast<float>(time_s),
            .angle_deg =
                static_cast<float>(kDegrees * std::atan2(cross(self.heading, offset), dot(self.heading, offset))),
            .closingSpeed_ms = static_cast<float>(-dot(unit(offset), velocity))};
}

Threat threatFromPeople(const Body& self, const Traits& traits, const Neighbours& seen, const Body* firstBody) {
    double soonest = kInfinity;
    const Body* with = nullptr;
    for (const NeighbourLanes& others : seen) {
        const Lanes time = timeToCollision(others, self.velocity);
        if ((time < traits.tolerance_s).bits() == 0) {
            continue;
        }
        const std::array<float, kLanes> times = time.each();
        for (std::size_t lane = 0; lane < kLanes; ++lane) {
            const bool isOwn = self.cohort != kNoGroup && others.bodies[lane]->cohort == self.cohort;
            if (times[lane] < std::min(soonest, traits.tolerance_s * (isOwn ? kToleranceForOwnCohort : 1))) {
                soonest = times[lane];
                with = others.bodies[lane];
            }
        }
    }
    if (with == nullptr) {
        return {};
    }
    Threat threat = threatAt(self, with->position - self.position, with->velocity - self.velocity, soonest);
    threat.with = Hazard::Person;
    threat.other = Slot(static_cast<std::size_t>(with - firstBody));
    return threat;
}

} // namespace

Sector::Sector(const Traits& traits)
    : range_m(traits.sightRange_m), halfAngle(direction(traits.sightAngle_deg / 2 / kDegrees)) {
    edge = halfAngle.x * std::abs(halfAngle.x);
}

Box Sector::bounds(Vec2 eye, Vec2 heading, double sight_m, double touch_m) const {
    const auto reach = [&](double along, double across) {
        const double share = along >= halfAngle.x ? 1 : along * halfAngle.x + std::abs(across) * halfAngle.y;
        return std::max(share * sight_m, touch_m);
    };
    return {eye - Vec2{reach(-heading.x, heading.y), reach(-heading.y, heading.x)},
            eye + Vec2{reach(heading.x, heading.y), reach(heading.y, heading.x)}};
}

void Perception::findPeople(Slot slot, const Traits& traits, const Sector& sector, Percept& percept) {
    const Body& self = world_.bodies[slot];
    const double touch = self.radius_m + topSpeed(traits) * world_.lookInterval_s + world_.othersReach_m + kRounding_m;
    const double furthest = std::max(touch, sector.range_m);
    // Attention goes to the nearest, so in a throng there is no need to scan the whole sector.
    for (double reach = std::clamp(percept.attention_m, touch, furthest);; reach = std::min(2 * reach, furthest)) {
        scan(self, sector, reach, touch);
        if (percept.wallFree_m < reach && inSector_.count > 0) {
            dropHidden(self, percept.wallFree_m);
        }
        if (inSector_.count >= kMostSeen || reach == furthest) {
            percept.attention_m = std::min(reach, kAttentionBeyond * inSector_.keepNearest(scanned_, percept.seen));
            break;
        }
    }
    inTouch_.keepNearest(scanned_, percept.felt);
}

void Perception::makeRoom(std::size_t people) {
    scanned_.east.resize(people);
    scanned_.north.resize(people);
    scanned_.slots.resize(people);
    inSector_.indices.resize(people);
    inTouch_.indices.resize(people);
}

void Perception::scan(const Body& self, const Sector& sector, double reach_m, double touch_m) {
    const double sight_m = std::min(reach_m, sector.range_m);
    const Vec2Lanes eye = self.position;
    const Vec2Lanes heading = self.heading;
    const Lanes edge = sector.edge;
    const Lanes sight = sight_m * sight_m;
    const Lanes touch = touch_m * touch_m;
    scanned_.count = inSector_.count = inTouch_.count = 0;
    const auto scanRun = [&](const CrowdGrid::Run& run) {
        if (const std::size_t needed = scanned_.count + run.count + kLanes; scanned_.slots.size() < needed) {
            makeRoom(2 * needed);
        }
        for (std::size_t first = 0; first < run.count; first += kLanes) {
            const Vec2Lanes offset = Vec2Lanes(Lanes::loaded(run.east + first), Lanes::loaded(run.north + first)) - eye;
            const Lanes squared = squaredLength(offset);
            const Lanes ahead = dot(offset, heading);
            const Mask isOther = firstLanes(static_cast<std::ptrdiff_t>(run.count - first)) & (squared > 0.0);
            const std::size_t at = scanned_.count + first;
            offset.x.store(&scanned_.east[at]);
            offset.y.store(&scanned_.north[at]);
            std::memcpy(&scanned_.slots[at], run.slots + first, kLanes * sizeof(Slot));
            inSector_.add(at, (isOther & (edge * squared <= ahead * abs(ahead)) & (squared <= sight)).bits());
            inTouch_.add(at, (isOther & (squared < touch)).bits());
        }
        scanned_.count += run.count;
    };
    world_.grid->forEachRun(sector.bounds(self.position, self.heading, sight_m, touch_m), scanRun);
}

/// Somebody is hidden where a wall rises above the line from the eye to the top of their head.
void Perception::dropHidden(const Body& self, double wallFree_m) {
    const auto offsetOf = [&](std::uint32_t index) { return Vec2{scanned_.east[index], scanned_.north[index]}; };
    Box sightlines{{}, {}};
    float furthest_m2 = 0;
    for (const std::uint32_t index : std::span(inSector_.indices.data(), inSector_.count)) {
        sightlines.add(offsetOf(index));
        furthest_m2 = std::max(furthest_m2, scanned_.squaredRange(index));
    }
    if (std::sqrt(furthest_m2) <= wallFree_m) {
        return;
    }
    const double eye = kEyeShareOfHeight * self.height_m;
    const Box view{self.position + sightlines.low, self.position + sightlines.high};
    world_.walls->forEachScreen(self.position, view, [&](const Wall& wall) {
        const Vec2 from = wall.line.from - self.position;
        const Vec2 to = wall.line.to - self.position;
        const double depth = cross(to, from);
        const auto isHidden = [&](std::uint32_t index) {
            const Vec2 offset = offsetOf(index);
            const double pastOneEnd = cross(offset, from);
            const double shortOfTheOther = cross(to, offset);
            const double beyond = pastOneEnd + shortOfTheOther;
            return std::min({pastOneEnd, shortOfTheOther, beyond - depth}) >= 0 &&
                   wall.height_m > eye + depth / beyond * (world_.bodies[scanned_.slots[index]].height_m - eye);
        };
        inSector_.count -=
            std::ranges::remove_if(std::span(inSector_.indices.data(), inSector_.count), isHidden).size();
    });
}

void Perception::findThreat(const Body& self, const Traits& traits, const Neighbours& seen, Vec2 way,
                            double goalRange_m, Percept& percept) const {
    percept.threat = world_.findsThreats ? threatFromPeople(self, traits, seen, world_.bodies.data()) : Threat{};
    castRay(self, traits, way, goalRange_m, percept);
}

void Perception::castRay(const Body& self, const Traits& traits, Vec2 way, double goalRange_m, Percept& percept) const {
    percept.sidestep.reset();
    const double speed = length(self.velocity);
    if (speed < kLeastClosing_ms) {
        return;
    }
    const Vec2 travel = self.velocity / speed;
    const double reach = std::min(self.radius_m + speed * std::min(kRayReach_s, traits.tolerance_s), goalRange_m);
    const Walls::Hit hit =
        reach < percept.wallFree_m ? Walls::Hit{} : world_.walls->castRay(self.position, travel, reach);
    if (hit.wall == nullptr) {
        return;
    }
    const Vec2 foot = hit.wall->line.nearestTo(self.position);
    const double time = std::max(0.0, hit.range_m - self.radius_m) / speed;
    if (world_.findsThreats && (percept.threat.with == Hazard::None || time < percept.threat.time_s)) {
        percept.threat = threatAt(self, foot - self.position, -self.velocity, time);
        percept.threat.with = hit.wall->kind;
    }
    // Somebody who is already turning clear of the wall needs no other goal.
    if (const double ahead = Segment{self.position, self.position + way * reach}.crossing(hit.wall->line); ahead <= 1) {
        const Vec2 along = unit(hit.wall->line.to - hit.wall->line.from);
        const Vec2 off = cross(along, self.position - foot) > 0 ? leftOf(along) : -leftOf(along);
        percept.sidestep = self.position + way * (ahead * reach) + off * (self.radius_m + kSidestepBerth_m);
    }
}

} // namespace clearway
