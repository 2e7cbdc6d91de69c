#pragma once

#include "core/crowd/walker.h"
#include "core/routing/router.h"

namespace clearway {

/// Somebody whose patience has run out takes a route that shuns the gap ahead, if it would cost them less than they
/// have already lost and nobody bars their first steps. So a jam empties from the back.
bool takesDetour(Walker& walker, const Body& self, Bodies bodies, Router& router);

} // namespace clearway
