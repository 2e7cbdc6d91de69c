#pragma once

#include "core/crowd/behaviour_runner.h"
#include "core/geometry/disc_set.h"
#include "core/routing/pursuit.h"

namespace clearway {

/// Dependants walk slowly or not at all, until their helper has come back for them. Then the two go on together.
class Families final : public Behaviour {
public:
    /// The people and the maps must outlive it.
    Families(People people, LatticeMaps& maps);

    void influence(const Agent& agent, const CrowdSnapshot& now) override;

private:
    struct Member {
        /// Their helper, or whom they help.
        std::optional<PersonId> partner;
        bool hasSetOut = false;
        std::optional<double> met_s;
        bool isRejoining = false;
        Pursuit pursuit;
    };

    void goAlone(const Agent& agent) const;
    void goBack(const Agent& agent, const CrowdSnapshot& now);
    void goTogether(const Agent& agent, const Body& partner);

    People people_;
    LatticeMaps& maps_;
    IdVector<PersonId, Member> members_;
    /// Nobody waits in a doorway, where they would shut everybody else in.
    DiscSet doors_;
};

} // namespace clearway
