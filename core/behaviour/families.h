#pragma once

#include "core/behaviour/errand.h"
#include "core/crowd/conduct.h"
#include "core/geometry/disc_set.h"

namespace clearway {

/// Dependants walk slowly or not at all, until their helper has come back for them. Then the two go on together.
class Families final : public Behaviour {
public:
    /// Both must outlive it.
    Families(std::span<const Person> people, LatticeMaps& maps);

    void influence(const Actor& actor, const Moment& now) override;

private:
    struct Member {
        /// Their helper, or whom they help.
        std::optional<std::size_t> partner;
        bool hasSetOut = false;
        std::optional<double> met_s;
        bool isRejoining = false;
        Errand errand;
    };

    void goAlone(const Actor& actor) const;
    void goBack(const Actor& actor, const Moment& now);
    void goTogether(const Actor& actor, const Body& partner);

    std::span<const Person> people_;
    LatticeMaps& maps_;
    std::vector<Member> members_;
    /// Whoever stood in a door would shut in everybody else, and perhaps the one whom they wait for.
    DiscSet doors_;
};

} // namespace clearway
