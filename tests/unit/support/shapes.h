#pragma once

#include "core/geometry/overlay.h"

#include <initializer_list>

namespace clearway::testing {

inline Shape box(double x0, double y0, double x1, double y1) {
    return rectangle({{x0, y0}, {x1, y1}});
}

inline Shape unionOf(std::initializer_list<Shape> shapes) {
    return united(std::span<const Shape>(shapes.begin(), shapes.size()));
}

/// The shape turned about the origin, then shifted.
inline Shape placed(Shape shape, double radians, Vec2 shift = {}) {
    const auto move = [&](Ring& ring) {
        for (Vec2& point : ring) {
            point = rotated(point, direction(radians)) + shift;
        }
    };
    for (Polygon& polygon : shape) {
        move(polygon.outer);
        std::ranges::for_each(polygon.holes, move);
    }
    return shape;
}

} // namespace clearway::testing
