#pragma once

#include "core/city/pavement.h"
#include "core/city/person.h"
#include "core/city/population_settings.h"

namespace clearway {

/// The people whom the user placed, with the traits that were left to be drawn.
std::vector<Person> peopleAtOrigins(std::span<const Origin> origins, const PopulationSettings& settings,
                                    Profile profile, RandomKey key);

/// People at doors and on pavements, in cohorts, where they are when the earthquake strikes. They have no site yet.
std::vector<Person> drawPeople(const Scene& scene, const Doors& doors, const Pavement& pavement,
                               const PopulationSettings& settings, Profile profile, RandomKey key);

} // namespace clearway
