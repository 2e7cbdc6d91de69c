#pragma once

#include "core/crowd/behaviour_runner.h"

#include <map>

namespace clearway {

/// Rules that bind people while they are in a place, or wherever they are.
class Situations final : public Behaviour {
public:
    /// The arguments must outlive it.
    Situations(std::span<const SituationRule> rules, People people, const GroundCost& usualCost);

    void influence(const Agent& agent, const CrowdSnapshot& now) override;

    /// The intensity of the area stressors.
    [[nodiscard]] double stressOn(PersonId person, Vec2 position) const;

private:
    template <typename Visit>
    void forEachRuleOn(PersonId person, Vec2 position, const Visit& visit) const;

    std::span<const SituationRule> rules_;
    People people_;
    /// By rule.
    std::vector<ShapeIndex> places_;
    CellIndex byPlace_;
    std::vector<std::uint32_t> placed_;
    std::vector<std::uint32_t> anywhere_;
    /// For each set of rules that keep somebody away, and by person.
    std::map<std::vector<std::size_t>, GroundCost> costs_;
    IdVector<PersonId, const GroundCost*> costOf_;
};

} // namespace clearway
