#pragma once

#include "core/crowd/crowd_state.h"
#include "core/routing/router.h"

namespace clearway {

/// How often the jams are surveyed.
inline constexpr double kJamSurveyInterval_s = 3;

/// People who see a queue on their route weigh it against the way round its neck, with any queue that they see there.
/// Those who would gain enough turn to that way, to whichever site it leads unless they must keep theirs. Returns them.
/// `mayChangeSite` is by person, or empty where nobody may.
std::vector<PersonId> takeDetours(CrowdState& state, const StepContext& context, const std::vector<bool>& mayChangeSite,
                                  Router& router, double time_s);

} // namespace clearway
