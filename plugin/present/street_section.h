#pragma once

#include "core/city/stretches.h"
#include "plugin/present/plot.h"

#include <span>

/// A cut across a street, and its drawing.
namespace clearway {

/// Something in plan, with its height.
struct Solid {
    enum class Kind : std::uint8_t { Building, LowRubble, Rubble, Obstacle, Car };
    Kind kind = Kind::Building;
    Shape shape;
    double height_m = 0;
};

/// Lengths are along the cut, from its start.
struct StreetSection {
    struct Span {
        double from_m = 0;
        double to_m = 0;

        [[nodiscard]] double width_m() const { return to_m - from_m; }
    };
    struct Block : Span {
        Solid::Kind kind = Solid::Kind::Building;
        double height_m = 0;
    };
    double length_m = 0;
    /// From kerb to kerb.
    Span carriageway;
    std::vector<Block> blocks;

    /// The widest part of the carriageway that nothing blocks.
    [[nodiscard]] Span clear(bool countsCars = true) const;
};

/// Square to the stretch, through its nearest point to `place`, and on to the walls.
Segment cutAcross(const Stretch& stretch, Vec2 place);

/// `width_m` is the street's, whose middle is that of the cut. `pavements` are taken from it.
StreetSection sectionOf(const Segment& cut, double width_m, std::span<const Solid> solids,
                        std::span<const Shape> pavements);

/// To one scale along and up, so that a tall wall runs out of the frame. `needed_m` is the vehicle's width.
void paintSection(QPainter& painter, const QRectF& frame, const StreetSection& section, double needed_m,
                  const ChartLook& look);

} // namespace clearway
