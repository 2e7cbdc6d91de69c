#pragma once

#include "core/geometry/cell_index.h"
#include "core/geometry/shape.h"

#include <span>

/// A disc passes between things exactly where it crosses no gate that is shorter than its diameter. So gates decide
/// who fits, whatever grid a search moves on.
namespace clearway {

/// The owner of what cannot be taken away.
inline constexpr std::uint32_t kFixed = std::numeric_limits<std::uint32_t>::max();

/// The edges of solid things, which may overlap. Threads may share it.
class Outlines {
public:
    /// The solid is on its left.
    struct Edge {
        Segment span;
        /// Where the edge before it starts.
        Vec2 before;
        std::uint32_t owner = kFixed;
    };

    Outlines() = default;
    /// All that is outside `enclosure` is solid too. The first `owned` solids are owned by their index.
    explicit Outlines(std::span<const Shape> solids, const Shape& enclosure = {}, std::size_t owned = 0);

    [[nodiscard]] const std::vector<Edge>& edges() const { return edges_; }
    [[nodiscard]] const CellIndex& byPlace() const { return byPlace_; }
    [[nodiscard]] bool crosses(const Segment& segment) const;

private:
    std::vector<Edge> edges_;
    CellIndex byPlace_;
};

/// A short span between two edges that face each other.
struct Gate {
    Segment span;
    std::uint32_t owner = kFixed;
    std::uint32_t otherOwner = kFixed;
};

/// Those from one to the other that are narrower than `width_m`. The two may be the same. A gate does not depend on
/// what else is there, so to add a solid never opens one.
std::vector<Gate> gatesBetween(const Outlines& one, const Outlines& other, double width_m);

} // namespace clearway
