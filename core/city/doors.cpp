#include "core/city/doors.h"

#include "core/geometry/cell_index.h"

namespace clearway {
namespace {

constexpr double kProbeSpacing_m = 1;
constexpr double kWallToADoor_m = 30;
/// A building with this much open wall has a back or side door too.
constexpr double kWallForTwoDoors_m = 8;
constexpr double kFurthestFromWall_m = 5;

/// Doorsteps about a metre apart, all along the walls that face open ground.
std::vector<Vec2> openDoorsteps(const Shape& footprint, const OpenGroundTest& isOpen) {
    std::vector<Vec2> steps;
    double along = kProbeSpacing_m / 2;
    forEachEdge(footprint, [&](const Segment& wall) {
        const double size = distance(wall.from, wall.to);
        const Vec2 way = unit(wall.to - wall.from);
        while (along < size) {
            if (const Vec2 step = wall.from + way * along - leftOf(way) * kDoorstep_m; isOpen(step)) {
                steps.push_back(step);
            }
            along += kProbeSpacing_m;
        }
        along -= size;
    });
    return steps;
}

std::vector<Vec2> spreadEvenly(const std::vector<Vec2>& steps) {
    const double wall_m = static_cast<double>(steps.size()) * kProbeSpacing_m;
    const auto count = static_cast<std::size_t>(
        std::max(std::ceil(wall_m / kWallToADoor_m), wall_m >= kWallForTwoDoors_m ? 2.0 : 0.0));
    std::vector<Vec2> doors(count);
    for (std::size_t door = 0; door < count; ++door) {
        doors[door] = steps[(2 * door + 1) * steps.size() / (2 * count)];
    }
    return doors;
}

void placeGivenDoors(const Scene& scene, const std::vector<std::vector<Vec2>>& steps, Doors& doors) {
    std::vector<Box> reaches(scene.buildings.size());
    std::ranges::transform(steps, reaches.begin(),
                           [](const auto& open) { return bounds(open).grown(kFurthestFromWall_m); });
    const CellIndex nearby(reaches, 32);
    for (std::size_t given = 0; given < scene.doors.size(); ++given) {
        double least = kFurthestFromWall_m;
        std::optional<std::pair<std::size_t, Vec2>> best;
        for (const std::uint32_t building : nearby.at(scene.doors[given])) {
            for (const Vec2 step : steps[building]) {
                if (const double gap = distance(step, scene.doors[given]); gap < least) {
                    least = gap;
                    best = {building, step};
                }
            }
        }
        if (best) {
            doors.ofBuilding[best->first].push_back(best->second);
        } else {
            doors.unused.push_back(given);
        }
    }
}

} // namespace

Doors findDoors(const Scene& scene, const OpenGroundTest& isOpen) {
    std::vector<std::vector<Vec2>> steps(scene.buildings.size());
    std::ranges::transform(scene.buildings, steps.begin(),
                           [&](const Building& building) { return openDoorsteps(building.footprint, isOpen); });
    Doors doors{.ofBuilding = std::vector<std::vector<Vec2>>(steps.size())};
    placeGivenDoors(scene, steps, doors);
    for (std::size_t building = 0; building < steps.size(); ++building) {
        if (doors.ofBuilding[building].empty()) {
            doors.ofBuilding[building] = spreadEvenly(steps[building]);
        }
    }
    return doors;
}

} // namespace clearway
