#pragma once

#include "core/crowd/touch.h"

/// The steering models that accelerate a body. Each gives the velocity that it wants for the next step, and contact
/// then allows what it can. Forces are for a unit of mass. docs/other-models.md has the equations.
namespace clearway {

/// These models feel a wall from this gap.
inline constexpr double kForcesWallRange_m = 0.4;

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

/// Reynolds (1987, 1999). Each rule gives a change of velocity.
namespace reynolds {

Vec2 seek(Vec2 velocity, Vec2 way, double speed_ms);
Vec2 arrive(Vec2 velocity, Vec2 way, double speed_ms, double range_m);
Vec2 avoid(const Body& self, const Body& other, double spacingShare);
/// The way, bent along a wall that it would meet.
Vec2 followWall(Vec2 way, double speed_ms, const Touch::Limit& wall);
Vec2 separation(const ForceInput& input);
Vec2 cohesion(const SteeringInput& now);
Vec2 alignment(const SteeringInput& now);
Vec2 velocity(const ForceInput& input);

} // namespace reynolds

/// Helbing, Farkas and Vicsek (2000).
namespace social_force {

Vec2 goal(Vec2 velocity, Vec2 wish);
/// The sizes of the pushes away from a person or a wall. The overlap is of the soft skins, and below 0 is a gap.
double proximity(double overlap_m, double spacingShare);
double body(double overlap_m);
/// The friction along a contact, for the speed at which the other slides past.
double sliding(double overlap_m, double speed_ms);
Vec2 velocity(const ForceInput& input);

} // namespace social_force

/// Karamouzas et al. (2009).
namespace predictive {

/// When another enters one's personal space, if one goes at this velocity and they keep theirs. Infinity if never.
double collisionTime(const Body& self, Vec2 velocity, const Body& other, double spacingShare);
/// The size of the evasive force, for the distance to the collision.
double evasion(double distance_m);
Vec2 velocity(const ForceInput& input);

} // namespace predictive

} // namespace clearway
