#pragma once

#include "core/access/closures.h"
#include "core/base/progress.h"
#include "core/geometry/grid.h"

#include <functional>

namespace clearway {

using Cell = std::uint32_t;
/// A cell's cut links: eight for people on foot, and then eight for wheelchairs.
using Links = std::uint16_t;
inline constexpr Links kFootLinks = 0x00FF;
inline constexpr Links kWheelLinks = 0xFF00;

/// A grid for hoses and wheelchairs. Edges and gates cut the links between its cells, and the cells are so small that
/// every gap which no gate shuts has a chain of them through it. So the grid decides nobody's fit.
class Footing {
public:
    static constexpr double kCell_m = 0.4;

    explicit Footing(const Box& box);

    [[nodiscard]] const Grid& grid() const { return grid_; }
    [[nodiscard]] Cell cellAt(Vec2 point) const { return static_cast<Cell>(grid_.cellAt(point)); }
    /// With only the border cut, so that no search leaves the grid.
    [[nodiscard]] std::vector<Links> uncut() const;
    /// Gives `take` the links of `whose` that a segment touches, from both their ends.
    void forEachCut(const Segment& segment, Links whose, const std::function<void(Spot)>& take) const;

    /// Links are numbered anticlockwise from the east.
    [[nodiscard]] Cell across(Cell cell, std::size_t link) const { return cell + offsets_[link]; }

    /// Marks all that a wheelchair can get to from these cells, and adds those that are new to `found`, if given.
    void rollFrom(std::span<const Cell> starts, const Barring<Links>& barring, std::vector<bool>& reached,
                  const Progress& progress, std::vector<Cell>* found = nullptr) const;

private:
    Grid grid_;
    std::array<Cell, 8> offsets_{};
};

/// The walk from some cells to all others within a reach. Its lengths are true within 1.5 %, at any bearing.
class Hose {
public:
    /// The footing and the links must outlive it.
    Hose(const Footing& footing, const std::vector<Links>& cut, double reach_m);

    /// Returns the cells that have newly come within reach.
    std::vector<Cell> layFrom(std::span<const Cell> sources, const Progress& progress);

    [[nodiscard]] bool reaches(Cell cell) const { return steps_[cell] <= reach_; }
    /// Infinite beyond the reach.
    [[nodiscard]] double lengthTo(Cell cell) const;
    /// From a cell within reach back to a source.
    [[nodiscard]] Polyline lineFrom(Cell cell) const;

private:
    /// Calls `visit(next, steps)` for the neighbours, and for the cells a knight's move away.
    template <typename Visit>
    void forEachStep(Cell cell, const Visit& visit) const;

    const Footing& footing_;
    const std::vector<Links>& cut_;
    std::uint16_t reach_;
    std::vector<std::uint16_t> steps_;
    /// The cells that wait, by their steps.
    std::vector<std::vector<Cell>> queue_;
};

} // namespace clearway
