#include "core/replicate/ground.h"

#include "core/geometry/overlay.h"
#include "core/geometry/shape_set.h"

#include <array>

namespace clearway {
namespace {

/// A metre of private ground counts as this many more, so it is crossed only to save a very long way round.
constexpr double kTrespassCost = 50;
/// Rubble lower than this hides nobody.
constexpr double kLowestScreen_m = 1;

// No measurement of speed over rubble was found, so these are assumed.
constexpr double kLeastSlowing_m = 0.1;
constexpr double kAnkleDeep_m = 0.25;
constexpr double kShallowSpeedShare = 0.75;
constexpr double kDeepSpeedShare = 0.5;
/// Slow ground runs on under what bounds it, or a route that touched a wall would seem to escape it.
constexpr double kUnderWalls_m = 0.05;

void addObstacles(std::span<const Obstacle> obstacles, std::vector<Barrier>& barriers) {
    for (const Obstacle& obstacle : obstacles) {
        barriers.push_back({obstacle.shape, Hazard::Obstacle, obstacle.height_m});
    }
}

void addStanding(const Scene& scene, const Ruins* ruins, std::vector<Barrier>& barriers) {
    for (std::size_t index = 0; index < scene.buildings.size(); ++index) {
        const Building& building = scene.buildings[index];
        if (!building.footprint.empty() && (ruins == nullptr || ruins->buildings[index].damage != Damage::Collapse)) {
            barriers.push_back({building.footprint, Hazard::Building, building.height_m});
        }
    }
    addObstacles(scene.obstacles, barriers);
}

void addHeaps(const Ruins& ruins, std::vector<Barrier>& barriers) {
    const std::size_t first = barriers.size();
    for (const Polygon& heap : ruins.impassable) {
        barriers.push_back({{heap}, Hazard::Rubble, 0});
    }
    const CellIndex heaps(boundsOfParts(ruins.impassable), 32);
    for (const RubbleBand& band : ruins.rubble) {
        if (band.passable) {
            continue;
        }
        const Vec2 inside = interiorPoint(band.shape);
        for (const std::uint32_t number : heaps.at(inside)) {
            Barrier& heap = barriers[first + number];
            if (band.depth_m > heap.height_m && contains(heap.shape, inside)) {
                heap.height_m = band.depth_m;
            }
        }
    }
}

} // namespace

std::vector<Barrier> cliffsOf(const Scene& scene, const Slopes& slopes) {
    // A pavement's width beside the carriageway, and a stride beyond the steps.
    constexpr double kBesideWays_m = 2;
    const Shape ways = buffered(united(std::array{scene.carriageway, scene.steps}), kBesideWays_m, Corners::Sharp);
    std::vector<Barrier> cliffs;
    for (const Polygon& cliff : difference(slopes.cliffs(), ways)) {
        cliffs.push_back({{cliff}, Hazard::Obstacle});
    }
    return cliffs;
}

std::vector<Barrier> barriersToWheels(const Scene& scene, const Ruins& ruins, const Slopes* slopes,
                                      double steepest_pct) {
    std::vector<Barrier> barriers{{scene.steps, Hazard::Obstacle}};
    if (slopes != nullptr) {
        barriers.push_back({slopes->steeperThan(steepest_pct / 100), Hazard::Obstacle});
        // Walkers are let through a cliff beside a street, where it may be a flight of steps that is not mapped.
        barriers.push_back({difference(slopes->cliffs(), scene.carriageway), Hazard::Obstacle});
    }
    for (const RubbleBand& band : ruins.rubble) {
        if (band.passable && band.stopsWheels) {
            barriers.push_back({buffered(band.shape, kUnderWalls_m, Corners::Sharp), Hazard::Rubble});
        }
    }
    std::erase_if(barriers, [](const Barrier& barrier) { return barrier.shape.empty(); });
    return barriers;
}

std::vector<Barrier> barriersBefore(const Scene& scene) {
    std::vector<Barrier> barriers;
    addStanding(scene, nullptr, barriers);
    return barriers;
}

std::vector<Barrier> barriersAfter(const Scene& scene, const Ruins& ruins) {
    std::vector<Barrier> barriers;
    addStanding(scene, &ruins, barriers);
    addHeaps(ruins, barriers);
    return barriers;
}

std::vector<Barrier> fallenBuildings(const Scene& scene, const Ruins& ruins) {
    std::vector<Barrier> fallen;
    for (std::size_t index = 0; index < scene.buildings.size(); ++index) {
        const Building& building = scene.buildings[index];
        if (!building.footprint.empty() && ruins.buildings[index].damage == Damage::Collapse) {
            fallen.push_back({building.footprint, Hazard::Building, building.height_m});
        }
    }
    return fallen;
}

std::vector<Barrier> barriersOf(const Design& design, RandomKey key) {
    std::vector<Barrier> barriers;
    for (const Stall& stall : design.stalls) {
        if (stall.isTaken(key)) {
            barriers.push_back({stall.car.shape, Hazard::Car, stall.car.height_m});
        }
    }
    addObstacles(design.obstacles, barriers);
    return barriers;
}

std::vector<Barrier> withHeapsInBands(std::vector<Barrier> barriers, const Ruins& ruins) {
    for (Barrier& barrier : barriers) {
        barrier.height_m = barrier.kind == Hazard::Rubble ? 0 : barrier.height_m;
    }
    for (const RubbleBand& band : ruins.rubble) {
        if (!band.passable && band.depth_m > kLowestScreen_m) {
            barriers.push_back({band.shape, Hazard::Rubble, band.depth_m});
        }
    }
    return barriers;
}

Shape groundLeft(const Shape& ground, std::span<const Barrier> barriers) {
    const Box extent = bounds(ground);
    std::vector<Polygon> solid;
    for (const Barrier& barrier : barriers) {
        std::ranges::copy_if(barrier.shape, std::back_inserter(solid),
                             [&](const Polygon& part) { return bounds(part.outer).overlaps(extent); });
    }
    return difference(ground, united(solid));
}

GroundCost groundCostAfter(const Scene& scene, const Ruins& ruins, const Slopes* slopes, double roadDislike) {
    Shape shallow;
    Shape deep;
    for (const RubbleBand& band : ruins.rubble) {
        if (band.passable && band.depth_m >= kLeastSlowing_m) {
            std::ranges::copy(band.shape, std::back_inserter(band.depth_m < kAnkleDeep_m ? shallow : deep));
        }
    }
    const Shape deepGround = buffered(deep, kUnderWalls_m, Corners::Sharp);
    std::vector<Shape> deepParts;
    std::ranges::transform(deepGround, std::back_inserter(deepParts), [](const Polygon& part) { return Shape{part}; });
    const ShapeSet deepSet(std::move(deepParts));
    Shape shallowGround;
    for (const Polygon& part : buffered(shallow, kUnderWalls_m, Corners::Sharp)) {
        std::ranges::move(deepSet.cutFrom({part}), std::back_inserter(shallowGround));
    }
    const std::array slow{SlowGround{shallowGround, kShallowSpeedShare}, SlowGround{deepGround, kDeepSpeedShare}};
    return GroundCost(slow, scene.carriageway, roadDislike, {slopes, scene.steps})
        .shunning(scene.privateGround, kTrespassCost);
}

} // namespace clearway
