#include "core/behaviour/situations.h"

#include "core/geometry/overlay.h"

namespace clearway {
namespace {

/// A metre of a place to keep away from costs this many more. So it is crossed only where the way round is very long.
constexpr double kShunning = 10;
/// A margin round a shunned place, so that routes do not run along its very edge.
constexpr double kBerth_m = 0.5;
constexpr double kIndexCell_m = 16;

bool binds(const SituationRule& rule, const Person& person) {
    return (!rule.cohort || rule.cohort == person.cohort) &&
           (!rule.mobility || rule.mobility == person.traits.mobility);
}

} // namespace

Situations::Situations(std::span<const SituationRule> rules, People people, const GroundCost& usualCost)
    : rules_(rules), people_(people) {
    std::vector<Box> boxes;
    std::vector<std::size_t> shunned;
    for (std::uint32_t number = 0; number < rules.size(); ++number) {
        const Shape& place = rules[number].place;
        places_.push_back(place.empty() ? ShapeIndex() : ShapeIndex(place));
        (place.empty() ? anywhere_ : placed_).push_back(number);
        if (!place.empty()) {
            boxes.push_back(bounds(place));
        }
        if (rules[number].keepsAway) {
            shunned.push_back(number);
        }
    }
    byPlace_ = CellIndex(boxes, kIndexCell_m);
    for (const Person& person : people) {
        std::vector<std::size_t> own = shunned;
        std::erase_if(own, [&](std::size_t number) { return !binds(rules[number], person); });
        if (!own.empty() && !costs_.contains(own)) {
            std::vector<Shape> places(own.size());
            std::ranges::transform(own, places.begin(), [&](std::size_t number) { return rules[number].place; });
            costs_.emplace(own, usualCost.shunning(buffered(united(places), kBerth_m, Corners::Sharp), kShunning));
        }
        costOf_.push_back(own.empty() ? nullptr : &costs_.at(own));
    }
}

template <typename Visit>
void Situations::forEachRuleOn(PersonId person, Vec2 position, const Visit& visit) const {
    for (const std::uint32_t number : anywhere_) {
        if (binds(rules_[number], people_[person])) {
            visit(rules_[number]);
        }
    }
    for (const std::uint32_t listed : byPlace_.at(position)) {
        const std::uint32_t number = placed_[listed];
        if (binds(rules_[number], people_[person]) && places_[number].contains(position)) {
            visit(rules_[number]);
        }
    }
}

void Situations::influence(const Agent& agent, const CrowdSnapshot& now) {
    Influence& influence = agent.influence;
    influence.route.traveller.cost = costOf_[agent.walker.person];
    bool isBound = false;
    forEachRuleOn(agent.walker.person, agent.body.position, [&](const SituationRule& rule) {
        isBound = true;
        if (now.time_s < rule.waitUntil_s) {
            agent.standAside();
        }
        influence.speedShare *= rule.speedShare;
        influence.spacingShare *= rule.spacingShare;
        influence.sight_m = std::min(influence.sight_m, rule.sight_m);
    });
    agent.experience.situation_s += isBound ? now.interval_s : 0;
}

double Situations::stressOn(PersonId person, Vec2 position) const {
    double intensity = 0;
    forEachRuleOn(person, position, [&](const SituationRule& rule) { intensity += rule.stress; });
    return intensity;
}

} // namespace clearway
