#pragma once

#include "core/base/random.h"
#include "core/crowd/conduct.h"

namespace clearway {

/// People with no goal wander, and follow a group that passes, to whichever site it is bound for.
class Aimless final : public Behaviour {
public:
    /// The people and the router must outlive it.
    Aimless(std::span<const Person> people, std::size_t sites, Router& router, RandomKey key);

    void influence(const Actor& actor, const Moment& now) override;

private:
    struct Mind {
        Random random;
        double bearing_rad = 0;
        double followsUntil_s = 0;
    };

    [[nodiscard]] std::optional<std::size_t> siteOfPassingGroup(const Actor& actor, const Moment& now) const;
    static void wander(const Actor& actor, const Moment& now, Mind& mind);

    std::span<const Person> people_;
    std::size_t sites_;
    Router& router_;
    std::vector<Mind> minds_;
};

} // namespace clearway
