#pragma once

#include "core/crowd/touch.h"

/// The steering models that accelerate a body. Each gives the velocity that it wants for the next step, and contact
/// then allows what it can. Forces are for a unit of mass. docs/method/other-models.md has the equations.
namespace clearway {

struct ForceInput {
    const SteeringInput& now;
    /// Each wall that is felt, with its gap.
    std::span<const Touch::Limit> walls;
    /// How far off the place is where they mean to stop.
    double stopRange_m = kInfinity;
    double spacingShare = 1;
    double step_s = 0;

    [[nodiscard]] Vec2 wish() const { return now.way * now.freeSpeed_ms; }
};

inline Vec2 truncated(Vec2 vector, double most) {
    const double size = length(vector);
    return size > most ? vector * (most / size) : vector;
}

} // namespace clearway
