#include "core/behaviour/ties.h"

#include <tuple>

namespace clearway {
namespace {

/// Somebody goes back where their altruism times the other's dependence is at least this. It is assumed.
constexpr double kLeastPull = 0.25;
constexpr std::size_t kSmallestFamily = 2;
constexpr std::size_t kFamilySizes = 3;

void drawFamilies(std::span<Person> people, const BehaviourSettings& settings, RandomKey key) {
    std::map<std::optional<int>, std::vector<std::size_t>> cohorts;
    for (std::size_t index = 0; index < people.size(); ++index) {
        if (!people[index].ties.isAimless && Random(key, "in a family", index).chance(settings.familyShare)) {
            cohorts[people[index].cohort].push_back(index);
        }
    }
    int family = 0;
    for (const auto& [cohort, members] : cohorts) {
        for (std::span rest(members); rest.size() >= kSmallestFamily;) {
            Random random(key, "family", rest.front());
            const std::size_t size = std::min(rest.size(), kSmallestFamily + random.index(kFamilySizes));
            ++family;
            people[rest.front()].ties = {family, random.uniform(settings.dependence.low, settings.dependence.high)};
            for (const std::size_t member : rest.subspan(1, size - 1)) {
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
           router.canReach(helper.start, {dependant.site, passageWidth(helper.traits.radius_m)});
}

void pairWithin(std::span<const std::size_t> family, std::span<Person> people, Router& router) {
    // Minus the force, the distance between the two, the helper and the dependant.
    std::vector<std::tuple<double, double, std::size_t, std::size_t>> offers;
    for (const std::size_t needy : family) {
        const Person& dependant = people[needy];
        for (const std::size_t helper : dependant.ties.dependence > 0 ? family : family.first(0)) {
            if (wouldHelp(people[helper], dependant, router)) {
                const Vec2 site = router.site(*dependant.site).extent().centre();
                offers.emplace_back(-altruismForce(people[helper], dependant, site),
                                    distance(people[helper].start, dependant.start), helper, needy);
            }
        }
    }
    std::ranges::sort(offers);
    std::set<std::size_t> paired;
    for (const auto& [force, range, helper, needy] : offers) {
        if (!paired.contains(helper) && !paired.contains(needy)) {
            paired.insert({helper, needy});
            people[helper].helps = needy;
            people[helper].site = people[needy].site;
        }
    }
}

} // namespace

void drawTies(std::span<Person> people, const BehaviourSettings& settings, RandomKey key) {
    if (settings.familyShare > 0 && std::ranges::none_of(people, hasTies, &Person::ties)) {
        drawFamilies(people, settings, key);
    }
    for (std::size_t index = 0; settings.aimlessShare > 0 && index < people.size(); ++index) {
        if (!hasTies(people[index].ties) && Random(key, "aimless", index).chance(settings.aimlessShare)) {
            people[index].ties.isAimless = true;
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

void pairHelpers(std::span<Person> people, Router& router) {
    std::map<int, std::vector<std::size_t>> families;
    for (std::size_t index = 0; index < people.size(); ++index) {
        const Person& person = people[index];
        if (person.ties.family && person.site && !router.site(*person.site).contains(person.start)) {
            families[*person.ties.family].push_back(index);
        }
    }
    for (const auto& [number, members] : families) {
        pairWithin(members, people, router);
    }
}

} // namespace clearway
