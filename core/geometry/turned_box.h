#pragma once

#include "core/geometry/shape.h"

namespace clearway {

/// A rectangle at any angle.
struct TurnedBox {
    Vec2 centre;
    /// A unit vector along its length.
    Vec2 axis{1, 0};
    double length = 0;
    double width = 0;

    static TurnedBox along(const Segment& segment, double width) {
        return {segment.at(0.5), unit(segment.to - segment.from, {1, 0}), distance(segment.from, segment.to), width};
    }

    /// How far it reaches from its centre in the direction of a unit vector.
    [[nodiscard]] double reach(Vec2 way) const {
        return (std::abs(dot(axis, way)) * length + std::abs(cross(axis, way)) * width) / 2;
    }

    [[nodiscard]] TurnedBox grown(double margin) const {
        return {centre, axis, length + 2 * margin, width + 2 * margin};
    }

    [[nodiscard]] bool overlaps(const TurnedBox& other) const {
        const auto separates = [&](Vec2 way) {
            return std::abs(dot(other.centre - centre, way)) >= reach(way) + other.reach(way);
        };
        return !(separates(axis) || separates(leftOf(axis)) || separates(other.axis) || separates(leftOf(other.axis)));
    }

    [[nodiscard]] Box bounds() const {
        const Vec2 half{reach({1, 0}), reach({0, 1})};
        return {centre - half, centre + half};
    }

    [[nodiscard]] Shape shape() const {
        const Vec2 ahead = axis * (length / 2);
        const Vec2 left = leftOf(axis) * (width / 2);
        return {
            {.outer = {centre - ahead - left, centre + ahead - left, centre + ahead + left, centre - ahead + left}}};
    }
};

} // namespace clearway
