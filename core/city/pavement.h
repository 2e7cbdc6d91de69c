#pragma once

#include "core/base/weighted_choice.h"
#include "core/city/doors.h"
#include "core/geometry/shape_index.h"

namespace clearway {

/// The walkable ground between kerb and frontage. Where the streets are not known, it is the strip along the buildings.
class Pavement {
public:
    /// `walkable` is the ground before the earthquake, and must outlive this.
    Pavement(const Scene& scene, const ShapeIndex& walkable, OpenGroundTest isOpen, DoorstepRank rank);

    /// A place on the pavement, if one can be found. It is a poor one only where good ones are rare.
    [[nodiscard]] std::optional<Vec2> draw(Random& random) const;
    /// A place anywhere in the open, for a scene with neither doors nor pavements.
    [[nodiscard]] std::optional<Vec2> drawAnywhere(Random& random) const;

private:
    const ShapeIndex* walkable_;
    OpenGroundTest isOpen_;
    DoorstepRank rank_;
    ShapeIndex carriageway_;
    /// The pavement lies on the right of each.
    std::vector<Segment> kerbs_;
    WeightedChoice byLength_;
    double width_m_;
};

} // namespace clearway
