#pragma once

#include "core/collapse/piece.h"

#include <memory>

namespace clearway {

/// Where a body is in plan, and how it moves.
struct Placement {
    Vec2 centre;
    double turn_rad = 0;
    Vec2 velocity;
    double spin_rads = 0;
};

/// A body's push on a wall during one step.
struct Blow {
    std::size_t body = 0;
    BuildingId building;
    Vec2 place;
    double impulse_kns = 0;
};

/// Box2D, for bodies in plan that meet only where their height intervals overlap. Any shape may be given: none
/// reaches Box2D's assertions unchecked. Each thread may run a world of its own.
class PlanWorld {
public:
    /// Box2D works in `float`, so all should lie within a few kilometres of the origin.
    explicit PlanWorld(Vec2 origin);
    ~PlanWorld();
    PlanWorld(const PlanWorld&) = delete;
    PlanWorld& operator=(const PlanWorld&) = delete;

    void addWall(const Segment& wall, BuildingId building, double height_m);
    /// Bodies are numbered from 0, in the order in which they are added.
    std::size_t add(const Piece& piece);
    void remove(std::size_t body);

    [[nodiscard]] Placement poseOf(std::size_t body) const;
    void setVelocity(std::size_t body, Vec2 velocity, double spin_rads);
    void stopAt(std::size_t body, const Placement& pose);
    void setInterval(std::size_t body, double bottom_m, double top_m);
    /// Lets a body meet others than those that it set off level with. To be called when it lands.
    void leaveTier(std::size_t body);

    /// The result holds until the next step.
    const std::vector<Blow>& step(double seconds);

private:
    class Engine;
    std::unique_ptr<Engine> engine_;
};

} // namespace clearway
