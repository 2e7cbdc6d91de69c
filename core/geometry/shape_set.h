#pragma once

#include "core/geometry/cell_index.h"
#include "core/geometry/shape.h"

namespace clearway {

/// Many small valid shapes, which may overlap. An overlay with it costs only as much as the shapes nearby.
class ShapeSet {
public:
    explicit ShapeSet(std::vector<Shape> shapes);

    [[nodiscard]] const std::vector<Shape>& shapes() const { return shapes_; }
    /// The numbers of the shapes whose bounds overlap the box, in ascending order.
    [[nodiscard]] std::vector<std::uint32_t> near(const Box& box) const;
    [[nodiscard]] bool contains(Vec2 point) const;
    /// What is left of `shape` outside all of them.
    [[nodiscard]] Shape cutFrom(const Shape& shape) const;

private:
    std::vector<Shape> shapes_;
    std::vector<Box> bounds_;
    CellIndex byPlace_;
};

} // namespace clearway
