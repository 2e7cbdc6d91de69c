#pragma once

#include "core/crowd/behaviour_runner.h"
#include "core/routing/lattice_maps.h"

namespace clearway {

/// People plan on the city that they knew, less the rubble that they have seen, and plan again when they see more
/// across their route. A plan that no rubble crosses is the best there is, so from then on they are routed as usual.
class LimitedKnowledge final : public Behaviour {
public:
    /// The maps must outlive it.
    LimitedKnowledge(LatticeMaps& maps, std::span<const Barrier> barriers, std::size_t people);

    void influence(const Agent& agent, const CrowdSnapshot& now) override;

private:
    struct Belief {
        Router::Request route;
        /// They know the ground round each of these.
        std::vector<Vec2> blockagesSeen;
        Trail trail;
        /// Where rubble first crosses the trail. Empty where it does not, or where they have no plan of their own.
        std::optional<Vec2> blockage;
    };

    void plan(const Agent& agent, Belief& belief);
    [[nodiscard]] bool sees(const Agent& agent, Vec2 place) const;

    LatticeMaps& maps_;
    /// The walls that hide a street.
    std::vector<Segment> screens_;
    CellIndex screensByPlace_;
    IdVector<PersonId, Belief> beliefs_;
};

} // namespace clearway
