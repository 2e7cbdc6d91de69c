#include "core/crowd/gathering.h"

#include "core/crowd/giving_way.h"
#include "core/geometry/overlay.h"

#include <numbers>

namespace clearway {
namespace {

/// The strip inside a site's edge that is kept free.
constexpr double kWayIn_m = 1.5;
constexpr double kStandingRoom_m2 = 1.5;
constexpr double kShortestWalkIn_m = 5;
constexpr double kLongestWalkIn_m = 40;
constexpr double kAtOnesPlace_m = 0.4;
constexpr int kTries = 16;

} // namespace

Gathering::Gathering(const Router& router, std::span<const AssemblySite> sites, People people, RandomKey key)
    : router_(&router), people_(people), expected_(sites.size()), key_(key) {
    for (const Person& person : people) {
        if (person.site) {
            ++expected_[*person.site];
        }
    }
    for (SiteId site; expected_.has(site); ++site) {
        placesLeft_.push_back(
            expected_[site] > 0 ? area(buffered(sites[site.index()].shape, -kWayIn_m)) / kStandingRoom_m2 : 0);
    }
}

void Gathering::walkIn(CrowdState& state, Slot slot) {
    Walker& walker = state.walkers[slot];
    Body& body = state.bodies[slot];
    const std::optional<Vec2> place = placeFor(walker, body.position);
    if (!place) {
        state.remove(slot);
        return;
    }
    walker.phase = Phase::Gathering;
    walker.place = *place;
    walker.delay.stuck_s = 0;
    walker.course.remaining_m = body.remaining_m = body.rank = kInfinity;
    body.stream = kNoGroup;
}

bool Gathering::isThere(const Walker& walker, const Body& body) {
    return body.rank < kInfinity || walker.isStuck() || distance(body.position, walker.place) <= kAtOnesPlace_m;
}

void Gathering::stand(CrowdState& state, Slot slot) const {
    Walker& walker = state.walkers[slot];
    Body& body = state.bodies[slot];
    const bool isMakingRoom = body.rank < kInfinity;
    if (isInTheWayIn(walker, body.position)) {
        state.remove(slot);
    } else if (isMakingRoom) {
        walker.place = body.position;
    } else {
        walker.phase = Phase::Standing;
        walker.place = body.position;
        walker.course.pace_ms = walker.delay.stuck_s = 0;
        body.velocity = body.pressing = {};
    }
}

void Gathering::rouseBystanders(CrowdState& state, Slot slot, const WalkingConstants& constants,
                                std::vector<Slot>& roused) {
    const Body& presser = state.bodies[slot];
    if (presser.rank == kInfinity) {
        return;
    }
    for (const Slot other : state.walkers[slot].percept.felt) {
        if (const Body& body = state.bodies[other]; body.stream == kNoGroup && obstructs(body, presser, constants) &&
                                                    state.walkers[other].phase == Phase::Standing) {
            state.walkers[other].phase = Phase::Gathering;
            roused.push_back(other);
        }
    }
}

std::optional<Vec2> Gathering::placeFor(const Walker& walker, Vec2 entry) {
    const SiteId site = walker.site;
    // Far enough for all to stand in a quarter circle, as they must if all come in at one corner.
    const double reach = std::min(
        kLongestWalkIn_m, kShortestWalkIn_m + std::sqrt(4 / std::numbers::pi * kStandingRoom_m2 * expected_[site]));
    Random random(key_, "standing place", drawKey(people_, walker.person));
    const ShapeIndex& ground = router_->walkable(travellerOf(walker.traits));
    for (int attempt = 0; attempt < kTries && placesLeft_[site] >= 1; ++attempt) {
        const Vec2 way = direction(random.uniform(0, 2 * std::numbers::pi));
        const Vec2 place = entry + way * (reach * std::sqrt(random.uniform()));
        if (!isInTheWayIn(walker, place) && ground.holdsDisc(place, walker.traits.radius_m) &&
            ground.firstCrossing({entry, place}) > 1) {
            --placesLeft_[site];
            return place;
        }
    }
    return std::nullopt;
}

bool Gathering::isInTheWayIn(const Walker& walker, Vec2 position) const {
    return !router_->site(walker.site).holdsDisc(position, kWayIn_m);
}

} // namespace clearway
