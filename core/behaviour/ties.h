#pragma once

#include "core/base/random.h"
#include "core/behaviour/behaviour_settings.h"
#include "core/routing/router.h"

/// Who belongs with whom, and who goes back for whom.
namespace clearway {

inline bool hasTies(const Ties& ties) {
    return ties.family || ties.dependence > 0;
}

/// Draws families within each cohort, unless the user has named some, and then the aimless among the rest.
void drawTies(IdSpan<PersonId, Person> people, const BehaviourSettings& settings, RandomKey key);

/// The speed that somebody has with a level of dependence (Braun et al. 2003). One too low to walk at is 0.
double dependentSpeed(double speed_ms, double dependence);

/// The size of Braun's altruism force on a helper, with a K of 1. It grows with the dependant's distance from the site.
double altruismForce(const Person& helper, const Person& dependant, Vec2 site);

/// Pairs helpers with dependants of their family, the strongest force first, and gives each helper that one's site.
void pairHelpers(IdSpan<PersonId, Person> people, Router& router);

} // namespace clearway
