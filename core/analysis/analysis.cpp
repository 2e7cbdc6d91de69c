#include "core/analysis/analysis.h"

#include "core/analysis/clear_places.h"
#include "core/analysis/exposure.h"
#include "core/analysis/hull_tally.h"
#include "core/analysis/sample_pass.h"
#include "core/analysis/thinning.h"
#include "core/base/errors.h"
#include "core/base/jobs.h"
#include "core/base/parallel.h"
#include "core/geometry/overlay.h"

namespace clearway {
namespace {

/// Smaller pieces are the slivers that a lone walker leaves at a bend, or that a barrier cuts off.
constexpr double kSmallestHull_m2 = 0.01;
/// With more, two triangulations at once would take gigabytes.
constexpr std::size_t kMostSamplesSideBySide = 30'000'000;

void checkAlphas(std::span<const double> alphas_m) {
    const auto isRadius = [](double alpha_m) { return alpha_m > 0 && alpha_m < kInfinity; };
    if (alphas_m.empty() || !std::ranges::all_of(alphas_m, isRadius)) {
        throw InputError("Hulls need at least one alpha, and each must be a radius above 0 m.");
    }
}

void dropSlivers(Shape& shape) {
    std::erase_if(shape, [](const Polygon& polygon) { return area(polygon) < kSmallestHull_m2; });
}

/// The triangulation is the largest thing in a large run, so it goes before the shapes are cut.
std::vector<Shape> alphaShapesOf(const CrowdRecord& record, const SampleFilter& isWanted,
                                 std::span<const double> alphas_m, const Progress& progress) {
    Triangulation triangulation;
    addThinned(triangulation, record.samples, isWanted, std::ranges::min(alphas_m), progress);
    std::vector<Shape> shapes(alphas_m.size());
    parallelFor(shapes.size(),
                [&](std::size_t index) { shapes[index] = triangulation.alphaShape(alphas_m[index], progress); });
    return shapes;
}

/// For each alpha, a tally of the hulls of the wanted samples, cut to the walkable ground and less `excluded`.
std::vector<HullTally> hullsOf(const CrowdRecord& record, const SampleFilter& isWanted,
                               std::span<const double> alphas_m, const Shape& walkable, const Shape& excluded,
                               const Progress& progress) {
    std::vector<Shape> shapes = alphaShapesOf(record, isWanted, alphas_m, progress.part(0, 0.6));
    std::vector<HullTally> tallies(alphas_m.size());
    parallelFor(alphas_m.size(), [&](std::size_t index) {
        const InterruptibleOverlay interruptible(progress);
        Shape shape = std::move(shapes[index]);
        dropSlivers(shape);
        shape = intersection(excluded.empty() ? shape : difference(shape, excluded), walkable);
        dropSlivers(shape);
        tallies[index] = HullTally(std::move(shape), alphas_m[index], record.journeys.size());
    });

    forEachBatch(record.samples, progress.part(0.8, 1), [&](std::span<const Sample> batch, const Progress&) {
        parallelFor(tallies.size(), [&](std::size_t index) { tallies[index].add(batch); });
    });
    return tallies;
}

void addHullsAndTables(const CrowdRecord& record, const Shape& walkable, std::span<const double> alphas_m,
                       const Progress& progress, Analysis& analysis) {
    const std::vector<HullTally> tallies = hullsOf(record, &Sample::isClear, alphas_m, walkable, {}, progress);
    for (std::size_t index = 0; index < tallies.size(); ++index) {
        std::vector<Hull> hulls = tallies[index].hulls();
        const HullStats& stats = analysis.hullStats.emplace_back(hullStats(hulls, alphas_m[index]));
        for (const Zone zone : {Zone::Inside, Zone::Outside}) {
            analysis.pathStats.push_back(tallies[index].pathStats(zone, record.journeys, stats.totalArea_m2));
        }
        std::ranges::move(hulls, std::back_inserter(analysis.hulls));
    }
}

/// The unclear ground is cut out as well as left out, or a large alpha would bridge a queue.
std::vector<Hull> clearZones(const CrowdRecord& record, const Shape& walkable, const AnalysisSettings& settings,
                             const Progress& progress) {
    const ClearPlaces places(record.samples, settings.clearZoneShare, progress.part(0, 0.1));
    const Shape unclear = places.unclearGround(progress.part(0.1, 0.15));
    const auto isWanted = [&](const Sample& sample) { return sample.isClear() && places.isClear(sample.position()); };
    std::vector<Hull> zones;
    for (const HullTally& tally :
         hullsOf(record, isWanted, settings.alphas_m, walkable, unclear, progress.part(0.15, 1))) {
        std::ranges::move(tally.hulls(settings.clearZoneShare), std::back_inserter(zones));
    }
    return zones;
}

} // namespace

Shape Analysis::firstHulls() const {
    Shape shape;
    for (const Hull& hull : hulls) {
        if (hull.alpha_m == hullStats.front().alpha_m) {
            shape.push_back(hull.polygon);
        }
    }
    return shape;
}

Analysis analyse(const CrowdRecord& record, const Surroundings& surroundings, double duration_s,
                 const AnalysisSettings& settings, const Progress& progress) {
    checkAlphas(settings.alphas_m);
    Analysis analysis;
    const auto drawHulls = [&](const Progress& own) {
        addHullsAndTables(record, surroundings.walkable, settings.alphas_m, own, analysis);
    };
    const auto drawClearZones = [&](const Progress& own) {
        if (settings.drawsClearZones) {
            analysis.clearZones = clearZones(record, surroundings.walkable, settings, own);
        }
    };
    const auto measure = [&](const Progress& own) { analysis.exposures = exposures(record, surroundings, own); };
    if (record.samples.size() <= kMostSamplesSideBySide) {
        together({drawClearZones, drawHulls, measure}, progress);
    } else {
        drawClearZones(progress.part(0, 0.5));
        together({drawHulls, measure}, progress.part(0.5, 1));
    }
    analysis.fates = fatesOf(record.journeys, analysis.exposures, duration_s);
    analysis.fates.hull_m2 = analysis.hullStats.front().totalArea_m2;
    analysis.summary = summarise(analysis.fates);
    return analysis;
}

} // namespace clearway
