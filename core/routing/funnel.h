#pragma once

#include "core/geometry/vec2.h"

#include <cstdint>

namespace clearway {

enum class Hand : std::int8_t { Left = 1, Right = -1 };

/// The headings that pass a series of posts, each on a given hand and with a given berth.
class Funnel {
public:
    /// Headings are compared by their angle from `axis`, a unit vector.
    Funnel(Vec2 from, Vec2 axis) : from_(from), axis_(axis) {}

    /// The heading that just grazes a post's berth. From within the berth it circles the post.
    [[nodiscard]] Vec2 tangent(Vec2 post, double berth, Hand hand) const {
        const double range = std::max(distance(from_, post), 1e-9);
        const double sine = std::min(1.0, berth / range);
        return rotated((post - from_) / range, {std::sqrt(1 - sine * sine), hand == Hand::Left ? -sine : sine});
    }

    /// Where two posts leave no heading between them, the nearer one decides, and later ones are ignored.
    void pass(Vec2 post, double berth, Hand hand) {
        if (isShut_) {
            return;
        }
        const Vec2 heading = tangent(post, berth, hand);
        const Bound bound{heading, angleOf(heading), squaredLength(post - from_)};
        if (hand == Hand::Left && bound.angle < left_.angle) {
            left_ = bound;
        } else if (hand == Hand::Right && bound.angle > right_.angle) {
            right_ = bound;
        }
        if (left_.angle < right_.angle) {
            left_ = right_ = left_.squaredRange < right_.squaredRange ? left_ : right_;
            isShut_ = true;
        }
    }

    [[nodiscard]] Vec2 nearestTo(Vec2 wish) const {
        const double angle = angleOf(wish);
        if (angle > left_.angle) {
            return left_.heading;
        }
        return angle < right_.angle ? right_.heading : wish;
    }

private:
    struct Bound {
        Vec2 heading;
        double angle = 0;
        double squaredRange = 0;
    };

    /// Rises with the true angle, from -2 to 2, and needs no trigonometry.
    [[nodiscard]] double angleOf(Vec2 heading) const {
        return std::copysign(1 - dot(axis_, heading), cross(axis_, heading));
    }

    Vec2 from_;
    Vec2 axis_;
    Bound left_{.angle = kInfinity};
    Bound right_{.angle = -kInfinity};
    bool isShut_ = false;
};

} // namespace clearway
