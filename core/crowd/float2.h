#pragma once

#include "core/geometry/vec2.h"

namespace clearway {

/// A direction or a velocity, kept in floats as lanes take it. In any sum it is a Vec2.
struct Float2 {
    float x = 0;
    float y = 0;

    constexpr Float2() = default;
    constexpr Float2(double east, double north) : x(static_cast<float>(east)), y(static_cast<float>(north)) {}
    constexpr Float2(Vec2 vector) : Float2(vector.x, vector.y) {}
    constexpr operator Vec2() const { return {x, y}; }

    friend constexpr Vec2 operator+(Vec2 a, Vec2 b);
    friend constexpr Vec2 operator-(Vec2 a, Vec2 b);
    friend constexpr Vec2 operator-(Vec2 a);
    friend constexpr Vec2 operator*(Vec2 a, double factor);
    friend constexpr Vec2 operator/(Vec2 a, double divisor);
};

} // namespace clearway
