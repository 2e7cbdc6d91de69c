#pragma once

#include "core/geometry/shape_index.h"
#include "core/prepare/osm/cross_sections.h"
#include "core/prepare/osm/osm_city.h"
#include "core/prepare/osm/street_blocks.h"

namespace clearway {

struct MeasuredCarriageway {
    double width_m = 0;
    /// How far its middle lies to the left of the way.
    double shift_m = 0;
    WidthSource source = WidthSource::Kerbs;
};

/// Measures carriageways between mapped kerbs, or across mapped street surfaces.
class CarriagewayGauge {
public:
    /// `walls` must outlive it.
    CarriagewayGauge(std::span<const Polyline> kerbs, const Shape& surfaces, std::span<const Polyline> centreLines,
                     const ShapeIndex& walls);

    /// Nothing unless both edges are mapped along much of the line.
    [[nodiscard]] std::optional<MeasuredCarriageway> measure(const Polyline& line) const;

private:
    [[nodiscard]] std::optional<double> edge_m(Vec2 centre, Vec2 outward, WidthSource source) const;

    SideLines kerbs_;
    ShapeIndex surfaces_;
    SideLines centreLines_;
    const ShapeIndex& walls_;
};

/// For each fragment of a block, from its tags and the room between the walls.
std::vector<double> estimatedWidthsOf(const Block& block, const ShapeIndex& walls);

/// Moves a block sideways, but for its ends, which must still meet the other streets.
void shiftLeft(Block& block, double shift_m);

} // namespace clearway
