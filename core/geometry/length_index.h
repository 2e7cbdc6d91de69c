#pragma once

#include "core/geometry/crossing_index.h"
#include "core/geometry/shape_index.h"

namespace clearway {

/// Measures how much of each of many lines lies inside one valid shape. Threads may share it.
class LengthIndex {
public:
    explicit LengthIndex(const Shape& shape, double cellSize = 4) : ground_(shape, cellSize), outline_(edges(shape)) {}

    [[nodiscard]] const ShapeIndex& ground() const { return ground_; }
    [[nodiscard]] double lengthInside(const Segment& segment) const;

private:
    ShapeIndex ground_;
    CrossingIndex outline_;
};

} // namespace clearway
