#pragma once

#include "core/crowd/steering/forces.h"

/// Helbing, Farkas and Vicsek (2000).
namespace clearway::social_force {

inline constexpr double kMass_kg = 80;
inline constexpr double kLag_s = 0.5;
inline constexpr double kProximity_ms2 = 2000 / kMass_kg;
inline constexpr double kProximityRange_m = 0.08;
inline constexpr double kStiffnessPerMass = 1.2e5 / kMass_kg;
inline constexpr double kFrictionPerMass = 2.4e5 / kMass_kg;
/// Bodies are hard, so the contact forces act in a skin round them. It fits through any gap that a route takes.
inline constexpr double kSkin_m = 0.015;

inline Vec2 goal(Vec2 velocity, Vec2 wish) {
    return (wish - velocity) / kLag_s;
}

/// The push away from a person or a wall. The overlap is that of the soft skins, and below 0 is a gap.
inline double proximity(double overlap_m, double spacingShare) {
    return kProximity_ms2 * std::exp(overlap_m / (kProximityRange_m * spacingShare));
}

inline double body(double overlap_m) {
    return kStiffnessPerMass * std::max(0.0, overlap_m);
}

/// The friction along a contact, for the speed at which the other slides past.
inline double sliding(double overlap_m, double speed_ms) {
    return kFrictionPerMass * std::max(0.0, overlap_m) * speed_ms;
}

/// One step of the linearly implicit Euler method. These forces are so stiff that the explicit one would need a step a
/// hundred times shorter.
class ImplicitStep {
public:
    ImplicitStep(Vec2 force, double step_s) : step_s_(step_s), force_(force), xx_(1 + step_s / kLag_s), yy_(xx_) {}

    /// A push against `toward`, which grows by `stiffness` for each metre that the gap closes.
    void push(Vec2 toward, double size, double stiffness, double closing_ms) {
        force_ -= toward * std::max(0.0, size + stiffness * closing_ms * step_s_);
        resist(toward, 2 * stiffness * step_s_ * step_s_);
    }

    /// `velocity` is the other's against one's own.
    void rub(Vec2 toward, double overlap_m, Vec2 velocity) {
        const Vec2 along = leftOf(toward);
        force_ += along * sliding(overlap_m, dot(velocity, along));
        resist(along, 2 * sliding(overlap_m, 1) * step_s_);
    }

    [[nodiscard]] Vec2 change() const {
        return Vec2{yy_ * force_.x - xy_ * force_.y, xx_ * force_.y - xy_ * force_.x} *
               (step_s_ / (xx_ * yy_ - xy_ * xy_));
    }

private:
    /// Adds stiffness along an axis. Callers double the amount, because whoever is met responds too.
    void resist(Vec2 axis, double amount) {
        xx_ += amount * axis.x * axis.x;
        xy_ += amount * axis.x * axis.y;
        yy_ += amount * axis.y * axis.y;
    }

    double step_s_;
    Vec2 force_;
    double xx_;
    double yy_;
    double xy_ = 0;
};

inline void addProximity(ImplicitStep& step, Vec2 toward, double overlap_m, Vec2 velocity, double spacingShare) {
    const double size = proximity(overlap_m, spacingShare);
    step.push(toward, size, size / (kProximityRange_m * spacingShare), -dot(velocity, toward));
}

inline void addContact(ImplicitStep& step, Vec2 toward, double overlap_m, Vec2 velocity) {
    if (overlap_m > 0) {
        step.push(toward, body(overlap_m), kStiffnessPerMass, -dot(velocity, toward));
        step.rub(toward, overlap_m, velocity);
    }
}

inline Vec2 velocity(const ForceInput& input) {
    const SteeringInput& now = input.now;
    const Body& self = now.self;
    ImplicitStep step(goal(self.velocity, input.wish()), input.step_s);
    const auto forEach = [&](const auto& slots, const auto& add) {
        for (const Slot slot : slots) {
            const Body& other = now.bodies[slot];
            const Vec2 offset = other.position - self.position;
            add(unit(offset), self.radius_m + other.radius_m + 2 * kSkin_m - length(offset),
                other.velocity - self.velocity);
        }
    };
    forEach(now.percept.seen, [&](Vec2 toward, double overlap_m, Vec2 relative) {
        addProximity(step, toward, overlap_m, relative, input.spacingShare);
    });
    forEach(now.percept.felt,
            [&](Vec2 toward, double overlap_m, Vec2 relative) { addContact(step, toward, overlap_m, relative); });
    for (const Touch::Limit& wall : input.walls) {
        // Only its part across the way acts, or the jambs would keep everybody out of a gap between cars.
        const Vec2 across = leftOf(now.way) * cross(now.way, wall.toward);
        addProximity(step, across, kSkin_m - wall.room, -self.velocity, 1);
        addContact(step, wall.toward, kSkin_m - wall.room, -self.velocity);
    }
    return self.velocity + step.change();
}

} // namespace clearway::social_force
