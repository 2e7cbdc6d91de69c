#pragma once

#include "core/city/terrain.h"
#include "core/geometry/length_index.h"

namespace clearway {

/// Ground that can be crossed, but only at a share of one's speed.
struct SlowGround {
    Shape shape;
    double speedShare = 1;
};

/// What lies underfoot whatever the earthquake does.
struct Relief {
    /// Null on flat ground. It must outlive the cost.
    const Slopes* slopes = nullptr;
    Shape steps;
};

/// What a straight stretch costs a walker, in metres of open ground.
class GroundCost {
public:
    GroundCost() = default;
    /// The slow grounds must not overlap. A metre of carriageway costs `roadDislike` metres more.
    GroundCost(std::span<const SlowGround> slow, const Shape& carriageway, double roadDislike,
               const Relief& relief = {});

    /// The same, where a metre of some more ground costs `extraCost` metres more.
    [[nodiscard]] GroundCost shunning(const Shape& ground, double extraCost) const;

    [[nodiscard]] bool isEven() const { return zones_.empty() && slopes_ == nullptr; }
    /// Walked from its start to its end. A cost that reaches `enough` may be understated.
    [[nodiscard]] double of(const Segment& stretch, double enough = kInfinity) const;
    /// What a metre costs at a point, but for the slope, whose cost depends on the heading.
    [[nodiscard]] double rateAt(Vec2 point) const;
    [[nodiscard]] double speedShareAt(Vec2 point, Vec2 heading) const;
    [[nodiscard]] bool isUnevenNear(Vec2 point) const;
    /// Points just outside the dear ground, at which a route may bend though no wall makes it.
    [[nodiscard]] const std::vector<Vec2>& turningPoints() const { return turningPoints_; }

private:
    struct Zone {
        LengthIndex index;
        /// The boxes of its parts, in wide cells. Most ground is open, and there they answer sooner.
        CellIndex parts;
        double extraCost = 0;
        double speedShare = 1;
        bool isSteps = false;
    };

    [[nodiscard]] double extraForSlopes(const Segment& stretch, double length_m) const;
    void shun(const Shape& ground, double extraCost);
    void addZone(const Shape& ground, double extraCost, double speedShare);
    void addTurningPoints(const Shape& dear);

    const Slopes* slopes_ = nullptr;
    std::vector<Zone> zones_;
    std::vector<Vec2> turningPoints_;
};

} // namespace clearway
