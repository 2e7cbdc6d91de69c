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

    /// Of a gap, each gets half, and this much more for each m/s by which they close it faster, but at least the least.
    static constexpr double kShareForSpeed_sm = 0.5;
    static constexpr double kLeastShare = 0.25;

    /// A wall that is further than this from a body's centre does not hem it in.
    static constexpr double kHemmingRadii = 3;

    /// Forgets the last step.
    void clear() {
        limits_.clear();
        walls_ = {};
    }
    /// Feels the walls within `reach_m` of the body's centre. Returns a range within which there is none. `near` must
    /// hold all within that reach, and within kHemmingRadii.
    float feelWalls(const Body& self, const Walls& walls, std::span<const std::uint32_t> near, double reach_m,
                    const WalkingConstants& constants);
    void feelPeople(const SteeringInput& now, Vec2 velocity, double step_s, const WalkingConstants& constants);

    [[nodiscard]] const WallFeel& walls() const { return walls_; }
    /// Until people are felt, those of the walls alone.
    [[nodiscard]] std::span<const Limit> limits() const { return limits_; }
    [[nodiscard]] bool allows(Vec2 move) const;
    /// The move slid along whatever it meets, and rolled back as far as it must be.
    [[nodiscard]] Vec2 allowed(Vec2 move) const;

private:
    void addWall(Vec2 offset, double radius_m, const WalkingConstants& constants);

    std::vector<Limit> limits_;
    WallFeel walls_;
};

} // namespace clearway
