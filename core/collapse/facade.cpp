#include "core/collapse/failure.h"

namespace clearway {
namespace {

// No survey that we have gives these. They are our own, for a masonry wall that falls outward.
constexpr double kWallFailureChance = 0.5;
/// Between a parapet and four storeys of the wall come down. A wall sways most at its top and is least held there, so
/// the height is drawn on a log scale, and a gable is far more common than a whole front.
constexpr double kLeastFailedHeight_m = 1;
constexpr double kMostFailedHeight_m = 4 * kStoreyHeight_m;
/// Loose rubble for each square metre of wall: one brick thick, less 30 % of openings, and bulked by 40 %.
constexpr double kRubblePerWallArea_m = 0.22 * 0.7 * 1.4;
/// A wall's top is thrown this share as far as a collapse would throw it, and no further than from the tallest
/// surveyed building.
constexpr double kThrowShare = 0.35;

/// A wall ends at a corner of 30 degrees, or once it is this long.
constexpr double kCornerCosine = 0.866;
constexpr double kLongestWall_m = 25;
constexpr double kPanelWidth_m = 3;
constexpr double kLeastPanelWidth_m = 1;
/// A panel's depth in plan while it tips over.
constexpr double kPanelDepth_m = 0.8;
constexpr double kPanelGap_m = 0.05;

/// The foot of each panel of one wall, with the building on its left.
using Wall = std::vector<Segment>;

/// Cuts a ring into panels. Short edges are gathered into one, so that a finely drawn curve is a wall too.
std::vector<Segment> panelsAlong(const Ring& ring) {
    std::vector<Segment> panels;
    Vec2 start = ring.front();
    forEachEdge(ring, [&](const Segment& edge) {
        const Segment run{distance(edge.from, edge.to) < kLeastPanelWidth_m ? start : edge.from, edge.to};
        if (const double run_m = distance(run.from, run.to); run_m >= kLeastPanelWidth_m) {
            const int count = static_cast<int>(run_m / kPanelWidth_m + 0.9);
            for (int i = 0; i < count; ++i) {
                panels.push_back({run.at(1.0 * i / count), run.at((i + 1.0) / count)});
            }
            start = edge.to;
        }
    });
    return panels;
}

/// The height up to which a neighbour, or another wing, covers the panel.
double coverOf(const Segment& panel, const Skyline& before) {
    const Vec2 outward = outwardOf(panel);
    return std::max(before.roofAt(panel.at(0.5) + outward * (kPanelGap_m + kPanelDepth_m / 2)),
                    before.roofAt(panel.at(0.5) + outward * kPanelDepth_m));
}

std::vector<Wall> freeWalls(const Shape& footprint, double height_m, const Skyline& before) {
    std::vector<Wall> walls;
    forEachRing(footprint, [&](const Ring& ring) {
        bool continues = false;
        for (const Segment& panel : panelsAlong(ring)) {
            const bool isFree = coverOf(panel, before) + kLeastFailedHeight_m <= height_m;
            if (isFree) {
                if (!continues || dot(outwardOf(panel), outwardOf(walls.back().front())) < kCornerCosine ||
                    distance(walls.back().front().from, panel.to) > kLongestWall_m) {
                    walls.emplace_back();
                }
                walls.back().push_back(panel);
            }
            continues = isFree;
        }
    });
    return walls;
}

Ring outlineOf(const Segment& panel, Random& random) {
    const Vec2 outward = outwardOf(panel);
    const auto corner = [&](double along, double depth_m) {
        return panel.at(along) + outward * (kPanelGap_m + depth_m);
    };
    const double slant = random.uniform(0, 0.2);
    return {corner(1, 0), corner(0, 0), corner(slant, kPanelDepth_m), corner(0.8 + slant, kPanelDepth_m)};
}

Wreck shedWall(const Wall& wall, BuildingId building, double height_m, const Skyline& before, Random& random) {
    const double failed_m = kLeastFailedHeight_m *
                            std::pow(std::min(height_m, kMostFailedHeight_m) / kLeastFailedHeight_m, random.uniform());
    const double throw_m = kThrowShare * drawReach_m(std::min(height_m, kTowerHeight_m), random);
    Wreck wreck;
    for (const Segment& panel : wall) {
        const double foot_m = std::max(height_m - failed_m, coverOf(panel, before));
        const int rows = static_cast<int>(std::ceil((height_m - foot_m) / kStoreyHeight_m));
        const double row_m = (height_m - foot_m) / rows;
        for (int row = 0; row < rows; ++row) {
            // The wall turns about its foot, so a row goes further the higher it is.
            // One draw to a statement, because compilers differ in the order of operands.
            const double reach_m = throw_m * (row + random.uniform(0.3, 1)) / rows;
            const Vec2 shift = rotated(outwardOf(panel), direction(random.normal(0, 0.15))) * reach_m;
            const double bottom_m = foot_m + (row + 0.25) * row_m;
            wreck.push_back({.building = building,
                             .outline = outlineOf(panel, random),
                             .volume_m3 = kRubblePerWallArea_m * distance(panel.from, panel.to) * row_m,
                             .bottom_m = bottom_m,
                             .top_m = bottom_m + 0.75 * row_m,
                             .velocity = launchVelocity(shift, bottom_m),
                             .spin_rads = random.normal(0, 0.4)});
        }
    }
    return wreck;
}

} // namespace

std::vector<Wreck> shedFacade(BuildingId building, const Skyline& before, Random& random) {
    const double height_m = std::max(before.building(building).height_m, kLeastHeight_m);
    const std::vector<Wall> walls = freeWalls(before.building(building).footprint, height_m, before);
    std::vector<Wreck> wrecks;
    const std::size_t certain = walls.empty() ? 0 : random.index(walls.size());
    for (std::size_t i = 0; i < walls.size(); ++i) {
        if (random.chance(kWallFailureChance) || i == certain) {
            wrecks.push_back(shedWall(walls[i], building, height_m, before, random));
        }
    }
    return wrecks;
}

} // namespace clearway
