#pragma once

#include "core/city/person.h"

#include <span>

namespace clearway {

/// Cuts the people into neighbourhoods of equal size, by their starts, and numbers those from 1.
void formCohorts(std::span<Person> people, int cohorts);

} // namespace clearway
