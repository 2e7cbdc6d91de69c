#include "core/access/access_ground.h"

#include "core/base/ranges.h"
#include "core/collapse/fragment_middle.h"
#include "core/geometry/shape_index.h"
#include "core/routing/traveller.h"

#include <set>

namespace clearway {
namespace {

/// Heaps run together. A place at the edge is of the buildings whose fragments lie nearest to it, give or take this.
constexpr double kSharedHeap_m = 1.5;
constexpr double kFurthestFragment_m = 8;
/// As for a wheelchair in the crowd.
constexpr double kLift_m = 2;

void addHeapEdges(const AccessCity& city, const Ruins& ruins, Targets& walls) {
    const std::vector<Box> middles =
        transformed(ruins.debris, [](const Fragment& fragment) { return boxAround(middleOf(fragment), 0); });
    const CellIndex byPlace(middles, kFurthestFragment_m / 2);
    std::vector<std::pair<double, BuildingId>> nearby;
    city.forEachCellBeside(ruins.impassable, [&](Cell cell, Vec2 place) {
        nearby.clear();
        double least_m = kFurthestFragment_m;
        byPlace.forEachNear(boxAround(place, kFurthestFragment_m), [&](std::uint32_t fragment) {
            if (const double gap_m = distance(place, middles[fragment].low); gap_m < least_m + kSharedHeap_m) {
                nearby.emplace_back(gap_m, ruins.debris[fragment].building);
                least_m = std::min(least_m, gap_m);
            }
        });
        for (const auto& [gap_m, building] : nearby) {
            std::vector<Cell>& cells = walls[building.index()];
            if (gap_m < least_m + kSharedHeap_m && (cells.empty() || cells.back() != cell)) {
                cells.push_back(cell);
            }
        }
    });
}

/// Where the wheelchairs of each door start.
class Doorsteps {
public:
    Doorsteps(const AccessGround& after, const ShapeIndex& heaps, std::vector<Shape> rough)
        : after_(after), grid_(after.city.footing.grid()), heaps_(heaps), rough_(std::move(rough)) {}

    void add(Vec2 door, std::vector<Cell>& cells) const {
        const std::optional<Cell> own =
            heaps_.touchesDisc(door, kBroadAdultRadius_m) ? std::nullopt : cellSeenFrom(door);
        if (!own) {
            return;
        }
        cells.push_back(*own);
        if (!rough_.contains(grid_.centreOf(*own))) {
            return;
        }
        std::set<Cell> seen{*own};
        for (std::size_t index = cells.size() - 1; index < cells.size(); ++index) {
            for (std::size_t link = 0; link < 8; ++link) {
                const Cell next = after_.city.footing.across(cells[index], link);
                if ((after_.ground.links[cells[index]] >> link & 1U) == 0 &&
                    distance(grid_.centreOf(next), door) <= kLift_m && seen.insert(next).second) {
                    cells.push_back(next);
                }
            }
        }
    }

private:
    /// The nearest cell may lie just inside a neighbour's wall.
    [[nodiscard]] std::optional<Cell> cellSeenFrom(Vec2 door) const {
        constexpr double kHalf_m = Footing::kCell_m / 2;
        for (const Vec2 shift :
             {Vec2(), {kHalf_m, kHalf_m}, {-kHalf_m, kHalf_m}, {kHalf_m, -kHalf_m}, {-kHalf_m, -kHalf_m}}) {
            const Cell cell = after_.city.footing.cellAt(door + shift);
            const auto hides = [&](const Solids& solids) {
                return (solids.links & kFootLinks) != 0 && solids.outlines.crosses({door, grid_.centreOf(cell)});
            };
            if (std::ranges::none_of(after_.city.solids, hides) && std::ranges::none_of(after_.solids, hides)) {
                return cell;
            }
        }
        return std::nullopt;
    }

    const AccessGround& after_;
    const Grid& grid_;
    const ShapeIndex& heaps_;
    ShapeSet rough_;
};

} // namespace

AccessGround::AccessGround(const AccessCity& ofCity, const Ruins& ruins, const Progress& progress)
    : city(ofCity), ground(city.ground), entryStates(city.entryStates), walls(city.walls), doorsteps(walls.size()),
      standingAreas_m2(city.floorAreas_m2) {
    std::vector<Shape> rough;
    for (const RubbleBand& band : ruins.rubble) {
        if (band.passable && band.stopsWheels) {
            rough.push_back(band.shape);
        }
    }
    solids.push_back({Outlines({&ruins.impassable, 1})});
    solids.push_back({Outlines(rough), std::nullopt, kWheelLinks});
    city.shutter().shut(solids, city.solids, ground, progress);

    const ShapeIndex heaps(ruins.impassable);
    std::erase_if(entryStates, [&](State state) { return heaps.contains(city.lattice->poseOf(state).centre); });
    if (city.admitsVehicles() && !ruins.debris.empty()) {
        addHeapEdges(city, ruins, walls);
    }
    for (const Shape& shape : city.facts.rough) {
        std::ranges::transform(shape, std::back_inserter(rough), [](const Polygon& part) { return Shape{part}; });
    }
    const Doorsteps starts(*this, heaps, std::move(rough));
    for (std::size_t building = 0; building < doorsteps.size(); ++building) {
        if (!ruins.buildings.empty() && ruins.buildings[building].damage == Damage::Collapse) {
            standingAreas_m2[building] = 0;
            continue;
        }
        for (const Vec2 door : city.facts.doors[building]) {
            starts.add(door, doorsteps[building]);
        }
    }
}

} // namespace clearway
