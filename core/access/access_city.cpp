#include "core/access/access_city.h"

#include "core/base/ranges.h"
#include "core/geometry/overlay.h"
#include "core/geometry/polyline.h"
#include "core/geometry/shape_index.h"

namespace clearway {
namespace {

/// No point of a cell is this far from its centre, so a cell that is taken here lies outside the wall.
constexpr double kOffWall_m = 0.3;
constexpr double kAlongWall_m = 1;
constexpr double kAlongStreet_m = 5;
/// A street is open to wheelchairs where its pavement is.
constexpr double kBeyondKerb_m = 1.5;
/// An entry that the user placed may lie at the kerb, or on a parked car.
constexpr double kBesideGivenEntry_m = 2.5;

Targets crossingsOf(const NamedStreet& street, const Footing& footing, const ShapeIndex& area) {
    Targets crossings;
    for (const Stretch& stretch : street.stretches) {
        const Vec2 aside = leftOf(unit(stretch.axis.to - stretch.axis.from)) * (stretch.width_m / 2 + kBeyondKerb_m);
        forEachPiece(stretch.axis, kAlongStreet_m, [&](const Segment& piece) {
            if (const Vec2 middle = piece.at(0.5); area.contains(middle)) {
                std::vector<Cell>& cells = crossings.emplace_back();
                forEachPiece({middle - aside, middle + aside}, Footing::kCell_m,
                             [&](const Segment& bit) { cells.push_back(footing.cellAt(bit.from)); });
            }
        });
    }
    return crossings;
}

std::vector<Shape> shapesOf(const Design& design) {
    std::vector<Shape> shapes =
        transformed(design.stalls, [](const Stall& stall) { return stall.chance > 0 ? stall.car.shape : Shape(); });
    std::ranges::transform(design.obstacles, std::back_inserter(shapes), &Obstacle::shape);
    return shapes;
}

} // namespace

AccessCity::AccessCity(const Scene& ofScene, GroundFacts withFacts, const AccessSettings& withSettings,
                       const Progress& progress)
    : scene(ofScene), facts(std::move(withFacts)), settings(withSettings), vehicle(vehicleOf(settings.vehicle)),
      footing(bounds(scene.area)), ground{{}, footing.uncut()} {
    layStreets(progress);
    std::vector<Shape> standing = transformed(scene.buildings, &Building::footprint);
    std::ranges::transform(scene.obstacles, std::back_inserter(standing), &Obstacle::shape);
    standing.insert(standing.end(), facts.cliffs.begin(), facts.cliffs.end());
    std::erase_if(standing, [extent = bounds(scene.area).grown(kStreetsBeyondArea_m + vehicle.length_m)](
                                const Shape& it) { return !bounds(it).overlaps(extent); });
    solids.push_back({Outlines(standing)});
    solids.push_back({Outlines({}, scene.area), std::nullopt});
    solids.push_back({Outlines(facts.rough), std::nullopt, kWheelLinks});
    shutter().shut(solids, {}, ground, progress);

    standing.insert(standing.end(), facts.pavements.begin(), facts.pavements.end());
    const ShapeSet offRoad(std::move(standing));
    std::erase_if(entryStates, [&](State state) { return offRoad.contains(lattice->poseOf(state).centre); });
    findTargets();
}

void AccessCity::layStreets(const Progress& progress) {
    const Scene& unpaved = facts.unpaved != nullptr ? *facts.unpaved : scene;
    const Shape drivable = unpaved.carriageway.empty() ? Shape() : drivableGround(unpaved);
    if (drivable.empty()) {
        return;
    }
    Carriageway stretches;
    for (const NamedStreet& street : scene.streets) {
        stretches.insert(stretches.end(), street.stretches.begin(), street.stretches.end());
    }
    ground.poses.resize(lattice.emplace(drivable, std::move(stretches), vehicle, progress).nodes());
    solids.push_back({Outlines(facts.pavements, drivable), VehiclePart::Wheels, 0});
    entries = entriesOf(unpaved, drivable);
    findEntryStates();
}

void AccessCity::findEntryStates() {
    constexpr double kLeastInward = 0.45;
    for (const auto& [place, inward] : entries.points) {
        const double margin_m = inward == Vec2() ? kBesideGivenEntry_m : 0;
        for (const std::uint32_t node : lattice->nodesNear(place, vehicle.length_m / 2 + margin_m)) {
            for (State state = node * kHeadings; state < (node + 1) * kHeadings; ++state) {
                const Pose pose = lattice->poseOf(state);
                if (dot(pose.heading, inward) >= kLeastInward * length(inward) &&
                    pose.bodyOf(vehicle).grown(margin_m).overlaps({place})) {
                    entryStates.push_back(state);
                }
            }
        }
    }
    std::ranges::sort(entryStates);
    entryStates.erase(std::ranges::unique(entryStates).begin(), entryStates.end());
    hasWayIn_ = !entryStates.empty();
}

void AccessCity::findTargets() {
    const ShapeIndex area(scene.area);
    for (const Building& building : scene.buildings) {
        std::vector<Cell>& cells = walls.emplace_back();
        forEachCellBeside(building.footprint, [&](Cell cell, Vec2 place) {
            if (area.contains(place)) {
                cells.push_back(cell);
            }
        });
        floorAreas_m2.push_back(cells.empty() ? 0 : building.floorArea_m2());
    }
    for (const AssemblySite& site : scene.sites) {
        std::vector<Cell>& cells = sites.emplace_back();
        for (const Polygon& part : site.shape) {
            for (const std::size_t cell : footing.grid().cellsInside(part.outer, part.holes)) {
                if (area.contains(footing.grid().centreOf(cell))) {
                    cells.push_back(static_cast<Cell>(cell));
                }
            }
        }
        if (const Vec2 inside = interiorPoint(site.shape); cells.empty() && area.contains(inside)) {
            cells.push_back(footing.cellAt(inside));
        }
    }
    crossings = transformed(scene.streets, [&](const NamedStreet& it) { return crossingsOf(it, footing, area); });
}

void AccessCity::forEachCellBeside(const Shape& shape, const std::function<void(Cell, Vec2)>& visit) const {
    forEachEdge(shape, [&](const Segment& wall) {
        const Vec2 outward = -leftOf(unit(wall.to - wall.from)) * kOffWall_m;
        forEachPiece(wall, kAlongWall_m, [&](const Segment& piece) {
            visit(footing.cellAt(piece.at(0.5) + outward), piece.at(0.5) + outward);
        });
    });
}

void AccessCity::addCellsUnder(std::uint32_t node, std::uint32_t headings, std::vector<Cell>& cells) const {
    constexpr std::uint32_t kHalfTurn = kHeadings / 2;
    const Pose ahead = lattice->poseOf(node * kHeadings);
    cells.push_back(footing.cellAt(ahead.centre));
    // The ends of a vehicle that stands askew add next to nothing to those of its neighbours.
    for (const std::uint32_t heading : {0U, kHalfTurn / 2}) {
        if (((headings | headings >> kHalfTurn) >> heading & 1U) != 0) {
            const Vec2 end =
                (heading == 0 ? ahead.heading : leftOf(ahead.heading)) * ((vehicle.length_m - vehicle.width_m) / 2);
            cells.push_back(footing.cellAt(ahead.centre + end));
            cells.push_back(footing.cellAt(ahead.centre - end));
        }
    }
}

double AccessCity::hoseAllowance_m() const {
    return vehicle.width_m / 2 - kOffWall_m;
}

Parked::Parked(const AccessCity& city, const Design& design, const Progress& progress)
    : solids{Outlines(shapesOf(design), {}, design.stalls.size())},
      closures(city.shutter().closuresOf(solids, city.solids, city.ground, progress)) {
    // No edge cuts a vehicle that starts wholly inside something.
    const ShapeSet furniture(transformed(design.obstacles, &Obstacle::shape));
    for (const State state : city.entryStates) {
        if (furniture.contains(city.lattice->poseOf(state).centre)) {
            closures.poses.push_back({PoseLattice::spotOf(state)});
        }
    }
}

} // namespace clearway
