#include "core/behaviour/aimless.h"

#include <numbers>

namespace clearway {
namespace {

// All assumed.
constexpr int kSmallestGroup = 2;
constexpr double kPassing_ms = 0.3;
/// How long a follower keeps going after last seeing the group.
constexpr double kMemory_s = 10;
constexpr double kStrollingShare = 0.4;
/// The standard deviation of a wanderer's bearing after one second.
constexpr double kDrift_rad = 0.4;
constexpr double kFeeler_m = 1.5;

} // namespace

Aimless::Aimless(People people, std::size_t sites, Router& router, RandomKey key)
    : people_(people), sites_(sites), router_(router) {
    for (PersonId id; people.has(id); ++id) {
        Wanderer& wanderer = wanderers_.emplace_back(Random(key, "wander", drawKey(people, id)));
        wanderer.bearing_rad = wanderer.random.uniform(0, 2 * std::numbers::pi);
    }
}

void Aimless::influence(const Agent& agent, const CrowdSnapshot& now) {
    if (!people_[agent.walker.person].ties.isAimless || agent.influence.goal) {
        return;
    }
    for (SiteId site; site.index() < sites_; ++site) {
        if (router_.site(site).contains(agent.body.position)) {
            agent.influence.route.site = site;
            return;
        }
    }
    Wanderer& wanderer = wanderers_[agent.walker.person];
    if (const std::optional<SiteId> site = siteOfPassingGroup(agent, now);
        site && router_.canReach(agent.body.position, {site, agent.influence.route.traveller})) {
        agent.influence.route.site = site;
        wanderer.followsUntil_s = now.time_s + kMemory_s;
    }
    if (now.time_s < wanderer.followsUntil_s) {
        agent.experience.followed_s += now.interval_s;
    } else {
        wander(agent, now, wanderer);
    }
}

/// Somebody who is following keeps to their group while they see it.
std::optional<SiteId> Aimless::siteOfPassingGroup(const Agent& agent, const CrowdSnapshot& now) const {
    std::map<SiteId, int> passing;
    const Vec2 eye = agent.body.position;
    const double sight_m = std::min(agent.walker.traits.sightRange_m, agent.influence.sight_m);
    now.grid.forEachNear(eye, sight_m, [&](Slot slot, Vec2 offset) {
        const Walker& other = now.state.walkers[slot];
        if (other.phase != Phase::OnTheWay || people_[other.person].ties.isAimless ||
            length(now.state.bodies[slot].velocity) < kPassing_ms) {
            return;
        }
        bool isSeen = true;
        now.walls.forEachScreen(eye, bounds(Segment{eye, eye + offset}), [&](const Wall& wall) {
            isSeen = isSeen && (wall.height_m <= kEyeShareOfHeight * agent.body.height_m ||
                                Segment{eye, eye + offset}.crossing(wall.line) > 1);
        });
        passing[other.site] += isSeen ? 1 : 0;
    });
    if (passing[agent.walker.site] >= kSmallestGroup) {
        return agent.walker.site;
    }
    const auto largest = std::ranges::max_element(passing, {}, [](const auto& group) { return group.second; });
    return largest->second >= kSmallestGroup ? std::optional(largest->first) : std::nullopt;
}

void Aimless::wander(const Agent& agent, const CrowdSnapshot& now, Wanderer& wanderer) {
    wanderer.bearing_rad += wanderer.random.normal(0, kDrift_rad * std::sqrt(now.interval_s));
    const Vec2 position = agent.body.position;
    if (now.walls.castRay(position, direction(wanderer.bearing_rad), kFeeler_m).wall != nullptr) {
        wanderer.bearing_rad = wanderer.random.uniform(0, 2 * std::numbers::pi);
    }
    const Vec2 way = direction(wanderer.bearing_rad);
    agent.influence.goal = Guidance{.way = way, .remaining_m = kInfinity, .goal = position + way * kFeeler_m};
    agent.influence.stream = kNoGroup;
    agent.influence.speedShare *= kStrollingShare;
}

} // namespace clearway
