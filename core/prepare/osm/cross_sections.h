#pragma once

#include "core/geometry/cell_index.h"
#include "core/geometry/shape.h"

#include <optional>

/// Looks sideways from a street, to find what runs beside it.
namespace clearway {

struct CrossSection {
    Vec2 centre;
    /// A unit vector.
    Vec2 left;
};

/// Spread evenly along a line that has a length.
std::vector<CrossSection> crossSectionsOf(const Polyline& line);

/// Lines that may run beside a street.
class SideLines {
public:
    explicit SideLines(std::span<const Polyline> lines);

    struct Hit {
        /// Its place among the lines.
        std::size_t line = 0;
        double distance_m = 0;
    };
    /// The first line that the ray meets about squarely, not counting one that it starts on.
    [[nodiscard]] std::optional<Hit> firstHit(const Segment& ray) const;

private:
    std::vector<Segment> segments_;
    std::vector<std::size_t> lines_;
    CellIndex byPlace_;
};

} // namespace clearway
