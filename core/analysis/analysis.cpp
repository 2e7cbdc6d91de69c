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

void checkAlphas(std::span<const double> alphas_m) {
    const auto isRadius = [](double alpha_m) { return alpha_m > 0 && alpha_m < kInfinity; };
    if (alphas_m.empty() || !std::ranges::all_of(alphas_m, isRadius)) {
        throw InputError("Hulls need at least one alpha, and each must be a radius above 0 m.");
    }
}

void dropSlivers(Shape& shape) {
    std::erase_if(shape, [](const Polygon& polygon) { return area(polygon) < kSmallestHull_m2; });
}

std::vector<Shape> alphaShapesOf(const Triangulation& triangulation, std::span<const double> alphas_m,
                                 const Progress& progress) {
    std::vector<Shape> shapes(alphas_m.size());
    parallelFor(shapes.size(),
                [&](std::size_t index) { shapes[index] = triangulation.alphaShape(alphas_m[index], progress); });
    return shapes;
}

/// The alpha shapes before they are cut, one for each alpha.
struct Drafts {
    std::vector<Shape> hulls;
    /// Empty where they are not drawn.
    std::vector<Shape> clearZones;
    Shape unclearGround;
};

/// The samples of the clear zones are some of those of the hulls, so one triangulation grows from the one to the other.
/// It is the largest thing in a large run, and goes before the shapes are cut.
Drafts draftsOf(const SampleStore& samples, SampleReader& reader, const AnalysisSettings& settings,
                const Progress& progress) {
    const double smallest_m = std::ranges::min(settings.alphas_m);
    Drafts drafts;
    Triangulation triangulation;
    if (settings.drawsClearZones) {
        const ClearPlaces places(samples, settings.clearZoneShare, progress.part(0, 0.1));
        drafts.unclearGround = places.unclearGround(progress.part(0.1, 0.15));
        const auto isInZone = [&](const Sample& it) { return it.isClear() && places.isClear(it.position()); };
        const auto isElsewhere = [&](const Sample& it) { return it.isClear() && !places.isClear(it.position()); };
        addThinned(triangulation, reader, {isInZone}, smallest_m, progress.part(0.15, 0.8));
        drafts.clearZones = alphaShapesOf(triangulation, settings.alphas_m, progress);
        addThinned(triangulation, reader, {isElsewhere, places.clearSamplesElsewhere()}, smallest_m,
                   progress.part(0.8, 1));
    } else {
        addThinned(triangulation, reader, {&Sample::isClear}, smallest_m, progress);
    }
    drafts.hulls = alphaShapesOf(triangulation, settings.alphas_m, progress);
    return drafts;
}

Shape cutTo(const Shape& walkable, const Shape& excluded, Shape shape, const Progress& progress) {
    const InterruptibleOverlay interruptible(progress);
    dropSlivers(shape);
    shape = intersection(excluded.empty() ? shape : difference(shape, excluded), walkable);
    dropSlivers(shape);
    return shape;
}

/// Each has a tally for each alpha, or none where the clear zones are not drawn.
struct Tallies {
    std::vector<HullTally> hulls;
    std::vector<HullTally> clearZones;
};

/// The unclear ground is cut out of the clear zones as well as left out, or a large alpha would bridge a queue.
Tallies talliesOf(const CrowdRecord& record, const Shape& walkable, const AnalysisSettings& settings,
                  const Progress& progress) {
    SampleReader reader(record.samples);
    Drafts drafts = draftsOf(record.samples, reader, settings, progress.part(0, 0.55));
    const auto talliesFrom = [&](std::vector<Shape>& shapes, const Shape& excluded) {
        std::vector<HullTally> tallies(shapes.size());
        parallelFor(shapes.size(), [&](std::size_t index) {
            tallies[index] = HullTally(cutTo(walkable, excluded, std::move(shapes[index]), progress),
                                       settings.alphas_m[index], record.journeys.size());
        });
        return tallies;
    };
    Tallies tallies{talliesFrom(drafts.hulls, {}), talliesFrom(drafts.clearZones, drafts.unclearGround)};
    reader.forEachBatch(progress.part(0.8, 1), [&](std::span<const Sample> batch, const Progress&) {
        for (std::vector<HullTally>* some : {&tallies.hulls, &tallies.clearZones}) {
            parallelFor(some->size(), [&](std::size_t index) { (*some)[index].add(batch); });
        }
    });
    return tallies;
}

void addShapesAndTables(const CrowdRecord& record, const Shape& walkable, const AnalysisSettings& settings,
                        const Progress& progress, Analysis& analysis) {
    const Tallies tallies = talliesOf(record, walkable, settings, progress);
    for (std::size_t index = 0; index < tallies.hulls.size(); ++index) {
        const HullTally& tally = tallies.hulls[index];
        std::vector<Hull> hulls = tally.hulls();
        const HullStats& stats = analysis.hullStats.emplace_back(hullStats(hulls, settings.alphas_m[index]));
        for (const Zone zone : {Zone::Inside, Zone::Outside}) {
            analysis.pathStats.push_back(tally.pathStats(zone, record.journeys, stats.totalArea_m2));
        }
        std::ranges::move(hulls, std::back_inserter(analysis.hulls));
    }
    for (const HullTally& tally : tallies.clearZones) {
        std::ranges::move(tally.hulls(settings.clearZoneShare), std::back_inserter(analysis.clearZones));
    }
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
        addShapesAndTables(record, surroundings.walkable, settings, own, analysis);
    };
    const auto measure = [&](const Progress& own) { analysis.exposures = exposures(record, surroundings, own); };
    together({drawHulls, measure}, progress);
    analysis.fates = fatesOf(record.journeys, analysis.exposures, duration_s);
    analysis.fates.hull_m2 = analysis.hullStats.front().totalArea_m2;
    analysis.summary = summarise(analysis.fates);
    return analysis;
}

} // namespace clearway
