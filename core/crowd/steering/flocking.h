#pragma once

#include "core/crowd/steering/steering.h"

namespace clearway {

/// The route's way and the free speed, eased towards those of one's cohort who are seen going the same way.
Intent flock(const SteeringInput& now, const Neighbours& seen);

} // namespace clearway
