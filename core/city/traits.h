#pragma once

#include "core/base/random.h"
#include "core/city/person.h"
#include "core/city/population_settings.h"

namespace clearway {

/// Each trait has a draw of its own, so a change to one range leaves the other traits as they were.
Traits drawTraits(const PopulationSettings& settings, Profile profile, RandomKey key, std::uint64_t person);

double drawDelay(const DelaySettings& settings, RandomKey key, std::uint64_t person);

} // namespace clearway
