#include "core/crowd/perception.h"

#include "core/crowd/locomotion.h"

#include <numbers>

namespace clearway {
namespace {

constexpr double kEyeShareOfHeight = 0.93;
/// To pass closer than this counts as a collision.
constexpr double kBrushing_m = 0.15;
/// Slower than this, two people are keeping their distance.
constexpr double kLeastClosing_ms = 0.1;
constexpr double kToleranceForOwnCohort = 0.5;
/// The ray reaches as far as one walks in this time.
constexpr double kRayReach_s = 1.5;
constexpr double kSidestepBerth_m = 0.1;
constexpr double kDegrees = 180 / std::numbers::pi;

template <typename Candidates, typename List>
void keepNearest(Candidates& candidates, List& list) {
    if (candidates.size() > List::kCapacity) {
        std::ranges::nth_element(candidates, candidates.begin() + List::kCapacity - 1);
        candidates.resize(List::kCapacity);
    }
    list.count = 0;
    for (const auto& candidate : candidates) {
        list.people[list.count++] = candidate.person;
    }
}

/// When two discs that are nearing come within `reach` of each other's centres, or infinity.
double timeToCollision(Vec2 offset, Vec2 velocity, double reach) {
    const double nearing = -dot(offset, velocity);
    const double apart = squaredLength(offset) - reach * reach;
    const double root = nearing * nearing - squaredLength(velocity) * apart;
    if (nearing <= 0 || root < 0 || nearing * nearing < kLeastClosing_ms * kLeastClosing_ms * squaredLength(offset)) {
        return kInfinity;
    }
    return std::max(0.0, apart / (nearing + std::sqrt(root)));
}

Threat threatAt(const Body& self, Vec2 offset, Vec2 velocity, double time_s) {
    return {.time_s = static_cast<float>(time_s),
            .angle_deg =
                static_cast<float>(kDegrees * std::atan2(cross(self.heading, offset), dot(self.heading, offset))),
            .closingSpeed_ms = static_cast<float>(-dot(unit(offset), velocity))};
}

} // namespace

void Perception::look(std::uint32_t person, const Traits& traits, Vec2 way, double goalRange_m, Percept& percept) {
    const Body& self = world_.bodies[person];
    const double touch = self.radius_m + topSpeed(traits) * world_.lookInterval_s + world_.othersReach_m;
    const double furthest = std::max(touch, traits.sightRange_m);
    // Attention goes to the nearest, so in a throng there is no need to scan the whole sector.
    for (double reach = std::clamp(percept.attention_m, touch, furthest);; reach = std::min(2 * reach, furthest)) {
        scan(person, traits, reach, touch);
        dropHidden(self, reach);
        if (inSector_.size() >= percept.seen.people.size() || reach == furthest) {
            break;
        }
    }
    const bool isFull = inSector_.size() > percept.seen.people.size();
    keepNearest(inSector_, percept.seen);
    keepNearest(inTouch_, percept.felt);
    percept.attention_m = isFull ? 1.2 * std::sqrt(inSector_.back().squaredRange) : furthest;
    weighPeople(self, traits, percept);
    castRay(self, traits, way, goalRange_m, percept);
}

void Perception::scan(std::uint32_t person, const Traits& traits, double reach_m, double touch_m) {
    const Body& self = world_.bodies[person];
    const double cosine = std::cos(traits.sightAngle_deg / 2 / kDegrees);
    const double edge = cosine * std::abs(cosine);
    const double squaredSight = traits.sightRange_m * traits.sightRange_m;
    inSector_.clear();
    inTouch_.clear();
    world_.grid->forEachNear(self.position, reach_m, [&](std::uint32_t other, Vec2 offset, double squared) {
        if (other == person) {
            return;
        }
        const double ahead = dot(offset, self.heading);
        if (ahead * std::abs(ahead) >= edge * squared && squared <= squaredSight) {
            inSector_.push_back({squared, other});
        }
        if (squared < touch_m * touch_m) {
            inTouch_.push_back({squared, other});
        }
    });
}

/// Somebody is hidden where a wall rises above the line from the eye to the top of their head.
void Perception::dropHidden(const Body& self, double reach_m) {
    if (inSector_.empty()) {
        return;
    }
    const double eye = kEyeShareOfHeight * self.height_m;
    world_.walls->findScreens(self.position, reach_m, std::min(eye, world_.shortestPerson_m), screens_);
    for (const Wall* wall : screens_) {
        std::erase_if(inSector_, [&](const Candidate& candidate) {
            const Body& other = world_.bodies[candidate.person];
            const double along = Segment{self.position, other.position}.crossing(wall->line);
            return along <= 1 && wall->height_m > eye + along * (other.height_m - eye);
        });
    }
}

void Perception::weighPeople(const Body& self, const Traits& traits, Percept& percept) const {
    double soonest = kInfinity;
    std::uint32_t with = kNobody;
    for (const std::uint32_t person : percept.seen) {
        const Body& other = world_.bodies[person];
        const double time = timeToCollision(other.position - self.position, other.velocity - self.velocity,
                                            self.radius_m + other.radius_m + kBrushing_m);
        const bool isOwn = self.cohort != kNobody && other.cohort == self.cohort;
        if (time < soonest && time < traits.tolerance_s * (isOwn ? kToleranceForOwnCohort : 1)) {
            soonest = time;
            with = person;
        }
    }
    percept.threat = {};
    if (with != kNobody) {
        const Body& other = world_.bodies[with];
        percept.threat = threatAt(self, other.position - self.position, other.velocity - self.velocity, soonest);
        percept.threat.with = Hazard::Person;
        percept.threat.other = with;
    }
}

void Perception::castRay(const Body& self, const Traits& traits, Vec2 way, double goalRange_m, Percept& percept) const {
    percept.sidestep.reset();
    const double speed = length(self.velocity);
    if (speed < kLeastClosing_ms) {
        return;
    }
    const Vec2 travel = self.velocity / speed;
    const double reach = std::min(self.radius_m + speed * std::min(kRayReach_s, traits.tolerance_s), goalRange_m);
    const Walls::Hit hit = world_.walls->castRay(self.position, travel, reach);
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
