#pragma once

#include "core/city/barrier.h"
#include "core/geometry/segment_columns.h"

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

/// The fixed things, indexed for the senses.
class Walls {
public:
    struct Senses {
        /// The furthest that a look finds walls, by its ray or for touch.
        double ray_m = 0;
        /// A lower wall hides nobody.
        double lowestSightline_m = 0;
        bool carsHideEverything = false;
    };

    Walls(std::span<const Barrier> barriers, const Shape& area, const Senses& senses);

    struct Hit {
        double range_m = kInfinity;
        const Wall* wall = nullptr;

        /// Takes another wall if a ray of this length meets it sooner.
        void weigh(const Wall& other, const Segment& ray, double length_m) {
            if (const double range = ray.crossing(other.line) * length_m; range < range_m) {
                *this = {range, &other};
            }
        }
    };

    [[nodiscard]] Hit castRay(Vec2 from, Vec2 way, double length_m) const;

    /// A cell of these lists at least every wall within `Senses::ray_m` of it.
    [[nodiscard]] const SegmentColumns& byRay() const { return byRay_; }
    [[nodiscard]] const SegmentColumns& bySight() const { return bySight_; }
    /// A column of `bySight()`.
    [[nodiscard]] const std::vector<float>& screenHeights() const { return screenHeights_; }
    [[nodiscard]] const Wall& screen(std::uint32_t number) const { return screens_[number]; }
    [[nodiscard]] const Senses& senses() const { return senses_; }

    [[nodiscard]] std::span<const Wall> all() const { return walls_; }
    [[nodiscard]] const Wall& operator[](std::uint32_t number) const { return walls_[number]; }

    /// Visits at least each wall in the view that faces the eye and could hide somebody, maybe more than once.
    template <typename Visit>
    void forEachScreen(Vec2 eye, const Box& view, const Visit& visit) const {
        bySight_.cells.forEachNear(view, [&](std::uint32_t number) {
            if (view.overlaps(bounds(screens_[number].line)) && screens_[number].faces(eye)) {
                visit(screens_[number]);
            }
        });
    }

private:
    Senses senses_;
    std::vector<Wall> walls_;
    std::vector<Wall> screens_;
    SegmentColumns byRay_;
    SegmentColumns bySight_;
    std::vector<float> screenHeights_;
};

/// The walls that somebody may touch before their next look. With them, a step needs no index of the city.
struct NearWalls {
    /// By a finely drawn outline it may exceed the size of `numbers`, and `listed` then uses the index.
    std::uint32_t count = 0;
    /// Enough for a gap between two cars.
    std::array<std::uint32_t, 11> numbers{};

    /// At least those walls, in ascending order.
    [[nodiscard]] std::span<const std::uint32_t> listed(const Walls& walls, Vec2 position) const {
        return count <= numbers.size() ? std::span(numbers).first(count) : walls.byRay().cells.at(position);
    }
};

} // namespace clearway
