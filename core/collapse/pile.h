#pragma once

#include "core/collapse/piece.h"
#include "core/collapse/skyline.h"
#include "core/geometry/grid.h"

namespace clearway {

/// A rough depth of the pieces that have come to rest, for the next ones to land and slide on. The heap proper is
/// poured once all have.
class Pile {
public:
    Pile(const Box& extent, const Skyline& standing);

    void add(const Piece& piece);

    /// Above the ground or the roof.
    [[nodiscard]] double depthAt(Vec2 place) const { return depths_m_[grid_.cellAt(place)]; }
    /// The slope under a piece of this size that lies on open ground. A wall that rises above it feels level.
    [[nodiscard]] Vec2 downhillAt(Vec2 place, double size_m) const;

private:
    const Skyline& standing_;
    Grid grid_;
    std::vector<double> depths_m_;
};

} // namespace clearway
