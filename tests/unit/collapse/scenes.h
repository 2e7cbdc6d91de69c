#pragma once

#include "core/collapse/collapse.h"
#include "tests/unit/support/shapes.h"

#include <numbers>

namespace clearway::testing {

inline Ruins fall(const std::vector<Building>& buildings, std::uint64_t seed = 1,
                  const CollapseSettings& settings = {}) {
    return collapse(buildings, settings, {.seed = seed}, {});
}

inline double debrisVolume(const Ruins& ruins) {
    double volume = 0;
    for (const Fragment& fragment : ruins.debris) {
        volume += fragment.volume_m3;
    }
    return volume;
}

inline double rubbleVolume(const Ruins& ruins) {
    double volume = 0;
    for (const RubbleBand& band : ruins.rubble) {
        volume += area(band.shape) * band.depth_m;
    }
    return volume;
}

inline Shape allRubble(const Ruins& ruins) {
    std::vector<Shape> shapes;
    shapes.reserve(ruins.rubble.size());
    for (const RubbleBand& band : ruins.rubble) {
        shapes.push_back(band.shape);
    }
    return united(shapes);
}

/// How far the impassable rubble gets from a footprint.
inline double reach(const Ruins& ruins, const Shape& footprint) {
    double furthest = 0;
    forEachEdge(ruins.impassable, [&](const Segment& edge) {
        if (!contains(footprint, edge.from)) {
            furthest = std::max(furthest, distance(edge.from, nearestOnOutline(footprint, edge.from)));
        }
    });
    return furthest;
}

/// A star, a comb, a yard or a sliver, up to about `size` across, at any bearing.
inline Shape oddFootprint(Random& random, double size) {
    Shape shape;
    switch (random.index(4)) {
    case 0: {
        const std::size_t corners = 3 + random.index(40);
        Ring ring;
        for (std::size_t i = 0; i < corners; ++i) {
            const double turn = 2 * std::numbers::pi * static_cast<double>(i) / static_cast<double>(corners);
            ring.push_back(direction(turn) * (size * random.uniform(0.1, 0.5)));
        }
        shape = {{.outer = ring}};
        break;
    }
    case 1:
        shape = box(0, 0, size, size / 2);
        for (int slot = 0; slot < 4; ++slot) {
            const double x = random.uniform(0, size);
            shape = difference(shape,
                               box(x, random.uniform(-1, size / 3), x + std::pow(10, random.uniform(-3, 0.5)), size));
        }
        break;
    case 2:
        shape = difference(box(0, 0, size, size), disc({size / 2, size / 2}, size * random.uniform(0.01, 0.499), 60));
        break;
    default:
        shape = box(0, 0, size, std::pow(10, random.uniform(-4, 0)));
    }
    return repaired(placed(shape, random.uniform(0, 7)));
}

} // namespace clearway::testing
