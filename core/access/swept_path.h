#pragma once

#include "core/access/vehicle.h"

#include <span>

namespace clearway {

/// The ground that a vehicle's body passes over, from each pose to the next.
Shape sweptPath(std::span<const Pose> poses, const Vehicle& vehicle);

} // namespace clearway
