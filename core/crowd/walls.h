#pragma once

#include "core/city/barrier.h"
#include "core/geometry/cell_index.h"

namespace clearway {

/// An edge of a barrier or of the study area.
struct Wall {
    Segment line;
    /// It hides what lies below this.
    double height_m = 0;
    Hazard kind = Hazard::Edge;

    /// Whether a point is on the outer side of a barrier's edge.
    [[nodiscard]] bool faces(Vec2 point) const { return cross(line.to - line.from, point - line.from) < 0; }
};

/// The fixed things, indexed for each of the three senses.
class Walls {
public:
    struct Senses {
        /// The furthest from a body's centre that a wall can matter within one step.
        double touch_m = 0;
        /// A lower wall hides nobody.
        double lowestSightline_m = 0;
        bool carsHideEverything = false;
    };

    Walls(std::span<const Barrier> barriers, const Shape& area, const Senses& senses);

    struct Hit {
        double range_m = kInfinity;
        const Wall* wall = nullptr;
    };

    [[nodiscard]] Hit castRay(Vec2 from, Vec2 way, double length_m) const;

    /// No wall is nearer than this. It spares those in the open any search.
    [[nodiscard]] double clearanceAt(Vec2 point) const {
        const int column = byTouch_.column(point.x);
        const int row = byTouch_.row(point.y);
        return clearances_[byTouch_.number(column, row)] * kClearanceUnit_m - distance(point, centreOf(column, row));
    }

    /// The numbers of at least every wall within the reach of touch.
    [[nodiscard]] std::span<const std::uint32_t> withinTouch(Vec2 point) const { return byTouch_.at(point); }
    [[nodiscard]] const Wall& operator[](std::uint32_t number) const { return walls_[number]; }

    /// Visits at least each wall in the view that faces the eye and could hide somebody, maybe more than once.
    template <typename Visit>
    void forEachScreen(Vec2 eye, const Box& view, const Visit& visit) const {
        bySight_.forEachNear(view, [&](std::uint32_t number) {
            if (view.overlaps(bounds(screens_[number].line)) && screens_[number].faces(eye)) {
                visit(screens_[number]);
            }
        });
    }

private:
    static constexpr double kClearanceUnit_m = 0.05;

    [[nodiscard]] Vec2 centreOf(int column, int row) const {
        return byTouch_.extent().low + Vec2{column + 0.5, row + 0.5} * byTouch_.cellSize();
    }
    void measureClearances();

    std::vector<Wall> walls_;
    std::vector<Wall> screens_;
    CellIndex byTouch_;
    CellIndex byRay_;
    CellIndex bySight_;
    /// At the centre of each cell of `byTouch_`.
    std::vector<std::uint8_t> clearances_;
};

} // namespace clearway
