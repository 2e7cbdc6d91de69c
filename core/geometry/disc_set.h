#pragma once

#include "core/geometry/vec2.h"

#include <cstdint>

namespace clearway {

/// Discs that are added one at a time, to find room for the next.
class DiscSet {
public:
    explicit DiscSet(double largestRadius) : cellSize_(2 * largestRadius) {}

    void add(Vec2 centre, double radius);
    [[nodiscard]] bool overlaps(Vec2 centre, double radius) const;

private:
    struct Disc {
        Vec2 centre;
        double radius = 0;
    };

    [[nodiscard]] std::int64_t cellOf(Vec2 point, int east = 0, int north = 0) const;

    double cellSize_;
    std::unordered_multimap<std::int64_t, Disc> discs_;
};

} // namespace clearway
