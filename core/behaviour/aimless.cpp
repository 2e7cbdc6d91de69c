#include "core/behaviour/aimless.h"

#include <numbers>

namespace clearway {
namespace {

// All assumed.
constexpr int kSmallestGroup = 2;
constexpr double kPassing_ms = 0.3;
/// They go on for so long after they last saw the group.
constexpr double kMemory_s = 10;
constexpr double kStrollingShare = 0.4;
/// The spread of their bearing after one second.
constexpr double kDrift_rad = 0.4;
constexpr double kFeeler_m = 1.5;

} // namespace

Aimless::Aimless(std::span<const Person> people, std::size_t sites, Router& router, RandomKey key)
    : people_(people), sites_(sites), router_(router) {
    for (std::size_t index = 0; index < people.size(); ++index) {
        Mind& mind = minds_.emplace_back(Random(key, "wander", index));
        mind.bearing_rad = mind.random.uniform(0, 2 * std::numbers::pi);
    }
}

void Aimless::influence(const Actor& actor, const Moment& now) {
    if (!people_[actor.walker.person].ties.isAimless || actor.influence.goal) {
        return;
    }
    for (std::size_t site = 0; site < sites_; ++site) {
        if (router_.site(site).contains(actor.body.position)) {
            actor.influence.route.site = site;
            return;
        }
    }
    Mind& mind = minds_[actor.walker.person];
    if (const std::optional<std::size_t> site = siteOfPassingGroup(actor, now);
        site && router_.canReach(actor.body.position, {site, actor.influence.route.width_m})) {
        actor.influence.route.site = site;
        mind.followsUntil_s = now.time_s + kMemory_s;
    }
    if (now.time_s < mind.followsUntil_s) {
        actor.experience.followed_s += now.interval_s;
    } else {
        wander(actor, now, mind);
    }
}

/// Somebody who is following keeps to their group while they see it.
std::optional<std::size_t> Aimless::siteOfPassingGroup(const Actor& actor, const Moment& now) const {
    std::map<std::size_t, int> passing;
    const Vec2 eye = actor.body.position;
    const double sight_m = std::min(actor.walker.traits.sightRange_m, actor.influence.sight_m);
    now.grid.forEachNear(eye, sight_m, [&](std::uint32_t slot, Vec2 offset) {
        const Walker& other = now.outdoors.walkers[slot];
        if (other.phase != Phase::OnTheWay || people_[other.person].ties.isAimless ||
            length(now.outdoors.bodies[slot].velocity) < kPassing_ms) {
            return;
        }
        bool isSeen = true;
        now.walls.forEachScreen(
            eye, boxAround(eye, length(offset)), kEyeShareOfHeight * actor.body.height_m,
            [&](const Wall& wall) { isSeen = isSeen && Segment{eye, eye + offset}.crossing(wall.line) > 1; });
        passing[other.site] += isSeen ? 1 : 0;
    });
    if (passing[actor.walker.site] >= kSmallestGroup) {
        return actor.walker.site;
    }
    const auto largest = std::ranges::max_element(passing, {}, [](const auto& group) { return group.second; });
    return largest->second >= kSmallestGroup ? std::optional(largest->first) : std::nullopt;
}

void Aimless::wander(const Actor& actor, const Moment& now, Mind& mind) {
    mind.bearing_rad += mind.random.normal(0, kDrift_rad * std::sqrt(now.interval_s));
    const Vec2 position = actor.body.position;
    if (now.walls.castRay(position, direction(mind.bearing_rad), kFeeler_m).wall != nullptr) {
        mind.bearing_rad = mind.random.uniform(0, 2 * std::numbers::pi);
    }
    const Vec2 way = direction(mind.bearing_rad);
    actor.influence.goal = Guidance{.way = way, .remaining_m = kInfinity, .goal = position + way * kFeeler_m};
    actor.influence.stream = kNobody;
    actor.influence.speedShare *= kStrollingShare;
}

} // namespace clearway
