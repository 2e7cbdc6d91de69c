#include "core/crowd/perception.h"

#include "core/crowd/locomotion.h"

#include <bit>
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
constexpr double kDegrees = 180 / std::numbers::pi;

std::uint64_t keyOf(double squaredRange, Slot slot) {
    return std::uint64_t{std::bit_cast<std::uint32_t>(static_cast<float>(squaredRange))} << 32U | slot.index();
}

Slot slotOf(std::uint64_t key) {
    return Slot(static_cast<std::uint32_t>(key));
}

double rangeOf(std::uint64_t key) {
    return std::sqrt(std::bit_cast<float>(static_cast<std::uint32_t>(key >> 32U)));
}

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

inline void Perception::Candidates::makeRoom(std::size_t more) {
    if (keys.size() < count + more) {
        keys.resize(2 * (count + more));
    }
}

template <std::size_t Capacity>
double Perception::Candidates::keepNearest(Nearest<Capacity>& list) {
    const bool isFull = count > Capacity;
    const std::span all(keys.data(), count);
    if (isFull) {
        std::ranges::nth_element(all, all.begin() + Capacity - 1);
    }
    list.count = static_cast<std::uint32_t>(std::min(count, Capacity));
    std::ranges::transform(all.first(list.count), list.people.begin(), slotOf);
    return isFull ? rangeOf(all[Capacity - 1]) : kInfinity;
}

void Perception::findPeople(Slot slot, const Traits& traits, const Sector& sector, Percept& percept) {
    const Body& self = world_.bodies[slot];
    const double touch = self.radius_m + topSpeed(traits) * world_.lookInterval_s + world_.othersReach_m;
    const double furthest = std::max(touch, sector.range_m);
    // Attention goes to the nearest, so in a throng there is no need to scan the whole sector.
    for (double reach = std::clamp(percept.attention_m, touch, furthest);; reach = std::min(2 * reach, furthest)) {
        scan(slot, sector, reach, touch);
        if (percept.wallFree_m < reach) {
            dropHidden(self);
        }
        if (inSector_.count >= kMostSeen || reach == furthest) {
            percept.attention_m = std::min(reach, kAttentionBeyond * inSector_.keepNearest(percept.seen));
            break;
        }
    }
    inTouch_.keepNearest(percept.felt);
}

/// Writes everybody near to both lists, but counts them only where they belong, which avoids unpredictable branches.
void Perception::scan(Slot slot, const Sector& sector, double reach_m, double touch_m) {
    const Vec2 eye = world_.bodies[slot].position;
    const Vec2 heading = world_.bodies[slot].heading;
    const double sight = std::min(reach_m, sector.range_m);
    const double edge = sector.edge;
    inSector_.count = inTouch_.count = 0;
    world_.grid->forEachRun(sector.bounds(eye, heading, sight, touch_m), [&](std::span<const CrowdGrid::Entry> run) {
        inSector_.makeRoom(run.size());
        inTouch_.makeRoom(run.size());
        std::uint64_t* seen = &inSector_.keys[inSector_.count];
        std::uint64_t* felt = &inTouch_.keys[inTouch_.count];
        for (const CrowdGrid::Entry& other : run) {
            const Vec2 offset = other.position - eye;
            const double squared = squaredLength(offset);
            const double ahead = dot(offset, heading);
            const int isOther = static_cast<int>(other.slot != slot);
            *seen = *felt = keyOf(squared, other.slot);
            seen += isOther & static_cast<int>(ahead * std::abs(ahead) >= edge * squared) &
                    static_cast<int>(squared <= sight * sight);
            felt += isOther & static_cast<int>(squared < touch_m * touch_m);
        }
        inSector_.count = static_cast<std::size_t>(seen - inSector_.keys.data());
        inTouch_.count = static_cast<std::size_t>(felt - inTouch_.keys.data());
    });
}

/// Somebody is hidden where a wall rises above the line from the eye to the top of their head.
void Perception::dropHidden(const Body& self) {
    if (inSector_.count == 0) {
        return;
    }
    const double eye = kEyeShareOfHeight * self.height_m;
    Box sightlines{self.position, self.position};
    double lowest = eye;
    for (const std::uint64_t key : std::span(inSector_.keys.data(), inSector_.count)) {
        const Body& other = world_.bodies[slotOf(key)];
        sightlines.add(other.position);
        lowest = std::min<double>(lowest, other.height_m);
    }
    world_.walls->forEachScreen(self.position, sightlines, lowest, [&](const Wall& wall) {
        const std::span all(inSector_.keys.data(), inSector_.count);
        inSector_.count -= std::ranges::remove_if(all, [&](std::uint64_t key) {
                               const Body& other = world_.bodies[slotOf(key)];
                               if (wall.faces(other.position)) {
                                   return false;
                               }
                               const double along = Segment{self.position, other.position}.crossing(wall.line);
                               return along <= 1 && wall.height_m > eye + along * (other.height_m - eye);
                           }).size();
    });
}

void Perception::findThreat(const Body& self, const Traits& traits, const Neighbours& seen, Vec2 way,
                            double goalRange_m, Percept& percept) const {
    percept.threat = threatFromPeople(self, traits, seen, world_.bodies.data());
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
    if (percept.threat.with == Hazard::None || time < percept.threat.time_s) {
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
