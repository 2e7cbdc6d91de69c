#pragma once

#include "core/crowd/jams.h"
#include "core/routing/router.h"

namespace clearway {

/// How often the jams are surveyed.
inline constexpr double kJamSurveyInterval_s = 3;

/// People who see a queue on their route weigh it against the way that is quickest, queues and all. This keeps those
/// ways for as long as anybody follows them.
class Detours {
public:
    /// Both must outlive this. `mayChangeSite` is by person, or empty where nobody may.
    Detours(Router& router, const std::vector<bool>& mayChangeSite) : router_(router), mayChangeSite_(mayChangeSite) {}

    /// Those who would gain enough turn to such a way, to whichever site it leads unless they must keep theirs.
    /// Returns them.
    std::vector<PersonId> take(CrowdState& state, const StepContext& context, double time_s);

private:
    class Thought;

    struct Latest {
        std::shared_ptr<const RouteField> field;
        double until_s = 0;
    };

    [[nodiscard]] bool mayChangeSite(const Walker& walker) const;
    const RouteField& basisOf(const Walker& walker);
    void renew(std::span<const Thought> thoughts, const CrowdState& state, const Jams& jams, double time_s);
    void dropUnfollowed(const CrowdState& state);

    Router& router_;
    const std::vector<bool>& mayChangeSite_;
    /// By the number of the field that they were made from.
    std::map<std::uint32_t, Latest> latest_;
    std::vector<std::shared_ptr<const RouteField>> kept_;
};

} // namespace clearway
