#pragma once

#include "core/crowd/steering/steering.h"

namespace clearway {

/// What a body may do in one step without entering a wall or another body. Two people share out the
/// gap between them (buffered Voronoi cells, Zhou et al. 2017), so no order of moves can make them overlap.
class Touch {
public:
    /// A move may go at most `room` along `toward`.
    struct Limit {
        Vec2 toward;
        double room = 0;
    };

    /// Forgets the last step.
    void clear() {
        limits_.clear();
        walls_ = {};
    }
    /// Feels those of the walls `nearby` that are within `reach_m` of the body's centre.
    void feelWalls(const Body& self, const Walls& walls, std::span<const std::uint32_t> nearby, double reach_m,
                   const WalkingConstants& constants);
    void feelPeople(const SteeringInput& now, Vec2 velocity, double step_s, const WalkingConstants& constants);

    [[nodiscard]] const WallFeel& walls() const { return walls_; }
    /// Until people are felt, those of the walls alone.
    [[nodiscard]] std::span<const Limit> limits() const { return limits_; }
    /// The move slid along whatever it meets, and rolled back as far as it must be.
    [[nodiscard]] Vec2 allowed(Vec2 move) const;

private:
    void addWall(Vec2 offset, double radius_m, const WalkingConstants& constants);

    std::vector<Limit> limits_;
    WallFeel walls_;
};

} // namespace clearway
