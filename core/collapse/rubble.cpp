#include "core/collapse/rubble.h"

#include "core/base/parallel.h"
#include "core/base/ranges.h"
#include "core/collapse/clusters.h"
#include "core/collapse/convex.h"
#include "core/collapse/heap.h"
#include "core/geometry/contour.h"
#include "core/geometry/overlay.h"
#include "core/geometry/polyline.h"

#include <array>
#include <atomic>
#include <numbers>

namespace clearway {
namespace {

/// The edges of the bands. Less than the first is dust, the second is where surveys draw a heap's edge, and the
/// third is about eye level.
constexpr std::array kBandEdges_m{0.1, 0.5, 1.5, 3.0, 6.0, 12.0, 24.0};
constexpr double kSurveyedEdge_m = kBandEdges_m[1];

/// Cells are finest for a heap of a few houses, and coarsest for one of a block.
constexpr double kFinestCell_m = 0.5;
constexpr double kCoarsestCell_m = 1;
constexpr double kCellsToAWreck = 8000;

/// How far an edge may move to save vertices. Those that stop people are kept truer.
constexpr double kEdgeTolerance_m = 0.12;
constexpr double kInnerTolerance_m = 0.25;
constexpr double kLeastPatch_m2 = 0.75;
constexpr double kLeastBand_m2 = 0.02;
constexpr double kNearCell_m = 5;
/// Bands are rounded to this, and stop twice as far short of a wall so that rounding cannot push them in.
constexpr double kRounding_m = 0.001;

/// Where a wreck's rubble can get to: its pieces, and the run of a slope as high as they could pile.
Box roomFor(const Wreck& wreck, double height_m) {
    const Box box = enclosingBox(wreck, [](const Piece& piece) { return bounds(piece.outline); });
    const double volume_m3 = sumOf(wreck, &Piece::volume_m3);
    // In a corner, a quarter of a cone holds it all.
    const double cone_m = std::cbrt(12 * volume_m3 / (std::numbers::pi * kReposeSlope));
    constexpr double kSpare_m = 3;
    return box.grown(kSpare_m + std::min(cone_m, 1.25 * kRubbleShare * height_m / kReposeSlope));
}

std::vector<double> bandEdges(const CollapseSettings& settings) {
    std::vector<double> all(kBandEdges_m.begin(), kBandEdges_m.end());
    for (const double depth_m : {settings.blockingDepth_m, settings.wheelchairDepth_m}) {
        if (std::ranges::find(all, depth_m) == all.end()) {
            all.insert(std::ranges::upper_bound(all, depth_m), depth_m);
        }
    }
    return all;
}

double meanDepth(const Polygon& band, const DepthMap& map, double low_m, double high_m) {
    const std::vector<std::size_t> cells = map.grid.cellsInside(band.outer, band.holes);
    const double sum_m = sumOf(cells, [&](std::size_t cell) { return map.depth_m[cell]; });
    const double mean_m = cells.empty() ? low_m : sum_m / static_cast<double>(cells.size());
    return std::clamp(mean_m, low_m, high_m - kRounding_m);
}

/// One cluster of wrecks, and what stands round it.
struct Mound {
    std::vector<Box> room;
    std::vector<Piece> pieces;
    /// The footprints of the collapsed, where stumps and cellars stop people however thin the rubble lies.
    std::vector<Polygon> plots;
    std::vector<BuildingId> neighbours;
};

double cellFor(const Mound& mound) {
    const double area_m2 = sumOf(mound.room, [](const Box& box) { return box.size().x * box.size().y; });
    const double cell_m = std::sqrt(area_m2 / static_cast<double>(mound.room.size()) / kCellsToAWreck);
    return std::clamp(cell_m, kFinestCell_m, kCoarsestCell_m);
}

/// A small piece stands for loose bricks and mortar as well, which spread further than it does.
Ring spreadOf(const Piece& piece, const Skyline& standing) {
    constexpr double kLeastSpread_m = 1.1;
    constexpr std::size_t kSides = 8;
    if (signedArea(piece.outline) >= std::numbers::pi * kLeastSpread_m * kLeastSpread_m) {
        return piece.outline;
    }
    const Vec2 centre = centroid(piece.outline);
    static const auto kOutward = [] {
        std::array<Vec2, kSides> ways;
        for (std::size_t side = 0; side < kSides; ++side) {
            ways[side] = direction(2 * std::numbers::pi * static_cast<double>(side) / kSides);
        }
        return ways;
    }();
    std::array<double, kSides> reach_m{};
    for (std::size_t side = 0; side < kSides; ++side) {
        reach_m[side] = kLeastSpread_m;
        for (const Vec2 corner : piece.outline) {
            reach_m[side] = std::max(reach_m[side], dot(corner - centre, kOutward[side]));
        }
    }
    // Each corner is where a side meets the next, an eighth of a turn on.
    Ring spread(kSides);
    for (std::size_t side = 0; side < kSides; ++side) {
        const double aside_m = std::numbers::sqrt2 * reach_m[(side + 1) % kSides] - reach_m[side];
        spread[side] = centre + kOutward[side] * reach_m[side] + leftOf(kOutward[side]) * aside_m;
    }
    spread = standing.trimmed(std::move(spread), piece.bottom_m);
    return spread.empty() ? piece.outline : spread;
}

/// Progress by pieces, since one mound may be most of the work. Each counts once poured, and again once banded.
class PieceCount {
public:
    PieceCount(const std::vector<Mound>& mounds, const Progress& progress)
        : progress_(progress), total_(1 + 2 * sumOf(mounds, [](const Mound& it) { return it.pieces.size(); })) {}

