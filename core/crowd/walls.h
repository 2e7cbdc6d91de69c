#pragma once

#include "core/crowd/barrier.h"
#include "core/geometry/cell_index.h"

namespace clearway {

/// An edge of a barrier or of the study area.
struct Wall {
    Segment line;
    /// It hides what lies below this.
    double height_m = 0;
    Hazard kind = Hazard::Edge;
};

/// The fixed things, indexed for each of the three senses.
class Walls {
public:
    /// `touchReach_m` is the furthest from a body's centre that a wall can matter within one step.
    Walls(std::span<const Barrier> barriers, const Shape& area, double touchReach_m, bool carsHideEverything);

    struct Hit {
        double range_m = kInfinity;
        const Wall* wall = nullptr;
    };

    [[nodiscard]] Hit castRay(Vec2 from, Vec2 way, double length_m) const;

    /// Visits at least every wall within the reach of touch.
    template <typename Visit>
    void forEachWithinTouch(Vec2 point, const Visit& visit) const {
        for (const std::uint32_t number : byTouch_.at(point)) {
            visit(walls_[number]);
        }
    }

    /// Replaces `found` with the walls within reach of the eye that face it and are taller than `height_m`.
    void findScreens(Vec2 eye, double reach_m, double height_m, std::vector<const Wall*>& found) const;

private:
    std::vector<Wall> walls_;
    CellIndex byTouch_;
    CellIndex bySight_;
};

} // namespace clearway
