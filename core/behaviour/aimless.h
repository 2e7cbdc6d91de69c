#pragma once

#include "core/base/random.h"
#include "core/crowd/behaviour_runner.h"

namespace clearway {

/// People with no goal wander, and follow a group that passes, to whichever site it is bound for.
class Aimless final : public Behaviour {
public:
    /// The people and the router must outlive it.
    Aimless(People people, std::size_t sites, Router& router, RandomKey key);

    void influence(const Agent& agent, const CrowdSnapshot& now) override;

private:
    struct Wanderer {
        Random random;
        double bearing_rad = 0;
        double followsUntil_s = 0;
    };

    [[nodiscard]] std::optional<SiteId> siteOfPassingGroup(const Agent& agent, const CrowdSnapshot& now) const;
    static void wander(const Agent& agent, const CrowdSnapshot& now, Wanderer& wanderer);

    People people_;
    std::size_t sites_;
    Router& router_;
    IdVector<PersonId, Wanderer> wanderers_;
};

} // namespace clearway
