#include "core/behaviour/ties.h"

#include <tuple>

namespace clearway {
namespace {

/// Somebody goes back where their altruism times the other's dependence is at least this. It is assumed.
constexpr double kLeastPull = 0.25;
constexpr std::size_t kSmallestFamily = 2;
constexpr std::size_t kFamilySizes = 3;

void drawFamilies(IdSpan<PersonId, Person> people, const BehaviourSettings& settings, RandomKey key) {
    std::map<std::optional<int>, std::vector<PersonId>> cohorts;
    for (PersonId id; people.has(id); ++id) {
        if (!people[id].ties.isAimless &&
            Random(key, "in a family", drawKey(people, id)).chance(settings.familyShare)) {
            cohorts[people[id].cohort].push_back(id);
        }
    }
    int family = 0;
    for (const auto& [cohort, members] : cohorts) {
        for (std::span rest(members); rest.size() >= kSmallestFamily;) {
            Random random(key, "family", drawKey(people, rest.front()));
            const std::size_t size = std::min(rest.size(), kSmallestFamily + random.index(kFamilySizes));
            ++family;
            people[rest.front()].ties = {family, random.uniform(settings.dependence.low, settings.dependence.high)};
            for (const PersonId member : rest.subspan(1, size - 1)) {
                people[member].ties = {family, 0, random.uniform(settings.altruism.low, settings.altruism.high)};
            }
            rest = rest.subspan(size);
        }
    }
}

bool wouldHelp(const Person& helper, const Person& dependant, Router& router) {
    return helper.ties.altruism * dependant.ties.dependence >= kLeastPull &&
           dependentSpeed(helper.traits.speed_ms, helper.ties.dependence) > 0 &&
           helper.ties.dependence < dependant.ties.dependence && !router.site(*dependant.site).contains(helper.start) &&
           router.canReach(helper.start, {dependant.site, travellerOf(helper.traits)});
}

void pairWithin(std::span<const PersonId> family, IdSpan<PersonId, Person> people, Router& router) {
    // Minus the force, the distance between the two, the helper and the dependant.
    std::vector<std::tuple<double, double, PersonId, PersonId>> offers;
    for (const PersonId needy : family) {
        const Person& dependant = people[needy];
        for (const PersonId helper : dependant.ties.dependence > 0 ? family : family.first(0)) {
            if (wouldHelp(people[helper], dependant, router)) {
                const Vec2 site = router.site(*dependant.site).extent().centre();
                offers.emplace_back(-altruismForce(people[helper], dependant, site),
                                    distance(people[helper].start, dependant.start), helper, needy);
            }
        }
    }
    std::ranges::sort(offers);
    std::set<PersonId> paired;
    for (const auto& [force, range, helper, needy] : offers) {
        if (!paired.contains(helper) && !paired.contains(needy)) {
            paired.insert({helper, needy});
            people[helper].helps = needy;
            people[helper].site = people[needy].site;
        }
    }
}

} // namespace

void drawTies(IdSpan<PersonId, Person> people, const BehaviourSettings& settings, RandomKey key) {
    if (settings.familyShare > 0 && std::ranges::none_of(people, hasTies, &Person::ties)) {
        drawFamilies(people, settings, key);
    }
    for (PersonId id; settings.aimlessShare > 0 && people.has(id); ++id) {
        if (!hasTies(people[id].ties) && Random(key, "aimless", drawKey(people, id)).chance(settings.aimlessShare)) {
            people[id].ties.isAimless = true;
        }
    }
}

double dependentSpeed(double speed_ms, double dependence) {
    const double own_ms = (1 - dependence) * speed_ms;
    return own_ms < kSlowestSpeed_ms ? 0 : own_ms;
}

double altruismForce(const Person& helper, const Person& dependant, Vec2 site) {
    return helper.ties.altruism * dependant.ties.dependence * distance(dependant.start, site);
}

void pairHelpers(IdSpan<PersonId, Person> people, Router& router) {
    std::map<int, std::vector<PersonId>> families;
    for (PersonId id; people.has(id); ++id) {
        const Person& person = people[id];
        if (person.ties.family && person.site && !router.site(*person.site).contains(person.start)) {
            families[*person.ties.family].push_back(id);
        }
    }
    for (const auto& [number, members] : families) {
        pairWithin(members, people, router);
    }
}

} // namespace clearway
