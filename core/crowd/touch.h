#pragma once

#include "core/crowd/steering.h"

namespace clearway {

/// What a body may do in one step without entering a wall or another body. Two people each take at most half of the
/// gap between them (buffered Voronoi cells, Zhou et al. 2017), so no order of moves can make them overlap.
class Touch {
public:
    /// Forgets the last step, and feels all that lies within `reach_m` of the body's edge.
    void feelWalls(const Body& self, const Walls& walls, double reach_m, const WalkingConstants& constants);
    void feelPeople(const Situation& situation, double stride_m);

    [[nodiscard]] Vec2 wallPush() const { return wallPush_; }
    /// The move slid along whatever it meets, and rolled back as far as it must be.
    [[nodiscard]] Vec2 allowed(Vec2 move) const;

private:
    /// A move may go at most `room` along `toward`.
    struct Limit {
        Vec2 toward;
        double room = 0;
    };

    std::vector<Limit> limits_;
    Vec2 wallPush_;
};

} // namespace clearway
