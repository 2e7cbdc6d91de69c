#pragma once

#include "core/crowd/steering.h"

namespace clearway {

/// The way and the speed that keep a person loosely with those of their cohort whom they see.
Intent flock(const Situation& situation);

} // namespace clearway
