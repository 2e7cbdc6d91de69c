#pragma once

#include "core/crowd/crowd_settings.h"
#include "core/crowd/steering/forces.h"

namespace clearway {

/// The constants, with the range at which a steering model feels walls.
WalkingConstants constantsFor(SteeringModel model, WalkingConstants constants);

/// The velocity that one of the models of forces wants for the next step. It is not asked of somebody who stands.
/// Giving way and contact are not its concern: they are the same under every model.
Vec2 velocityBy(SteeringModel model, const ForceInput& input);

} // namespace clearway