    void add(std::size_t pieces) {
        constexpr std::size_t kBetweenReports = 256;
        const std::size_t done = done_ += pieces;
        if (pieces > 1 || done % kBetweenReports == 0) {
            progress_.advance(static_cast<double>(done) / total_);
        }
        progress_.throwIfCancelled();
    }

private:
    const Progress& progress_;
    double total_;
    std::atomic<std::size_t> done_ = 0;
};

DepthMap pourAll(Mound& mound, const Skyline& standing, std::vector<Fragment>& debris, PieceCount& count) {
    Heap heap(mound.room, cellFor(mound));
    for (const BuildingId number : mound.neighbours) {
        for (const Polygon& part : standing.building(number).footprint) {
            heap.addRoof(part, standing.building(number).height_m);
        }
    }
    std::ranges::stable_sort(mound.pieces, {}, &Piece::time_s);
    for (Piece& piece : mound.pieces) {
        count.add(1);
        constexpr double kThinnest_m = 0.05;
        const double top_m = heap.pour(spreadOf(piece, standing), piece.volume_m3);
        const double under_m = standing.roofAt(centroid(piece.outline));
        debris.push_back({piece.building, std::move(piece.outline), piece.volume_m3,
                          std::max(top_m, under_m + kThinnest_m), piece.travel, piece.landed_s});
    }
    return heap.groundDepths();
}

Shape wallsAround(const Mound& mound, const Skyline& standing) {
    return united(transformed(mound.neighbours, [&](BuildingId number) {
        return buffered(standing.building(number).footprint, 2 * kRounding_m, Corners::Sharp);
    }));
}

/// GEOS spends as long on a part that is far from the other shape as on one that crosses it. This takes those that may
/// meet it out of the shape, and returns them.
Shape takePartsNear(Shape& shape, const Shape& other) {
    const CellIndex outline(edges(other), kNearCell_m);
    const ShapeIndex inside(other, kNearCell_m);
    const auto near = std::ranges::stable_partition(shape, [&](const Polygon& part) {
        return !outline.hasAnyNear(bounds(part.outer)) && !inside.contains(part.outer.front());
    });
    Shape taken(std::make_move_iterator(near.begin()), std::make_move_iterator(near.end()));
    shape.erase(near.begin(), near.end());
    return taken;
}

Shape without(Shape shape, Shape cutter) {
    const Shape near = takePartsNear(shape, cutter);
    std::ranges::move(difference(near, takePartsNear(cutter, near)), std::back_inserter(shape));
    return shape;
}

/// Snapping takes far longer than rounding each corner, so it is only for a patch that the rounding spoils.
/// A speck that could not become a band is dropped.
Shape rounded(const Polygon& patch) {
    if (area(patch) < kLeastBand_m2 / 2) {
        return {};
    }
    const auto roundRing = [](Ring ring) {
        constexpr double kPerMetre = 1 / kRounding_m;
        for (Vec2& corner : ring) {
            corner = {std::floor(corner.x * kPerMetre + 0.5) / kPerMetre,
                      std::floor(corner.y * kPerMetre + 0.5) / kPerMetre};
        }
        ring = withoutRepeats(closedLine(std::move(ring)));
        ring.pop_back();
        return ring;
    };
    Shape shape{{roundRing(patch.outer), transformed(patch.holes, roundRing)}};
    const auto isHole = [](const Ring& ring) { return signedArea(ring) < 0; };
    const bool isWhole = signedArea(shape[0].outer) > 0 && std::ranges::all_of(shape[0].holes, isHole);
    return isWhole && isValid(shape) ? shape : snapped({patch}, kRounding_m);
}

/// From the top down, each band is what its contour adds to those above.
void cutBands(const Mound& mound, const DepthMap& map, const Shape& walls, const CollapseSettings& settings,
              Ruins& ruins) {
    const double blockingDepth_m = settings.blockingDepth_m;
    const std::vector<double> levels = bandEdges(settings);
    const double deepest_m = std::ranges::max(map.depth_m);
    Shape above;
    for (std::size_t i = levels.size(); i-- > 0;) {
        const double low_m = levels[i];
        if (low_m > std::max(deepest_m, kSurveyedEdge_m)) {
            continue;
        }
        std::vector<Polygon> parts = thinned(contourAt(map.grid, map.depth_m, low_m, kLeastPatch_m2),
                                             low_m <= blockingDepth_m ? kEdgeTolerance_m : kInnerTolerance_m);
        if (low_m == kSurveyedEdge_m) {
            parts.insert(parts.end(), mound.plots.begin(), mound.plots.end());
        }
        // The lowest region is only for its band.
        if (i > 0 || low_m == blockingDepth_m) {
            parts.insert(parts.end(), above.begin(), above.end());
        }
        Shape region = united(parts);
        // GEOS can leave two plots that touch along a wall unjoined.
        region = low_m != kSurveyedEdge_m || isValid(region) ? region : repaired(region);

        const double high_m = i + 1 < levels.size() ? levels[i + 1] : kInfinity;
        // The walls go first. Within them the contours run together, which GEOS can only sort out at a second try.
        for (const Polygon& patch : without(without(region, walls), std::move(above))) {
            for (Polygon& band : rounded(patch)) {
                if (area(band) >= kLeastBand_m2) {
                    const double depth_m = meanDepth(band, map, low_m, high_m);
                    ruins.rubble.push_back(
                        {{std::move(band)}, depth_m, low_m < blockingDepth_m, low_m >= settings.wheelchairDepth_m});
                }
            }
        }
        if (low_m == blockingDepth_m) {
            ruins.impassable = region;
        }
        above = std::move(region);
    }
}

std::vector<Mound> gatherMounds(std::vector<Wreck> wrecks, std::span<const BuildingId> collapsed,
                                const Skyline& standing) {
    std::erase_if(wrecks, [](const Wreck& wreck) { return wreck.empty(); });
    std::vector<Box> rooms = transformed(wrecks, [&](const Wreck& wreck) {
        return roomFor(wreck, std::max(standing.building(wreck.front().building).height_m, kLeastHeight_m));
    });
    std::vector<const Polygon*> plots;
    for (const BuildingId number : collapsed) {
        for (const Polygon& part : standing.building(number).footprint) {
            plots.push_back(&part);
            rooms.push_back(bounds(part.outer));
        }
    }

    // A contour can run a cell beyond its room, and those of two mounds must not meet.
    const std::vector<Box> apart = transformed(rooms, [](const Box& room) { return room.grown(2 * kCoarsestCell_m); });
    std::vector<Mound> mounds;
    for (const std::vector<std::size_t>& members : clustersOf(apart, rooms.size())) {
        Mound& mound = mounds.emplace_back();
        std::vector<Box> surroundings;
        for (const std::size_t member : members) {
            mound.room.push_back(rooms[member]);
            surroundings.push_back(apart[member]);
            if (member < wrecks.size()) {
                std::ranges::move(wrecks[member], std::back_inserter(mound.pieces));
            } else {
                mound.plots.push_back(*plots[member - wrecks.size()]);
            }
        }
        mound.neighbours = standing.overlapping(surroundings);
    }
    return mounds;
}

} // namespace

void pileUp(std::vector<Wreck> wrecks, std::span<const BuildingId> collapsed, const Skyline& standing,
            const CollapseSettings& settings, Ruins& ruins, const Progress& progress) {
    std::vector<Mound> mounds = gatherMounds(std::move(wrecks), collapsed, standing);
    std::vector<Ruins> results(mounds.size());
    PieceCount count(mounds, progress);
    parallelFor(mounds.size(), [&](std::size_t i) {
        const InterruptibleOverlay interruptible(progress);
        const DepthMap map = pourAll(mounds[i], standing, results[i].debris, count);
        cutBands(mounds[i], map, wallsAround(mounds[i], standing), settings, results[i]);
        count.add(mounds[i].pieces.size());
    });
    for (Ruins& result : results) {
        std::ranges::move(result.debris, std::back_inserter(ruins.debris));
        std::ranges::move(result.rubble, std::back_inserter(ruins.rubble));
        std::ranges::move(result.impassable, std::back_inserter(ruins.impassable));
    }
}

} // namespace clearway
