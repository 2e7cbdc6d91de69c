#include "core/prepare/ground/private_ground.h"

#include "core/base/ranges.h"
#include "core/geometry/overlay.h"
#include "core/geometry/shape_set.h"

namespace clearway {
namespace {

/// Private ground begins this far behind the fronts, and thinning its outline moves it by less.
constexpr double kInset_m = 1;
constexpr double kThinning_m = 0.8;
constexpr double kNarrowestPlot_m = 2;
/// Counted from the inset. A dead end that is no deeper is a porch, or a house that is set back.
constexpr double kDeepestRecess_m = 4;
constexpr double kLeastYard_m2 = 2;
/// A smaller block on which nothing stands is a traffic island, or a lawn between paths.
constexpr double kLargestIsland_m2 = 1000;
/// Makes shapes that only touch overlap.
constexpr double kSeam_m = 0.05;

Shape grown(const Shape& shape, double distance_m) {
    return buffered(shape, distance_m, Corners::Sharp);
}

Shape pavedGroundOf(const GroundEvidence& evidence, const Progress& progress) {
    std::vector<Shape> paved = evidence.publicPlaces;
    for (const Shape& carriageway : evidence.carriageways) {
        progress.throwIfCancelled();
        paved.push_back(grown(carriageway, kPublicPavement_m));
    }
    return united(paved);
}

Shape frontagesOn(const Shape& block, const ShapeSet& frontages) {
    std::vector<Shape> nearby;
    for (const std::uint32_t number : frontages.near(bounds(block))) {
        nearby.push_back(frontages.shapes()[number]);
    }
    // Only those on this block, or the houses across a lane would close it.
    Shape standing = united(nearby);
    std::erase_if(standing, [&](const Polygon& part) { return !intersects({part}, block); });
    return standing;
}

/// Fills the holes that no paved ground lies in. A block may run all round a street or a square.
Shape withoutInnerGaps(Shape plots, const Shape& block) {
    const auto isInner = [&](const Ring& hole) { return difference({{.outer = hole}}, block).empty(); };
    for (Polygon& part : plots) {
        std::erase_if(part.holes, isInner);
    }
    return united(plots);
}

/// The houses with the gaps between them, and all open land that is too wide for a forecourt.
Shape plotsOf(const Shape& block, const Shape& standing) {
    constexpr double kReach_m = kWidestForecourt_m / 2;
    const Shape builtUp = grown(grown(standing, kReach_m), kSeam_m - kReach_m);
    const Shape openLand = grown(grown(difference(block, builtUp), -kReach_m), kReach_m + kSeam_m);
    return intersection(withoutInnerGaps(united(std::vector{builtUp, openLand}), block), block);
}

Shape withoutRecesses(const Shape& plots, const Shape& standing) {
    const Shape depths = grown(plots, -kDeepestRecess_m);
    std::vector<Shape> recesses;
    for (const Polygon& part : difference(plots, standing)) {
        const Shape yard{part};
        // A slit that leads through has two mouths, and a light well has none.
        if (!intersects(yard, depths) && difference(grown(yard, kSeam_m), plots).size() == 1) {
            recesses.push_back(grown(yard, kInset_m));
        }
    }
    return difference(plots, united(recesses));
}

Shape withoutSlivers(const Shape& plots) {
    return grown(grown(plots, -kNarrowestPlot_m / 2), kNarrowestPlot_m / 2);
}

/// A block is a piece of land with paved ground all round it.
Shape privateGroundOn(const Shape& block, const ShapeSet& frontages, const Shape& studied) {
    const Shape standing = frontagesOn(block, frontages);
    if (standing.empty() && area(block) < kLargestIsland_m2) {
        return {};
    }
    const Shape plots = withoutRecesses(grown(plotsOf(block, standing), -kInset_m), standing);
    Shape ground = intersection(simplified(withoutSlivers(plots), kThinning_m), studied);
    std::erase_if(ground, [&](const Polygon& part) { return area(difference({part}, standing)) < kLeastYard_m2; });
    return ground;
}

} // namespace

Shape privateGroundOf(const GroundEvidence& evidence, const Progress& progress) {
    const ShapeSet frontages(evidence.frontages);
    // The edge of the area is no street, so the land runs on beyond it.
    const Shape land = grown(evidence.area, 2 * kWidestForecourt_m);
    const Shape blocks = difference(land, pavedGroundOf(evidence, progress));
    Shape ground;
    for (std::size_t block = 0; block < blocks.size(); ++block) {
        progress.advance(static_cast<double>(block) / static_cast<double>(blocks.size()));
        if (area(blocks[block]) > kLeastYard_m2) {
            std::ranges::move(privateGroundOn({blocks[block]}, frontages, evidence.area), std::back_inserter(ground));
        }
    }
    return ground;
}

Shape runOnUnderWalls(const Shape& ground, const Scene& scene) {
    constexpr double kSnapping_m = 0.01;
    // Smaller bits lie where an outline crosses a wall, and would only add corners.
    constexpr double kLeastRim_m2 = 0.02;
    std::vector<Shape> solids = transformed(scene.buildings, &Building::footprint);
    std::ranges::transform(scene.obstacles, std::back_inserter(solids), &Obstacle::shape);
    solids.push_back(difference(rectangle(bounds(scene.area).grown(1)), scene.area));
    const Shape solid = buffered(united(solids), kSnapping_m, Corners::Sharp);
    const Shape grown = buffered(difference(ground, solid), kSeam_m, Corners::Sharp);
    Shape rim = intersection(difference(grown, buffered(ground, -2 * kSnapping_m, Corners::Sharp)),
                             buffered(solid, 2 * kSnapping_m, Corners::Sharp));
    std::erase_if(rim, [](const Polygon& part) { return area(part) < kLeastRim_m2; });
    return rim.empty() ? ground : united(std::array{ground, rim});
}

} // namespace clearway
