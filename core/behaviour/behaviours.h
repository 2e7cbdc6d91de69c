#pragma once

#include "core/behaviour/behaviour_settings.h"
#include "core/crowd/crowd.h"
#include "core/routing/lattice_maps.h"

namespace clearway {

/// Walks a crowd with whichever behaviours and routing model are on. It notes in `people` whom each went back for, and
/// the site that each was last bound for.
CrowdRecord walkWithBehaviours(const LatticeMaps::Ground& ground, IdSpan<PersonId, Person> people, Router& router,
                               const CrowdSettings& crowd, const BehaviourSettings& settings, Profile profile,
                               RandomKey key, const Progress& progress, std::iostream* spill);

} // namespace clearway
