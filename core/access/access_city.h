#pragma once

#include "core/access/entries.h"
#include "core/access/shutting.h"
#include "core/city/design.h"
#include "core/geometry/shape_set.h"

namespace clearway {

/// What access needs to know of the ground, beyond the scene itself.
struct GroundFacts {
    /// For each building.
    std::vector<std::vector<Vec2>> doors;
    std::vector<Shape> cliffs;
    /// What stops only wheelchairs: steps and steep ground.
    std::vector<Shape> rough;
    /// Where a design has taken pavements from the carriageway, the scene without them. The vehicle's poses and
    /// entries are that scene's, so that the two compare.
    const Scene* unpaved = nullptr;
    std::vector<Shape> pavements;
};

/// For each building or site, the cells of which one must be reached.
using Targets = std::vector<std::vector<Cell>>;

/// A city before any earthquake or car, as vehicles, hoses and wheelchairs find it. A building that falls leaves its
/// plot shut, so every footprint is here. Threads may share it. docs/method/access.md explains the method.
class AccessCity {
public:
    /// The scene must outlive it.
    AccessCity(const Scene& ofScene, GroundFacts withFacts, const AccessSettings& withSettings,
               const Progress& progress);

    [[nodiscard]] Shutter shutter() const { return {lattice ? &*lattice : nullptr, footing, settings.neededWidth_m}; }
    /// Whether there are streets, and a way on to them.
    [[nodiscard]] bool admitsVehicles() const { return hasWayIn_; }

    /// Visits the cells just outside a shape's edges, with their places.
    void forEachCellBeside(const Shape& shape, const std::function<void(Cell, Vec2)>& visit) const;
    /// Adds cells under the middle and the ends of a vehicle that has these headings at a node.
    void addCellsUnder(std::uint32_t node, std::uint32_t headings, std::vector<Cell>& cells) const;
    /// How much longer than the hose the walk is from such a cell to one beside a wall.
    [[nodiscard]] double hoseAllowance_m() const;

    const Scene& scene;
    GroundFacts facts;
    AccessSettings settings;
    Vehicle vehicle;
    Footing footing;
    /// Empty where no street lies in the area.
    std::optional<PoseLattice> lattice;
    Entries entries;
    /// Those in which a vehicle's body lies over an entry.
    std::vector<State> entryStates;
    std::vector<Solids> solids;
    ShutGround ground;

    /// By building. It is 0 for one outside the area, which does not count.
    std::vector<double> floorAreas_m2;
    Targets walls;
    Targets sites;
    /// For each street, and for every few metres of it, the cells across it.
    std::vector<Targets> crossings;

private:
    void layStreets(const Progress& progress);
    void findEntryStates();
    void findTargets();

    bool hasWayIn_ = false;
};

/// A design's stalls and street furniture in a city, whichever cars are there. Threads may share it.
struct Parked {
    Parked(const AccessCity& city, const Design& design, const Progress& progress);

    Solids solids;
    Closures closures;
};

} // namespace clearway
