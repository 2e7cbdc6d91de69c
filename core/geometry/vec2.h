#pragma once

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>

namespace clearway {

inline constexpr double kInfinity = std::numeric_limits<double>::infinity();

/// A point or a vector in plan, in local metres.
struct Vec2 {
    double x = 0;
    double y = 0;

    friend constexpr bool operator==(Vec2, Vec2) = default;
    friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec2 operator-(Vec2 a) { return {-a.x, -a.y}; }
    friend constexpr Vec2 operator*(Vec2 a, double factor) { return {a.x * factor, a.y * factor}; }
    friend constexpr Vec2 operator*(double factor, Vec2 a) { return a * factor; }
    friend constexpr Vec2 operator/(Vec2 a, double divisor) { return a * (1 / divisor); }
    constexpr Vec2& operator+=(Vec2 other) { return *this = *this + other; }
    constexpr Vec2& operator-=(Vec2 other) { return *this = *this - other; }
};

constexpr double dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}

/// Positive where `b` points to the left of `a`.
constexpr double cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}

constexpr Vec2 leftOf(Vec2 a) {
    return {-a.y, a.x};
}

constexpr double squaredLength(Vec2 a) {
    return dot(a, a);
}

inline double length(Vec2 a) {
    return std::sqrt(dot(a, a));
}

inline double distance(Vec2 a, Vec2 b) {
    return length(a - b);
}

/// The direction of `a`, or `fallback` where it has none.
inline Vec2 unit(Vec2 a, Vec2 fallback = {}) {
    const double size = length(a);
    return size > 1e-12 ? a / size : fallback;
}

inline Vec2 direction(double radians) {
    return {std::cos(radians), std::sin(radians)};
}

/// `a` turned by the angle of the unit vector `turn`.
constexpr Vec2 rotated(Vec2 a, Vec2 turn) {
    return a * turn.x + leftOf(a) * turn.y;
}

struct Segment {
    Vec2 from;
    Vec2 to;

    [[nodiscard]] constexpr Vec2 at(double fraction) const { return from + (to - from) * fraction; }

    [[nodiscard]] constexpr Vec2 nearestTo(Vec2 point) const {
        const double size = squaredLength(to - from);
        return size > 0 ? at(std::clamp(dot(point - from, to - from) / size, 0.0, 1.0)) : from;
    }

    /// The fraction of this segment at which it crosses `other`, or infinity.
    [[nodiscard]] constexpr double crossing(const Segment& other) const {
        const double turn = cross(to - from, other.to - other.from);
        if (turn == 0) {
            return kInfinity;
        }
        const double own = cross(other.from - from, other.to - other.from) / turn;
        const double theirs = cross(other.from - from, to - from) / turn;
        return own >= 0 && own <= 1 && theirs >= 0 && theirs <= 1 ? own : kInfinity;
    }
};

/// An upright rectangle. A default one is empty.
struct Box {
    Vec2 low{kInfinity, kInfinity};
    Vec2 high{-kInfinity, -kInfinity};

    [[nodiscard]] constexpr bool isEmpty() const { return low.x > high.x; }
    [[nodiscard]] constexpr Vec2 size() const { return high - low; }
    [[nodiscard]] constexpr Vec2 centre() const { return (low + high) * 0.5; }
    [[nodiscard]] constexpr Box grown(double margin) const {
        return {low - Vec2{margin, margin}, high + Vec2{margin, margin}};
    }
    [[nodiscard]] constexpr bool contains(Vec2 point) const { return overlaps({point, point}); }
    [[nodiscard]] constexpr bool overlaps(const Box& other) const {
        return low.x <= other.high.x && other.low.x <= high.x && low.y <= other.high.y && other.low.y <= high.y;
    }

    constexpr void add(Vec2 point) { add(Box{point, point}); }
    constexpr void add(const Box& other) {
        low = {std::min(low.x, other.low.x), std::min(low.y, other.low.y)};
        high = {std::max(high.x, other.high.x), std::max(high.y, other.high.y)};
    }
};

constexpr Box boxAround(Vec2 point, double reach) {
    return Box{point, point}.grown(reach);
}

constexpr Box bounds(const Segment& segment) {
    Box box{segment.from, segment.from};
    box.add(segment.to);
    return box;
}

/// The box round the points or the boxes that `placeOf` gives for the items.
template <typename PlaceOf = std::identity>
Box enclosingBox(const auto& items, const PlaceOf& placeOf = {}) {
    Box box;
    for (const auto& item : items) {
        box.add(placeOf(item));
    }
    return box;
}

} // namespace clearway
