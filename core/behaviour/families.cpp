#include "core/behaviour/families.h"

#include "core/behaviour/ties.h"

namespace clearway {
namespace {

/// A helper meets a dependant when the gap between their bodies is less than this.
constexpr double kWithinReach_m = 0.8;
/// A helper who comes early waits within this range.
constexpr double kWaiting_m = 3.5;
constexpr double kClearOfDoor_m = 1.5;
constexpr double kShuffling_ms = 0.3;
/// Beyond the first range whoever is ahead slows, and beyond the second the helper makes for the dependant.
constexpr double kSideBySide_m = 1.5;
constexpr double kParted_m = 2.5;
constexpr double kWaitingPace = 0.7;
constexpr double kCloseTogether = 0.5;
/// Gives each helper a stream of their own, so that they queue with nobody.
constexpr std::uint32_t kHelperStream = 1U << 31U;

const Body* bodyOnTheWay(PersonId person, const CrowdSnapshot& now) {
    const std::optional<Slot> slot = now.slots[person];
    return slot && now.state.walkers[*slot].phase == Phase::OnTheWay ? &now.state.bodies[*slot] : nullptr;
}

} // namespace

Families::Families(People people, LatticeMaps& maps)
    : people_(people), maps_(maps), members_(people.size()), doors_(kClearOfDoor_m) {
    std::set<std::pair<double, double>> known;
    for (PersonId id; people.has(id); ++id) {
        if (people[id].building && known.emplace(people[id].start.x, people[id].start.y).second) {
            doors_.add(people[id].start, kClearOfDoor_m);
        }
        if (const std::optional<PersonId> dependant = people[id].helps) {
            members_[id].partner = dependant;
            members_[*dependant].partner = id;
        }
    }
}

void Families::influence(const Agent& agent, const CrowdSnapshot& now) {
    const Person& person = people_[agent.walker.person];
    Member& member = members_[agent.walker.person];
    member.hasSetOut = agent.walker.phase == Phase::OnTheWay;
    if (person.helps && member.partner && !member.met_s) {
        goBack(agent, now);
    }
    agent.experience.met_s = member.met_s;
    if (!member.met_s) {
        goAlone(agent);
    } else if (const Body* partner = bodyOnTheWay(*member.partner, now)) {
        goTogether(agent, *partner);
    }
}

void Families::goAlone(const Agent& agent) const {
    const Person& person = people_[agent.walker.person];
    double speed_ms = dependentSpeed(person.traits.speed_ms, person.ties.dependence);
    if (speed_ms == 0 && doors_.overlaps(agent.body.position, 0)) {
        speed_ms = kShuffling_ms;
    }
    agent.influence.speedShare *= speed_ms / person.traits.speed_ms;
    if (speed_ms == 0) {
        agent.standAside();
    }
}

void Families::goBack(const Agent& agent, const CrowdSnapshot& now) {
    Member& helper = members_[agent.walker.person];
    const PersonId needy = *helper.partner;
    const Body* dependant = bodyOnTheWay(needy, now);
    const Vec2 target = dependant != nullptr ? dependant->position : people_[needy].start;
    const double range_m = distance(agent.body.position, target);
    const bool isInView = range_m < kWaiting_m &&
                          maps_.lattice(agent.influence.route.traveller).isClear({agent.body.position, target}, 0);
    const bool hasArrivedAlone = dependant == nullptr && members_[needy].hasSetOut;
    if (dependant != nullptr && isInView && range_m < agent.body.radius_m + dependant->radius_m + kWithinReach_m) {
        helper.met_s = members_[needy].met_s = now.time_s;
        helper.pursuit = {};
    } else if (dependant == nullptr && !hasArrivedAlone && isInView) {
        if (!doors_.overlaps(agent.body.position, 0)) {
            agent.standAside();
        }
        agent.influence.mayArrive = false;
    } else if (const auto way = hasArrivedAlone || agent.walker.hasLostHope()
                                    ? std::nullopt
                                    : helper.pursuit.guide(target, agent.body.position, agent.body.radius_m,
                                                           agent.influence.route, maps_)) {
        agent.influence.goal = way;
        agent.influence.stream = kHelperStream | agent.walker.person.index();
        agent.influence.mayArrive = false;
    } else {
        helper.partner.reset();
    }
}

void Families::goTogether(const Agent& agent, const Body& partner) {
    const Person& self = people_[agent.walker.person];
    const Person& other = people_[*members_[agent.walker.person].partner];
    Influence& influence = agent.influence;
    const double speed_ms =
        (1 - (self.helps ? self : other).ties.dependence) * std::min(self.traits.speed_ms, other.traits.speed_ms);
    influence.speedShare *= speed_ms / self.traits.speed_ms;
    const double range_m = distance(agent.body.position, partner.position);
    const double lead_m = partner.remaining_m - agent.body.remaining_m;
    const bool isHeldUp = agent.walker.delay.lost_s > 0;
    // Far apart with neither ahead, they are on two routes. In a queue, to turn back would jam it.
    Member& member = members_[agent.walker.person];
    const bool haveParted = range_m > kParted_m && std::abs(lead_m) < range_m / 2;
    member.isRejoining = self.helps && !isHeldUp && (haveParted || (member.isRejoining && range_m > kSideBySide_m));
    if (member.isRejoining) {
        influence.goal =
            member.pursuit.guide(partner.position, agent.body.position, agent.body.radius_m, influence.route, maps_);
        if (influence.goal) {
            influence.goal->remaining_m = partner.remaining_m + range_m;
        }
    } else if (range_m < kSideBySide_m) {
        influence.spacingShare *= kCloseTogether;
    } else if (lead_m > 0 && !isHeldUp) {
        influence.speedShare *= kWaitingPace;
    }
}

} // namespace clearway
